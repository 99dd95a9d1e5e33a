"""How the five sheets choose the reconciled rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from handfoot.houses.house import House

Value = tuple[object, ...]


class Poll(NamedTuple):
    backers: Mapping[Value, tuple[House, ...]]  # most votes first

    @property
    def leaders(self) -> tuple[Value, ...]:
        most = max(map(len, self.backers.values()), default=0)
        return tuple(value for value, houses in self.backers.items() if len(houses) == most)

    def tie_winner(self, elsewhere: Mapping[str, int]) -> Value:
        """The leader that more other published sheets play."""
        return max(self.leaders, key=lambda value: max(elsewhere.get(house.id, 0) for house in self.backers[value]))


def value_of(house: House, options: Sequence[str]) -> Value:
    return tuple(getattr(house.rules, option) for option in options)


def poll(sheets: Sequence[House], options: Sequence[str]) -> Poll:
    """One vote a sheet on figures that only make sense together. The first option says whether a sheet votes."""
    backers: dict[Value, tuple[House, ...]] = {}
    for sheet in sheets:
        if sheet.sources[options[0]].votes:
            value = value_of(sheet, options)
            backers[value] = (*backers.get(value, ()), sheet)
    return Poll(dict(sorted(backers.items(), key=lambda item: -len(item[1]))))
