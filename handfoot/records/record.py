"""A record as a whole: reading it, replaying its moves and scoring it."""

import os
from typing import NamedTuple

from handfoot.engine.errors import Refusal, UnreadableError
from handfoot.engine.moves import Move
from handfoot.engine.scoring import Score
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.files import toml
from handfoot.files.tables import about, check_keys, check_version, typed_at
from handfoot.files.toml import Table
from handfoot.houses import DEFAULT_HOUSE, house_from_text, load_house, text_of_file
from handfoot.houses.house import House
from handfoot.notation.moves import TypedMove, parse_move
from handfoot.records.finished import build_finished
from handfoot.records.position import build_position, round_number

FORMAT_VERSION = 1
MOST_BYTES = 256_000
_KEYS = (
    *("version", "title", "rules", "house", "round", "seed", "seats", "sides", "to_move", "drawn"),
    *("stock", "pile", "moves", "players", "teams"),
)


class Replay(NamedTuple):
    states: tuple[Round, ...]  # the start, then one after each move that was allowed
    moves: tuple[Move, ...]  # those played, then the refused one if there is one
    refusal: Refusal | None

    @property
    def end(self) -> Round:
        return self.states[-1]


class Record(NamedTuple):
    house: House
    table: Table

    def position(self) -> Round:
        return build_position(self.table, self.house.rules)

    def replay(self) -> Replay:
        """Play the moves, stopping at the first that is refused."""
        states, moves = [self.position()], []
        for n, typed in enumerate(self._typed_moves(), 1):
            with about(f"move {n}"):
                moves.append(typed.for_hand(states[-1].player.hand))
            try:
                states.append(play(states[-1], moves[-1]))
            except Refusal as refusal:
                return Replay(tuple(states), tuple(moves), refusal)
        return Replay(tuple(states), tuple(moves), None)

    def score(self) -> tuple[Score, ...]:
        rules = self.house.rules
        return tuple(team.score(rules, round_number(self.table, rules)) for team in build_finished(self.table, rules))

    def _typed_moves(self) -> list[TypedMove]:
        typed = []
        for n, text in enumerate(typed_at(self.table, "moves", []), 1):
            with about(f"move {n}"):
                if not isinstance(text, str):
                    raise UnreadableError(f"Write a move as text in quotes, not as {toml.quoted(text)}.")
                typed.append(parse_move(text))
        return typed


def read_record(text: str, folder: str = "") -> Record:
    """Return the record in the text. `folder` is where to look first for a house file that it names."""
    toml.check_size(len(text), MOST_BYTES)
    table = toml.parse(text)
    if not table:
        raise UnreadableError("The record is empty.")
    check_version(table, FORMAT_VERSION)
    check_keys(table, _KEYS)
    if "house" in table:
        if "rules" in table:
            raise UnreadableError("Give either rules or house, not both.")
        with about("house"):
            return Record(house_from_text(typed_at(table, "house", "")), table)
    return Record(load_house(typed_at(table, "rules", DEFAULT_HOUSE).strip(), folder), table)


def load_record(path: str | os.PathLike[str]) -> Record:
    return read_record(text_of_file(os.fspath(path), MOST_BYTES), os.path.dirname(path))
