"""A house's scoring as data: lines that are so much for each of something, and the conditions on them.

The figures are found by scoring one of each thing. `tests/pad/test_adding_up.py` holds the result against the engine.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NotRequired, TypedDict, TypeVar, get_args

from handfoot.engine.books import Books
from handfoot.engine.melds import as_counted
from handfoot.engine.rules import LONGEST_SERIES, Rules
from handfoot.engine.scoring import COUNTING_ORDER, Line, Tally, pays_for_leftovers, score_tally
from handfoot.engine.state import Way
from handfoot.pad.form import BLACK_LAID, RED_LAID, items_of, key_of, named_book_key
from handfoot.subjects.rulebook import said

_Figure = TypeVar("_Figure")

WILD_AS_CLEAN = "wild_as_clean"
_OUT = ["out_discard", "out_meld"]
_LEFT = ("red_threes_left", "black_threes_left", "left_points")
# Typed cards can hold these even where the house has no box for them.
_ON_THE_TABLE = (
    *("clean_books", "dirty_books", "wild_books", "melded_points", "unfinished_points"),
    *("open_wild_melds", "red_threes_in_open_melds", "black_threes_in_open_melds"),
)


class AtLeast(TypedDict):
    """Holds if these counts, each taken without its sign, come to `least` or more."""

    keys: list[str]
    least: int


Condition = list[AtLeast]  # holds if all do


class PadLine(TypedDict):
    """Scores `each` for every one that `key` counts. Each list is by round, and its last entry holds from then on."""

    label: str
    rule: str
    key: str
    each: list[int]
    isOnce: NotRequired[bool]
    isPoints: NotRequired[bool]  # the count is of points, not of things
    when: NotRequired[list[Condition]]
    unless: NotRequired[list[Condition]]
    isSurprise: NotRequired[bool]  # a box's own label does not lead a reader to expect it


class Swap(TypedDict):
    """Counts one of the first of `keys` that has any as `to` instead."""

    keys: list[str]
    to: str
    unless: Condition


def by_round(figure: Callable[[int], _Figure]) -> list[_Figure]:
    """Return the figure for each round, up to its last change."""
    figures = [figure(number) for number in range(1, LONGEST_SERIES + 1)]
    while figures[1:] and figures[-1] == figures[-2]:
        figures.pop()
    return figures


def book_keys(rules: Rules) -> list[str]:
    return ["clean_books", "dirty_books", WILD_AS_CLEAN, *_wild_keys(rules), *map(named_book_key, rules.bonus_of)]


def _wild_keys(rules: Rules) -> list[str]:
    """Return the kinds of wild book: the mixed one, and then the others, cheapest first."""
    return ["wild_books", *map(named_book_key, sorted(rules.pure_bonus_of, key=rules.pure_bonus_of.__getitem__))]


def _clean_keys(rules: Rules) -> list[str]:
    return ["clean_books", WILD_AS_CLEAN, *map(named_book_key, rules.bonus_of if rules.bonus_books_are_clean else ())]


def _any_of(*keys: str) -> AtLeast:
    return {"keys": list(keys), "least": 1}


def swaps_of(rules: Rules) -> list[Swap]:
    if not as_counted(Books(wild=1), rules).clean:
        return []
    return [{"keys": _wild_keys(rules), "to": WILD_AS_CLEAN, "unless": [_any_of(*_clean_keys(rules))]}]


def books_to_go_out(rules: Rules, number: int) -> Condition:
    needed = rules.books_needed(number)
    named_among_clean = len(needed.named) if rules.bonus_books_are_clean else 0
    tests: Condition = [
        *(_any_of(named_book_key(rank)) for rank in needed.named),
        {"keys": _clean_keys(rules), "least": needed.clean + named_among_clean},
        {"keys": ["dirty_books"], "least": needed.dirty},
        {"keys": _wild_keys(rules), "least": needed.wild},
        {"keys": book_keys(rules), "least": needed.total if needed.any_kind else 0},
    ]
    return [test for test in tests if test["least"]]


def _red_threes_earned(rules: Rules, number: int) -> Condition:
    conditions = {
        "opening": [_any_of("has_melds", "melded_points", "unfinished_points", *book_keys(rules))],
        "book": [_any_of(*book_keys(rules))],
        "clean-and-dirty": [_any_of("dirty_books"), _any_of(*_clean_keys(rules))],
        "bonus-book": [_any_of(*map(named_book_key, rules.bonus_of))],
        "books-to-go-out": books_to_go_out(rules, number),
        "": [],
    }
    return conditions[rules.red_three_condition]


def lines_of(rules: Rules) -> list[PadLine]:
    """Return every line that could score, in the house's counting order."""
    lines = [*_going_out(rules), *_from_the_table(rules), *_laid_threes(rules), *_extras(rules), *_leftovers(rules)]
    order = COUNTING_ORDER[rules.counting]
    return [line for _, line in sorted(lines, key=lambda pair: order.index(pair[0]))]


