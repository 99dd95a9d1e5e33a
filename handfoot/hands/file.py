"""Reading a hand's file. It is the same for every house until it is fitted to one."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.errors import UnreadableError
from handfoot.files import resources, toml
from handfoot.files.tables import about, check_keys, did_you_mean, tables_at, typed_at
from handfoot.files.toml import Table
from handfoot.hands.script import SEATS
from handfoot.hands.templates import without_figures
from handfoot.lessons.content import HANDS_FOLDER, hand_stops

VERDICTS = ("best", "fair", "poor", "refused")
_KEYS = ("title", "summary", "order", "when", "otherwise", "lesson", "cases", "table", "steps", "ending", *SEATS)
_TABLE_KEYS = ("round", "our_score", "their_score", "first", "dealt", "ours", "theirs", "pile", "discards")
_SEAT_KEYS = ("hand", "cards", "foot", "keeps")
_NOTE_KEYS = ("say", "assumes")
_STEP_KEYS = (*_NOTE_KEYS, "when", "play", "show", "computer", "choices")
_CHOICE_KEYS = (*_NOTE_KEYS, "when", "play", "show", "label", "verdict", "refused", "name")
# A numeral up to 10 names a card, unless it counts something.
_TYPED_FIGURE = re.compile(r"\b(?!10\b)\d\d+\b|\b\d+(?=[ -](?:card|point|book|wild|turn))")


class Hand(NamedTuple):
    id: str  # the file's name, and the page's permanent address
    title: str
    summary: str
    when: str
    otherwise: str
    lesson: str
    cases: Mapping[str, str]
    table: Table
    seats: Sequence[Table]
    steps: Sequence[Table]
    ending: Table


def all_hands() -> list[Hand]:
    return [load_hand(stop.id) for stop in hand_stops()]


def load_hand(hand_id: str) -> Hand:
    if f"{hand_id}.toml" not in resources.content_names(HANDS_FOLDER):
        raise UnreadableError("There’s no such example hand.")
    return read_hand(hand_id, resources.content_text(f"{HANDS_FOLDER}/{hand_id}.toml"))


@lru_cache(maxsize=16)
def read_hand(hand_id: str, text: str) -> Hand:
    with about(f"{HANDS_FOLDER}/{hand_id}.toml"):
        table = toml.parse(text)
        check_keys(table, _KEYS)
        check_keys(typed_at(table, "table", {}), _TABLE_KEYS)
        for seat in SEATS:
            check_keys(typed_at(table, seat, {}), _SEAT_KEYS)
        for n, step in enumerate(tables_at(table, "steps"), 1):
            with about(f"step {n}"):
                _check_note(step, _STEP_KEYS)
                for choice in tables_at(step, "choices"):
                    _check_note(choice, _CHOICE_KEYS)
                    if (verdict := choice.get("verdict", "")) not in VERDICTS:
                        raise UnreadableError(f"A choice needs a verdict. {did_you_mean(verdict, VERDICTS)}")
        with about("ending"):
            _check_note(typed_at(table, "ending", {}), _NOTE_KEYS)
        return Hand(
            hand_id,
            **{key: typed_at(table, key, "") for key in ("title", "summary", "when", "otherwise", "lesson")},
            cases=typed_at(table, "cases", {}),
            table=table.get("table", {}),
            seats=[table.get(seat, {}) for seat in SEATS],
            steps=table.get("steps", ()),
            ending=table["ending"],
        )


def _check_note(note: Table, keys: Sequence[str]) -> None:
    check_keys(note, keys)
    if not all(typed_at(note, key, "") for key in _NOTE_KEYS):
        raise UnreadableError("A note needs `say`, and `assumes` to hold it to the cards.")
    if typed := _TYPED_FIGURE.search(without_figures(note["say"])):
        raise UnreadableError(f"Its words have a figure typed in: {typed[0]}. Take it from the table.")
