"""The number boxes that a house's score pad asks for, in the order of its rows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from handfoot.engine.cards import RANK, Card
from handfoot.engine.rules import Rules
from handfoot.subjects.rulebook import form_of, said
from handfoot.subjects.statement import Said

# Typed cards can stand in for what is on the table and for what is left. They do not show the rest.
Part = Literal["table", "left", "rest"]

_BOOKS = ("clean_books", "dirty_books", "wild_books", "pure_wild_books", "named_books")
RED_LAID, BLACK_LAID = "red_threes_laid", "black_threes_laid"
_TOTALS = ("melded_points", "unfinished_points", "left_points")
_UNFINISHED = ("open_wild_melds", "red_threes_in_open_melds", "black_threes_in_open_melds")
_THREES_LEFT = ("red_threes_left", "black_threes_left")
_EXTRAS = ("exact_cuts", "opened_first", "own_lines")
# With more, a phone's first screen would not reach the points against.
_MOST_BEFORE_THE_POINTS = 5


class Box(TypedDict):
    key: str
    label: str
    say: str  # under the label
    kind: Literal["count", "points", "against"]
    part: Part
    title: str  # of its group of rows
    addsTo: NotRequired[tuple[str, int]]  # for the cards of one value: their total's key, and that value


class Band(NamedTuple):
    """The cards of one value."""

    key: str
    label: str
    value: int
    cards: tuple[Card, ...]  # in one deck


@lru_cache(maxsize=32)
def bands(total_key: str, rules: Rules) -> tuple[Band, ...]:
    """Return the groups of cards that are counted together. Leftover 3s have boxes of their own."""
    by_value: dict[int, list[Said]] = {}
    for band in said("values_without_threes" if total_key == "left_points" else "values_on_the_table", rules):
        by_value.setdefault(band.claim.figures["points"], []).append(band)
    return tuple(
        Band(
            f"{total_key.removesuffix('_points')}_{value}s",
            ", ".join(band.words.box for band in alike),
            value,
            tuple(card for card in rules.deck if any(RANK[card] in band.claim.figures["ranks"] for band in alike)),
        )
        for value, alike in by_value.items()
    )


def named_book_key(rank: str) -> str:
    return f"books_of_{rank}"


def own_line_key(name: str) -> str:
    """Return the key for a line that a family named. It goes by the name, so it outlasts a change of order."""
    return f"line_{name.casefold().encode().hex()}"


def key_of(item: Said) -> str:
    """Return the key of the box for one of the things that score."""
    form, figures = item.claim
    if "rank" in figures:
        return named_book_key(figures["rank"])
    return own_line_key(figures["name"]) if "name" in figures else form


def items_of(forms: tuple[str, ...], rules: Rules) -> list[Said]:
    return [item for form in forms for item in said("score_items", rules) if item.claim.form == form]


@lru_cache(maxsize=16)
def boxes_of(rules: Rules) -> list[Box]:
    """Return the boxes. Those that every round uses come first: books, card points and points against."""
    usual = [*_counts(_BOOKS, "table", "Books", rules), *_counts((RED_LAID, BLACK_LAID), "rest", "3s laid down", rules)]
    return [
        *usual[:_MOST_BEFORE_THE_POINTS],
        *(box for item in items_of(_TOTALS, rules) for box in _card_points(item, rules)),
        *_counts(_THREES_LEFT, "left", "Penalties", rules),
        *_counts(_UNFINISHED, "table", "Penalties", rules),
        *usual[_MOST_BEFORE_THE_POINTS:],
        *_counts(_EXTRAS, "rest", "Extras", rules),
    ]


def _counts(forms: tuple[str, ...], part: Part, title: str, rules: Rules) -> Iterator[Box]:
    for item in items_of(forms, rules):
        is_clean_only = item.claim.form == "named_books" and form_of("bonus_books_clean", rules) == "yes"
        say = f"{item.words.figure}, clean only" if is_clean_only else f"{item.words.figure} each"
        yield Box(key=key_of(item), label=item.words.box, say=say, kind="count", part=part, title=title)


def _card_points(item: Said, rules: Rules) -> Iterator[Box]:
    """Yield a count for the cards of each value, and then the box for their total."""
    key, title = item.claim.form, item.words.label
    if key == "melded_points":
        where = item.claim.figures["where"]
        total = Box(key=key, label="Card points", say=where, kind="points", part="table", title=title)
    elif key == "unfinished_points":
        total = Box(key=key, label="Unfinished melds", say="points against", kind="against", part="table", title=title)
    else:
        say = "cards left, not 3s" if items_of(_THREES_LEFT, rules) else "cards left"
        total = Box(key=key, label="Points against", say=say, kind="against", part="left", title=title)
    sign = "+" if total["kind"] == "points" else "−"
    for band in bands(key, rules):
        yield Box(
            key=band.key,
            label=band.label,
            say=f"{sign}{band.value} each",
            kind="count",
            part=total["part"],
            title=title,
            addsTo=(key, band.value),
        )
    yield total
