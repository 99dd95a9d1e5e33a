"""The rest of a round, once a hand has made its point. The computer played it once, and its moves are kept."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from handfoot.coach.player import choose_move
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.moves import Move
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.files import resources, toml
from handfoot.files.toml import Table
from handfoot.notation.moves import parse_move

FILE = "tutorials/hands/finishes/moves.toml"


class Finish(NamedTuple):
    seed: int = 0
    moves: Sequence[str] | None = None  # without them, the computer plays afresh

    def played(self, state: Round) -> Iterator[tuple[Move, Round]]:
        """Yield each move to the end of the round, with the position after it."""
        if self.moves is None:
            while not state.is_over:
                move = choose_move(view_from(state, state.to_move))
                yield move, (state := play(state, move))
        for text in self.moves or ():
            move = parse_move(text).for_hand(state.player.hand)
            try:
                state = play(state, move)
            except Refusal:
                break
            yield move, state
        if not state.is_over:
            raise ImpossibleError("The kept moves do not finish this round. Run `python -m scripts.finish_hands`.")


@cache
def _stored() -> Table:
    return toml.parse(resources.content_text(FILE))


def stored_finish(hand_id: str, house_id: str) -> Finish:
    kept = _stored().get(hand_id, {}).get(house_id, {})
    return Finish(kept.get("seed", 0), kept["moves"].split("; ") if kept else ())
