"""How the five sheets choose the reconciled rules."""

from collections.abc import Sequence

from handfoot.houses.house import House

Value = tuple[object, ...]


def value_of(house: House, options: Sequence[str]) -> Value:
    return tuple(getattr(house.rules, option) for option in options)


def poll(sheets: Sequence[House], options: Sequence[str]) -> dict[Value, tuple[House, ...]]:
    """Return the sheets that back each way, most votes first. The first option says whether a sheet votes."""
    backers: dict[Value, tuple[House, ...]] = {}
    for sheet in sheets:
        if sheet.sources[options[0]].votes:
            value = value_of(sheet, options)
            backers[value] = (*backers.get(value, ()), sheet)
    most_votes_first = sorted(backers.items(), key=lambda item: -len(item[1]))
    return dict(most_votes_first)
