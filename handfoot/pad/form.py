"""The counts that a house's score pad asks for. The page builds its fields from these, before Python has loaded."""

from functools import lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from handfoot.engine.cards import RANK, Card
from handfoot.engine.rules import Rules
from handfoot.engine.words import plural
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.wording import phrases
from handfoot.wording.score_items import score_items

_GROUPS = {
    "At the deal": ("exact_cuts",),
    "Threes laid": ("red_threes_laid", "black_threes_laid"),
    "Books": ("clean_books", "dirty_books", "wild_books", "named_books"),
    "Cards on the table": ("melded_points",),
    "Penalties": (
        "open_wild_melds",
        "red_threes_in_open_melds",
        "black_threes_in_open_melds",
        "red_threes_left",
        "black_threes_left",
    ),
    "Other cards left": ("left_points",),
}
# The cards do not show these, so they are asked for either way.
_ALWAYS_COUNTED = ("At the deal", "Threes laid")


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


class Band(NamedTuple):
    """The cards of one value."""

    key: str
    label: str
    value: int
    cards: tuple[Card, ...]  # in one deck


@lru_cache(maxsize=32)
def bands(total_key: str, rules: Rules) -> tuple[Band, ...]:
    """Threes that are left over have fields of their own."""
    by_value: dict[int, list[tuple[str, ...]]] = {}
    for ranks, value in phrases.value_bands(rules):
        if shown := tuple(rank for rank in ranks if rank != "3" or total_key == "melded_points"):
            by_value.setdefault(value, []).append(shown)
    return tuple(
        Band(
            f"{total_key.removesuffix('_points')}_{value}s",
            ", ".join(map(phrases.band_name, spans)),
            value,
            tuple(card for card in rules.deck if any(RANK[card] in span for span in spans)),
        )
        for value, spans in by_value.items()
    )


def named_book_key(rank: str) -> str:
    return f"books_of_{rank}"


@lru_cache(maxsize=16)
def field_groups(rules: Rules) -> list[FieldGroup]:
    items = score_items(rules)
    groups: list[FieldGroup] = []
    for title, keys in _GROUPS.items():
        fields: list[Field] = []
        for item in (item for key in keys for item in items if item.key == key):
            if item.key.endswith("_points"):
                sign = item.worth[0]
                fields += [
                    {"key": b.key, "label": b.label, "each": f"{sign}{b.value} each"} for b in bands(item.key, rules)
                ]
                fields.append({"key": item.key, "label": "Or points that you added up yourself", "isTotal": True})
            else:
                key = named_book_key(item.rank) if item.rank else item.key
                fields.append({"key": key, "label": _several(item.label), "each": f"{item.worth} each"})
        if fields:
            groups.append({"title": title, "fields": fields, "isAlways": title in _ALWAYS_COUNTED})
    return groups


def _several(label: str) -> str:
    if "three " in label:
        return label.replace("three ", "threes ").replace("an unfinished meld", "unfinished melds")
    return label.replace("Book of", "Books of") if label.startswith("Book of") else plural(label)


def books_text(rules: Rules, number: int) -> str:
    short, full = phrases.books_short(rules, number), phrases.books_for(rules, number)
    return f"To go out: {short if '+' in short else full.replace('no books', 'no books needed')}."


def needs_text(rules: Rules, number: int, score: int) -> str:
    return f"To open: {rules.opening_minimum(number, score) or 'no minimum'}. {books_text(rules, number)}"


def form_of(house: House) -> Form:
    r = house.rules
    is_one_way = r.meld_out_bonus == r.discard_out_bonus and r.last_turns == "none"
    ways = [way for way in ("discard", "meld") if r.last_card in ("either", way)]
    return {
        "groups": field_groups(r),
        "ways": [(way, "Yes" if is_one_way else f"By {way}ing") for way in (ways[:1] if is_one_way else ways)],
        "firstNeeds": needs_text(r, 1, 0),
    }


def new_game_json(house: House) -> dict[str, Any]:
    """What a game keeps, so that its rules outlast any later change to the house."""
    return {"house": {"id": house.id, "name": house.name, "rules": compact_toml(house)}, "form": form_of(house)}
