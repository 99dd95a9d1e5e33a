"""A practice round, rebuilt from its deal and its moves. The reader sits in the first seat."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from handfoot.coach.player import choose_moves
from handfoot.coach.selfplay import LEVELS
from handfoot.engine.deal import deal
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.game import team_count
from handfoot.engine.moves import Ask, Lay, Move
from handfoot.engine.rules import FEWEST_SEATS, MOST_SEATS
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.files.tables import whole_at
from handfoot.houses import house_from_text
from handfoot.houses.house import House
from handfoot.notation.moves import move_text, parse_move
from handfoot.records.position import MOST_SCORE, MOST_SEED, round_number


class Table(NamedTuple):
    house: House
    texts: tuple[str, ...]
    moves: tuple[Move, ...]
    states: tuple[Round, ...]  # the deal, then one after each move
    is_whole_game: bool = False

    @property
    def now(self) -> Round:
        return self.states[-1]

    def after(self, move: Move) -> "Table":
        states = (*self.states, play(self.now, move))
        return self._replace(texts=(*self.texts, move_text(move)), moves=(*self.moves, move), states=states)

    def upto(self, count: int) -> "Table":
        return self._replace(texts=self.texts[:count], moves=self.moves[:count], states=self.states[: count + 1])

    @property
    def may_undo(self) -> bool:
        """Return whether the last move was the reader's meld, in this turn, and showed them no new card."""
        if (
            not self.moves
            or not isinstance(move := self.moves[-1], Lay)
            or self.now.phase != "play"
            or self.now.to_move
        ):
            return False
        before = self.states[-2].players[0]
        return len(self.now.players[0].hand) == len(before.hand) - sum(len(group.cards) for group in move.groups)


# The latest table, so that a request replays only the moves that are new.
_latest: dict[tuple[object, ...], Table] = {}


def forget_latest() -> None:
    _latest.clear()


def table_of(game: Mapping[str, Any]) -> Table:
    house = house_from_text(game["house"]["rules"], game["house"]["id"])
    seats = whole_at(game, "seats", 4, FEWEST_SEATS, MOST_SEATS)
    teams = team_count(house.rules, seats)
    scores = tuple(game.get("scores") or [0] * teams)
    if len(scores) != teams or any(type(score) is not int or abs(score) > MOST_SCORE for score in scores):
        raise ImpossibleError("Its scores don’t fit its table.")
    key = (
        house.rules,
        seats,
        scores,
        round_number(dict(game), house.rules),
        whole_at(game, "seed", 0, 0, MOST_SEED),
    )
    table = _latest.get(key) or Table(house, (), (), (deal(*key),))
    texts: Sequence[str] = game["moves"]
    table = table._replace(house=house).upto(
        next((n for n, pair in enumerate(zip(table.texts, texts, strict=False)) if pair[0] != pair[1]), len(texts))
    )
    moves, states = list(table.moves), list(table.states)
    for text in texts[len(moves) :]:
        moves.append(parse_move(text).for_hand(states[-1].player.hand))
        try:
            states.append(play(states[-1], moves[-1]))
        except Refusal as refusal:
            raise ImpossibleError(f"Move {len(moves)} of this game doesn’t fit its cards. {refusal}") from None
    table = Table(house, tuple(texts), tuple(moves), tuple(states), bool(game.get("isWholeGame")))
    forget_latest()
    _latest[key] = table
    return table


def computer_turn(table: Table, level: str) -> tuple[Table, bool]:
    """Return the table after the turn, and whether it stopped short to ask the reader about going out."""
    seat = table.now.to_move
    is_partner = table.now.team_of(seat) == 0
    player = choose_moves if is_partner else LEVELS.get(level, choose_moves)
    while table.now.to_move == seat and not table.now.is_over:
        for move in player(view_from(table.now, seat)):
            if isinstance(move, Ask) and is_partner:
                return table, True
            table = table.after(move)
    return table, False
