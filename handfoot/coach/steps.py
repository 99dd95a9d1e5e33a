"""The move that a hint gives: as much of the computer's as one set of taps can make."""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.coach.player import best_discard, choose_move
from handfoot.coach.taps import Unclear, move_from_taps
from handfoot.engine.cards import WILDS, Cards, in_order
from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move, Take
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from


class Step(NamedTuple):
    move: Move
    cards: Cards = ()  # to tap, in the order that a hand shows them
    place: int | None = None  # of the meld to tap next. Without one, the move's own button follows.


def next_step(state: Round) -> Step:
    view = view_from(state, state.to_move)
    move = choose_move(view)
    if isinstance(move, Lay | Take):
        if step := _tapped_part(state, move):
            return step
        move = Draw() if isinstance(move, Take) else Discard(best_discard(view, view.hand))
    return Step(move, (move.card,)) if isinstance(move, Discard) else Step(move)


def _tapped_part(state: Round, move: Lay | Take) -> Step | None:
    """Return the first part that taps lay as planned, or else the first that they lay legally in another way."""
    otherwise = None
    for groups in _parts(move):
        cards = in_order(card for group in groups for card in group.cards)
        target = groups[0].target if isinstance(move, Lay) and len(groups) == 1 else None
        place = target.place if target else None
        try:
            tapped = move_from_taps(state, "take" if isinstance(move, Take) else "meld", cards, place)
            melds = _melds_after(state, tapped)
            otherwise = otherwise or Step(tapped, cards, place)
            if melds == _melds_after(state, type(move)(groups)):
                return Step(tapped, cards, place)
        except (Refusal, Unclear):
            continue
    return otherwise


def _parts(move: Lay | Take) -> Iterator[tuple[Group, ...]]:
    """Yield all the groups, those without wilds, each alone, and all but each. A take always keeps its first."""
    kept, rest = (move.groups[:1], move.groups[1:]) if isinstance(move, Take) else ((), move.groups)
    natural = tuple(group for group in rest if WILDS.isdisjoint(group.cards))
    alone, all_but = ((group,) for group in rest), (rest[:n] + rest[n + 1 :] for n in range(len(rest)))
    return (kept + part for part in dict.fromkeys((rest, natural, *alone, *all_but)) if kept or part)


def _melds_after(state: Round, move: Move) -> list[Cards]:
    return sorted(in_order(meld.cards) for meld in play(state, move).teams[state.team_of(state.to_move)].melds)
