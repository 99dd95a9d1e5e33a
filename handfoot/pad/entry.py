"""One side's round as typed, read into the engine's tally. docs/maintainers/saved-games.md says which way counts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from handfoot.engine.errors import InputError
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Tally, tally_of
from handfoot.engine.state import Team, Way
from handfoot.pad.boxes import read_count, read_points, read_points_against
from handfoot.pad.cards import TypedCards, read_cards
from handfoot.pad.form import Part, boxes_of, items_of, key_of, named_book_key
from handfoot.records.finished import Finished

Typed = Mapping[str, str]

_CARD_BOXES: Mapping[Part, str] = {"table": "melds", "left": "left"}
_READERS = {"count": read_count, "points": read_points, "against": read_points_against}
_WAYS: Mapping[str, Way] = {"meld": "meld", "discard": "discard"}
_LEFT_FIELDS = ("red_threes_left", "black_threes_left", "left_points")


class Entry(NamedTuple):
    tally: Tally
    errors: Mapping[str, str]  # by field. The entry cannot be scored while there are any.
    cards: Finished | None  # if all that it has is typed cards


def read_entry(typed: Typed, rules: Rules, *, is_finished: bool) -> Entry:
    """Return a side's entry. Melds with two readings are an error until the round is finished."""
    as_cards = _parts_as_cards(typed, rules)
    counts, errors = _counts(typed, as_cards, rules)
    tally = _tally(counts, _WAYS.get(typed.get("out", "")), rules)
    melds, left = (
        read_cards(typed.get(key, ""), rules, are_melds=part == "table") if part in as_cards else TypedCards()
        for part, key in _CARD_BOXES.items()
    )
    faults = {"melds": melds.error or ("" if is_finished else melds.doubt), "left": left.error}
    errors |= {key: fault for key, fault in faults.items() if fault}

    team = Team(melds.melds, 0, tally.laid_threes, tally.exact_cuts, tally.own_lines, tally.opened_first > 0)
    of_cards = tally_of(team, left.cards, tally.out, rules)
    of_left = of_cards if "left" in as_cards else tally
    whole = (of_cards if "table" in as_cards else tally)._replace(
        **{key: getattr(of_left, key) for key in _LEFT_FIELDS}
    )
    return Entry(whole, errors, Finished(team, left.cards, tally.out) if as_cards and whole == of_cards else None)


def _parts_as_cards(typed: Typed, rules: Rules) -> set[Part]:
    """Return the parts whose typed cards are scored, rather than their numbers."""
    mode = typed.get("mode", "")

    def is_filled(*keys: str) -> bool:
        return any(typed.get(key, "").strip(" \n0") for key in keys)

    def are_cards(*parts: Part) -> bool:
        has_numbers = is_filled(*(box["key"] for box in boxes_of(rules) if box["part"] in parts))
        has_cards = is_filled(*(_CARD_BOXES[part] for part in parts))
        return mode in ("cards", "by_cards") if has_numbers == has_cards else has_cards

    if mode in ("quick", "by_value", "by_cards"):
        return {part for part in _CARD_BOXES if are_cards(part)}
    return set(_CARD_BOXES) if are_cards(*_CARD_BOXES) else set()


def _counts(typed: Typed, as_cards: set[Part], rules: Rules) -> tuple[dict[str, int], dict[str, str]]:
    counts: dict[str, int] = {}
    errors = {}
    for box in (box for box in boxes_of(rules) if box["part"] not in as_cards):
        key, each = box.get("addsTo", (box["key"], 1))
        try:
            counts[key] = counts.get(key, 0) + each * _READERS[box["kind"]](typed.get(box["key"], ""))
        except InputError as error:
            errors[box["key"]] = str(error)
    return counts, errors


def _tally(counts: Mapping[str, int], out: Way | None, rules: Rules) -> Tally:
    own = tuple((item.claim.figures["name"], counts.get(key_of(item), 0)) for item in items_of(("own_lines",), rules))
    named, pure = (
        tuple(rank for rank in ranks for _ in range(counts.get(named_book_key(rank), 0)))
        for ranks in (rules.bonus_of, rules.pure_bonus_of)
    )
    plain: dict[str, Any] = {key: count for key, count in counts.items() if key in Tally._fields}
    plain["wild_books"] = counts.get("wild_books", 0) + len(pure)
    return Tally(out, named_books=named, pure_wild_books=pure, own_lines=own, **plain)
