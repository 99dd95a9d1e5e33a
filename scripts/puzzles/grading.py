"""How hard a puzzle is, by how much its solution has to get right."""

from bisect import bisect_right
from itertools import pairwise

from handfoot.engine.cards import RANK, WILDS, count_in
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Discard
from handfoot.engine.state import Round
from handfoot.puzzles.file import GRADES
from handfoot.puzzles.proof import Offer, line_of

# The least weight of a medium puzzle, and of a hard one.
THRESHOLDS = (6, 8)
TWIST = 2
MOST_CARDS_IN_AN_EASY_SPOT = 24


def grade_of(offer: Offer) -> str:
    if offer.goal:
        return GRADES[bisect_right(THRESHOLDS, weight(offer))]
    if any(play.onto or play.label for play in offer.plays):
        return "hard"
    return "easy" if sum(len(play.groups[0]) for play in offer.plays) <= MOST_CARDS_IN_AN_EASY_SPOT else "medium"


def weight(offer: Offer) -> int:
    """Return 1 for each meld played on, wild placed and discard, and more for each play that goes against habit."""
    assert offer.goal
    goal, moves = offer.goal, offer.puzzle.table["solution"]
    lines = [line_of(goal.start, moves[:n]) for n in range(len(moves) + 1)]
    # To open with an exact total, a book or the pile is a twist in itself.
    total = TWIST if goal.kind == "open" and (goal.points or goal.books or goal.start.phase == "draw") else 0
    for before, after in pairwise(lines):
        if isinstance(move := after.moves[-1], Discard):
            total += 1 + (TWIST if move.card in WILDS else 0)
            continue
        old, new = before.end.teams[0].melds, after.end.teams[0].melds
        for place, meld in enumerate(new):
            was = old[place] if place < len(old) else None
            if meld != was:
                wilds = meld.wilds - (was.wilds if was else 0)
                total += 1 + wilds + TWIST * _twists(was, meld, before.end)
    return total


def _twists(was: Meld | None, meld: Meld, before: Round) -> int:
    held = sum(RANK[card] == meld.rank for card in before.player.hand)
    added = meld.cards[len(was.cards) if was else 0 :]
    return sum(
        (
            len(added) - count_in(added, WILDS) < held,  # keeps back a natural that fits
            not was and any(other.rank == meld.rank for other in before.team.melds),  # starts a second meld
            bool(was and was.is_book(before.rules) and was.kind != meld.kind),  # dirties a clean book
            meld.rank in (WILD, "3"),
        )
    )
