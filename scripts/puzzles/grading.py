"""How hard a puzzle is: the number of wrong turns that a solver has to rule out."""

from bisect import bisect_right
from collections.abc import Iterator

from handfoot.engine.state import Round
from handfoot.puzzles.file import GRADES
from handfoot.puzzles.goals import Goal
from handfoot.puzzles.layouts import layouts
from handfoot.puzzles.proof import Offer

# The fewest wrong turns in a medium puzzle, and in a hard one.
THRESHOLDS = {"spot": (25, 45), "open": (12, 40), "foot": (10, 20), "out": (10, 20), "best": (10, 20)}


def wrong_turns(offer: Offer) -> int:
    """Return the different legal first melds that put the goal out of reach, or else the cards in the legal plays."""
    if not offer.goal:
        return sum(len(cards) for play in offer.plays if play.allowed for cards in (*play.groups, play.onto))
    return sum(bool(offer.goal.miss(after)) for after in _after_first_melds(offer.goal))


def grade_of(offer: Offer) -> str:
    return GRADES[bisect_right(THRESHOLDS[offer.puzzle.kind], wrong_turns(offer))]


def _after_first_melds(goal: Goal) -> Iterator[Round]:
    """Yield the table after each different opening, or each different play on one meld."""
    start = goal.start
    for layout in layouts(start, len(start.player.hand), detail=lambda meld: meld):
        if start.team.melds and sum(len(outcome.steps) for outcome in layout.outcomes) != 1:
            continue
        if (line := layout.played()) and len(line.moves) == 1:
            yield line.end
