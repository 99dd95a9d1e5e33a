"""Turning named cards into real ones, from a limited supply: the decks, or a hand."""

from collections import Counter
from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RED_THREES, Cards
from handfoot.engine.errors import AmbiguousError
from handfoot.notation.cards import Wanted

UNCOLORED_THREE = Wanted("3")


def pick(lists: Sequence[Sequence[Wanted]], supply: Cards) -> list[Cards]:
    """Return a card for each one wanted. The most exact go first, so that "K" never takes the last KS.

    Where the supply runs out a card is picked all the same, for the caller to find missing.
    """
    picked = [[""] * len(wanted) for wanted in lists]
    places = [(each.candidates, n, m) for n, wanted in enumerate(lists) for m, each in enumerate(wanted)]
    # Only what there is a choice of is counted, so that a move costs no more as the hand grows.
    choices = {card for candidates, _, _ in places if candidates[1:] for card in candidates}
    stock = Counter({card: supply.count(card) for card in choices})
    for candidates, n, m in sorted(places, key=lambda place: len(place[0])):
        picked[n][m] = max(candidates, key=stock.__getitem__)
        stock[picked[n][m]] -= 1
    return [tuple(cards) for cards in picked]


def require_colors(wanted: Sequence[Wanted]) -> None:
    if UNCOLORED_THREE in wanted:
        raise AmbiguousError("A 3 could be a “red 3” or a “black 3”, and it matters here. Say which.")


def holds_both_colors(cards: Cards) -> bool:
    return not (RED_THREES.isdisjoint(cards) or BLACK_THREES.isdisjoint(cards))
