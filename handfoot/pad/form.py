"""The counts that a house's score pad asks for. The page builds its fields from these, before Python has loaded."""

from functools import lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from handfoot.engine.cards import RANK, Card
from handfoot.engine.rules import SIX_SEATS, USUAL_SEATS, Rules
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.subjects.figures import filled
from handfoot.subjects.rulebook import claim_of, said
from handfoot.subjects.statement import Said

_GROUPS = {
    "At the deal": ("exact_cuts",),
    "Opening": ("opened_first",),
    "3s laid down": ("red_threes_laid", "black_threes_laid"),
    "Your table’s extras": ("own_lines",),
    "Books": ("clean_books", "dirty_books", "wild_books", "pure_wild_books", "named_books"),
    "Cards on the table": ("melded_points",),
    "Cards in unfinished melds": ("unfinished_points",),
    "Penalties": (
        "open_wild_melds",
        "red_threes_in_open_melds",
        "black_threes_in_open_melds",
        "red_threes_left",
        "black_threes_left",
    ),
    "Other leftover cards": ("left_points",),
}
# The cards do not show these, so they are asked for either way.
_ALWAYS_COUNTED = ("At the deal", "Opening", "3s laid down", "Your table’s extras")
_SIGNS = {"melded_points": "+", "unfinished_points": "−", "left_points": "−"}


class Field(TypedDict):
    key: str
    label: str
    each: NotRequired[str]
    isTotal: NotRequired[bool]


class FieldGroup(TypedDict):
    title: str
    fields: list[Field]
    isAlways: bool


class Form(TypedDict):
    groups: list[FieldGroup]
    ways: list[tuple[str, str]]  # of going out: what is stored, and its label
    firstNeeds: str
    usualTable: dict[str, str]  # entries that a new game starts with


class Band(NamedTuple):
    """The cards of one value."""

    key: str
    label: str
    value: int
    cards: tuple[Card, ...]  # in one deck


@lru_cache(maxsize=32)
def bands(total_key: str, rules: Rules) -> tuple[Band, ...]:
    """Return the groups of cards that are counted together. Leftover 3s have fields of their own."""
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


@lru_cache(maxsize=16)
def field_groups(rules: Rules) -> list[FieldGroup]:
    items = said("score_items", rules)
    groups: list[FieldGroup] = []
    for title, keys in _GROUPS.items():
        fields = [field for key in keys for item in items if item.claim.form == key for field in _fields(item, rules)]
        if fields:
            # Not every house scores all the cards on the table, so the statement says which.
            shown = _cards_scored(rules) if keys == ("melded_points",) else title
            groups.append({"title": shown, "fields": fields, "isAlways": title in _ALWAYS_COUNTED})
    return groups


def _cards_scored(rules: Rules) -> str:
    return next(item.words.label for item in said("score_items", rules) if item.claim.form == "melded_points")


def _fields(item: Said, rules: Rules) -> list[Field]:
    key, figures = item.claim
    if key not in _SIGNS:
        is_clean_only = key == "named_books" and claim_of("bonus_books_clean", rules).form == "yes"
        label = f"{item.words.box} (clean only)" if is_clean_only else item.words.box
        if "rank" in figures:
            key = named_book_key(figures["rank"])
        elif "name" in figures:
            key = own_line_key(figures["name"])
        return [{"key": key, "label": label, "each": f"{item.words.figure} each"}]
    counts = (
        Field(key=band.key, label=band.label, each=f"{_SIGNS[key]}{band.value} each") for band in bands(key, rules)
    )
    return [*counts, {"key": key, "label": "Or type the total", "isTotal": True}]


def books_text(rules: Rules, number: int) -> str:
    books = rules.books_needed(number)
    if not any(books):
        return "To go out: no books needed."
    kinds = sum(map(bool, books.by_kind.values())) + len(books.named) + bool(books.any_kind)
    return filled("To go out: {books:short}." if kinds > 1 else "To go out: {books}.", {"books": books})


def needs_text(rules: Rules, number: int, score: int) -> str:
    return f"To open: {rules.opening_minimum(number, score) or 'no minimum'}. {books_text(rules, number)}"


def _usual_table(rules: Rules) -> dict[str, str]:
    """Return the house's table for a game to store. A game that stores none has two pairs."""
    seats = rules.usual_seats
    teams = rules.team_counts(seats)[0]
    if (seats, teams) == (USUAL_SEATS, 2):
        return {}
    return {"usual_teams": str(min(teams, SIX_SEATS)), "usual_players": str(seats)}


def form_of(house: House) -> Form:
    r = house.rules
    is_alike = claim_of("out_bonus", r).form != "by_way" and claim_of("last_turn", r).form in ("none", "always")
    return {
        "groups": field_groups(r),
        "ways": [(r.ways_out[0], "Yes")] if is_alike else [("discard", "By discarding"), ("meld", "By melding")],
        "firstNeeds": needs_text(r, 1, 0),
        "usualTable": _usual_table(r),
    }


def new_game_json(house: House) -> dict[str, Any]:
    """Return what a game keeps, so that its rules outlast any later change to the house."""
    return {"house": {"id": house.id, "name": house.name, "rules": compact_toml(house)}, "form": form_of(house)}
