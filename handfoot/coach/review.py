"""Looking back over a round for the decisions that mattered most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.coach.gentle import choose_gently
from handfoot.coach.lines import Line, ends_decision, line_by
from handfoot.coach.player import best_discard, choose_moves
from handfoot.engine.cards import WILDS, count_in
from handfoot.engine.melds import WILD, books_among
from handfoot.engine.moves import Ask, Discard, Draw, Move, Take
from handfoot.engine.state import Round
from handfoot.engine.view import View

MOST_MOMENTS = 3
# The estimate cannot tell plays apart that are closer than this.
CLOSE = 15
# A right decision is often an easy one, so it has to be worth this many times as much as a wrong one to be picked.
_PRAISE_DISCOUNT = 4
# A decision is shown from the last move at which this share of the loss could still have been avoided.
_MOST_OF_IT = 0.8


class Moment(NamedTuple):
    at: int  # how many of the round's moves came before it
    turn: int
    kind: str
    points: float  # lost against the coach's play if negative, and otherwise gained over a plainer one
    played: Line
    best: Line

    @property
    def weight(self) -> float:
        return self.points / _PRAISE_DISCOUNT if self.points >= 0 else -self.points


def review(states: Sequence[Round], moves: Sequence[Move], seat: int = 0) -> list[Moment]:
    """Return the weightiest decisions in order, with no two of a kind while others matter.

    `states` has one more entry than `moves`.
    """
    judged = (_judged(at, turn, line) for at, turn, line in decisions(states, moves, seat))
    ranked = sorted(filter(None, judged), key=lambda moment: -moment.weight)
    firsts = {moment.kind: moment.at for moment in reversed(ranked) if moment.weight >= CLOSE}.values()
    ranked.sort(key=lambda moment: moment.at not in firsts)
    return sorted(ranked[:MOST_MOMENTS], key=lambda moment: moment.at)


def decisions(states: Sequence[Round], moves: Sequence[Move], seat: int) -> Iterator[tuple[int, int, Line]]:
    """Yield each of the seat's decisions, after the number of moves before it and the number of its turn."""
    turn = start = 0
    for n, move in enumerate(moves):
        if states[n].to_move != seat or (isinstance(move, Ask) and states[n].phase == "draw"):
            start = n + 1
            continue
        turn += isinstance(move, Draw | Take)
        if ends_decision(states[n], move, states[n + 1]):
            yield start, turn, Line(tuple(states[start : n + 2]), tuple(moves[start : n + 1]))
            start = n + 1


def coachs_line(state: Round) -> Line:
    return line_by(choose_moves, state)


def _judged(at: int, turn: int, played: Line) -> Moment | None:
    if any(isinstance(move, Ask) and not move.is_granted for move in played.moves):
        return None  # the partner decided
    best = coachs_line(played.states[0])
    if isinstance(played.moves[0], Draw) and isinstance(best.moves[0], Draw):
        return None
    worth = played.worth()
    loss = best.worth() - worth
    if loss >= CLOSE:
        return _mistake(at, turn, played, best, loss)
    if not is_alike(played, best):
        return Moment(at, turn, "close-call", 0, played, best)
    plainer = (line_by(player, played.states[0]) for player in (choose_gently, _idly))
    gain = next((worth - line.worth() for line in plainer if not is_alike(line, played)), 0)
    return Moment(at, turn, _merit(played), max(gain, 0), played, best)


def _mistake(at: int, turn: int, played: Line, best: Line, loss: float) -> Moment:
    for count in reversed(range(1, len(played.moves))):
        rest = played.since(count)
        better = coachs_line(rest.states[0])
        if (later_loss := better.worth() - rest.worth()) >= max(_MOST_OF_IT * loss, CLOSE):
            return Moment(at + count, turn, _fault(rest, better), -later_loss, rest, better)
    return Moment(at, turn, _fault(played, best), -loss, played, best)


def _idly(view: View) -> tuple[Move]:
    return (Draw() if view.phase == "draw" else Discard(best_discard(view, view.hand)),)


def is_alike(one: Line, other: Line) -> bool:
    """Return whether two lines leave the same melds, suits aside."""

    def shape(line: Line) -> list[tuple[str, int, int]]:
        return sorted((meld.rank, len(meld.cards), meld.wilds) for meld in line.melds)

    return shape(one) == shape(other) and one.new_cards == other.new_cards


def _books(line: Line) -> int:
    return books_among(line.melds, line.states[0].rules).total


def _wilds(line: Line) -> int:
    return count_in(line.cards, WILDS)


def _wilds_thrown(line: Line) -> int:
    return _wilds(line) - count_in(line.melded, WILDS)


def ranks_given_wilds(played: Line, best: Line) -> list[str]:
    """Return the ranks that hold more wilds after the first line than after the second."""
    ours, theirs = (Counter(meld.rank for meld in line.melds for _ in range(meld.wilds)) for line in (played, best))
    return [rank for rank in ours - theirs if rank != WILD]


def _fault(played: Line, best: Line) -> str:
    if played.states[0].phase == "draw":
        return "missed-pile" if isinstance(played.moves[0], Draw) else "poor-pile"
    faults = {
        "missed-out": best.way_out and not played.way_out,
        "early-out": played.way_out and not best.way_out,
        "missed-stack": best.is_through and not played.is_through,
        "poor-discard": is_alike(played, best) or _wilds_thrown(played) > _wilds_thrown(best),
        "missed-opening": not played.melds,
        "missed-book": _books(best) > _books(played),
        "poor-wild": ranks_given_wilds(played, best) or _wilds(played) > _wilds(best),
        "missed-meld": len(best.melded) > len(played.melded),
    }
    return next((kind for kind, holds in faults.items() if holds), "poor-meld")


def _merit(played: Line) -> str:
    start = played.states[0]
    merits = {
        "good-pile": start.phase == "draw",
        "good-out": played.way_out,
        "good-stack": played.is_through,
        "good-opening": played.melds != start.team.melds and not start.has_opened,
        "good-book": _books(played) > books_among(start.team.melds, start.rules).total,
        "good-wild": count_in(start.player.hand, WILDS) > _wilds(played) == 0,
        "good-meld": played.melded,
    }
    return next((kind for kind, holds in merits.items() if holds), "good-discard")
