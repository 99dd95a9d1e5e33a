"""The words of the review after a practice round."""

from collections.abc import Sequence

from handfoot.wording.words import listed, points, rank_plural

_TOO_MANY_TO_NAME = 4

TITLES = {
    "missed-pile": "The pile was worth picking up",
    "poor-pile": "A pile to leave alone",
    "missed-out": "You could have gone out",
    "early-out": "Going out too soon",
    "missed-stack": "You could have reached your {stack}",
    "missed-opening": "You could have opened",
    "missed-book": "You could have made a book",
    "missed-meld": "There was more to meld",
    "poor-wild": "An expensive wild",
    "poor-discard": "An expensive discard",
    "poor-meld": "A meld that could wait",
    "close-call": "A close call",
    "good-pile": "A good pickup",
    "good-out": "The right time to go out",
    "good-stack": "A good run to your {stack}",
    "good-opening": "A good opening",
    "good-book": "A book well made",
    "good-wild": "A wild well saved",
    "good-meld": "Well melded",
    "good-discard": "A good discard",
}


def roughly(amount: float) -> str:
    """Return an estimate no more exactly than it is known: "about 150 points"."""
    step = 50 if abs(amount) >= 100 else 10
    return f"about {points(max(step, round(abs(amount) / step) * step))} points"


def wilds_misplaced(ranks: Sequence[str]) -> str:
    melds = f"The {listed(map(rank_plural, ranks))}" if len(ranks) < _TOO_MANY_TO_NAME else "Several melds"
    return f"{melds} got wilds that were better kept."


def stake(amount: float) -> str:
    return f"The coach puts the {'cost' if amount < 0 else 'gain'} at {roughly(amount)}."


def comparison(over_first: float, under_coach: float) -> str:
    """Return how a new try compares. A difference too small to tell is given as 0."""
    if not under_coach:
        if over_first > 0:
            return f"That’s as good as the coach’s play, and {roughly(over_first)} better than your first try."
        return "That’s as good as the coach’s play."
    if over_first > 0:
        first = f"That’s {roughly(over_first)} better than your first try."
        return f"{first} The coach’s play is {roughly(under_coach)} better still."
    first = f"{roughly(over_first)} worse than" if over_first else "about the same as"
    return f"That’s {first} your first try. The coach’s play is {roughly(under_coach)} better than this one."
