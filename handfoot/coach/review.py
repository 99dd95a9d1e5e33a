"""Looking back over a round for the moments that a player can learn most from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.coach.hints import reason_for
from handfoot.coach.player import choose_move
from handfoot.coach.slips import slip_in
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Discard, Draw, Lay, Move, Take
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.wording.narration import narrate

MOST_MOMENTS = 3


class Moment(NamedTuple):
    weight: int
    title: str
    turn: int
    text: str


def review(states: Sequence[Round], moves: Sequence[Move], seat: int = 0) -> list[Moment]:
    """Return the weightiest moments in order, no two of a kind. `states` has one more entry than `moves`."""
    found: dict[str, Moment] = {}
    turn = 0
    for before, move, after in zip(states, moves, states[1:], strict=False):
        if before.to_move == seat:
            turn += isinstance(move, Draw | Take)
            for weight, title, text in _lessons(before, move, after):
                found.setdefault(title, Moment(weight, title, turn, text))
    return sorted(sorted(found.values(), reverse=True)[:MOST_MOMENTS], key=lambda moment: moment.turn)


def _books(state: Round, team: int) -> int:
    return books_among(state.teams[team].melds, state.rules).total


def _lessons(before: Round, move: Move, after: Round) -> Iterator[tuple[int, str, str]]:
    told, team = narrate(before, move, after), before.team_of(before.to_move)
    if slip := slip_in(before, move, after):
        yield (
            (5, "An expensive discard", f"{told} {slip}")
            if isinstance(move, Discard)
            else (6, "An expensive wild", f"{told} {slip}")
        )
    best = choose_move(view_from(before, before.to_move))
    missed = f"The coach would have said, “{reason_for(before, best)}”"
    if isinstance(move, Discard) and isinstance(best, Lay) and not after.out:
        if not before.team.melds:
            yield 4, "You could have opened", missed
        elif _books(play(before, best), team) > _books(before, team):
            yield 4, "You could have made a book", missed
        else:
            yield 2, "There was more to meld", missed
    if isinstance(move, Draw) and isinstance(best, Take):
        yield 3, "The pile was worth picking up", missed
    if _books(after, team) > _books(before, team) and not slip:
        yield 1, "Well played", told