_Lines = Iterator[tuple[str, PadLine]]  # each with its place in the counting order


def _scored(rules: Rules, **counts: Any) -> tuple[Line, ...]:
    return score_tally(Tally(**counts), rules, 1).lines


def _line(label: str, key: str, line: Line) -> PadLine:
    return {"label": label, "rule": line.rule, "key": key, "each": [line.points]}


def _box_label(form: str, rules: Rules) -> str:
    return said("score_items", rules)[0].statement.forms[form].box


def _going_out(rules: Rules) -> _Lines:
    for way in get_args(Way):
        bonuses = by_round(partial(rules.out_bonus, way))
        for line in score_tally(Tally(out=way), rules, bonuses.index(max(bonuses)) + 1).lines:
            yield "out", {**_line(line.label, f"out_{way}", line), "each": bonuses, "isOnce": True}


def _from_the_table(rules: Rules) -> _Lines:
    for key in _ON_THE_TABLE:
        # Beside a clean book, a wild one is only itself.
        for line in (line for line in _scored(rules, **{"clean_books": 1, key: 1}) if line.key == key):
            is_points = key.endswith("_points")
            label = line.label if is_points else _box_label(key, rules)
            yield key, {**_line(label, key, line), "isPoints": is_points}
    for line in _scored(rules, wild_books=1) if swaps_of(rules) else ():
        yield line.key, {**_line(line.label, WILD_AS_CLEAN, line), "isOnce": True, "isSurprise": True}
    for item in items_of(("named_books", "pure_wild_books"), rules):
        form, ranks = item.claim.form, (item.claim.figures["rank"],)
        for line in _scored(rules, clean_books=1, wild_books=1, **{form: ranks}):
            if line.key == form:
                yield form, _line(item.words.box, key_of(item), line)


def _laid_threes(rules: Rules) -> _Lines:
    key, earned = RED_LAID, by_round(lambda number: _red_threes_earned(rules, number))
    can_turn = any(earned)
    for item in items_of((key,), rules):
        worth = item.claim.figures["points"]
        yield key, {"label": item.words.box, "rule": "red-threes", "key": key, "each": [worth], "when": earned}
        if can_turn:
            line: PadLine = {"label": "Red 3s laid but not earned", "rule": "red-threes", "key": key, "each": [-worth]}
            yield "red_threes_against", {**line, "unless": earned, "isSurprise": True}
    # A bonus for a set of them.
    for item in (item for item in said("score_items", rules) if "count" in item.claim.figures):
        worth, is_set = item.claim.figures["points"], AtLeast(keys=[key], least=item.claim.figures["count"])
        line = {"label": item.words.label, "rule": "red-threes", "key": key, "each": [worth], "isOnce": True}
        yield item.claim.form, {**line, "when": [[is_set, *condition] for condition in earned]}
        if can_turn:
            yield item.claim.form, {**line, "each": [-worth], "when": [[is_set]], "unless": earned}


def _extras(rules: Rules) -> _Lines:
    for item in items_of((BLACK_LAID, "exact_cuts", "opened_first", "own_lines"), rules):
        form, figures = item.claim
        (line,) = _scored(rules, **{form: ((figures["name"], 1),) if "name" in figures else 1})
        yield form, {**_line(item.words.box, key_of(item), line), "isOnce": form == "opened_first"}


def _leftovers(rules: Rules) -> _Lines:
    is_forgiven, went_out = not pays_for_leftovers(True, rules), [[_any_of(*_OUT)]]
    for key in _LEFT:
        # A red 3 may cost on two lines.
        if lines := _scored(rules, **{key: 1}):
            is_points = key == "left_points"
            line = _line(lines[0].label if is_points else _box_label(key, rules), key, lines[0])
            line |= {"each": [sum(each.points for each in lines)], "isPoints": is_points}
            yield key, {**line, "unless": went_out} if is_forgiven else line
            if is_forgiven:
                label = "Leftover cards don’t count when you go out"
                free: PadLine = {"label": label, "rule": "leftovers", "key": key, "each": [0], "when": went_out}
                yield key, {**free, "isOnce": True, "isSurprise": True}
