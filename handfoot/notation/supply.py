"""Turning named cards into real ones, from a limited supply: the decks, or a hand."""

from collections import Counter
from collections.abc import Iterable, Sequence

from handfoot.engine.cards import RED_THREES, Card, Cards
from handfoot.engine.errors import AmbiguousError
from handfoot.notation.cards import Wanted

UNCOLOURED_THREE = Wanted("3")


def pick(lists: Sequence[Sequence[Wanted]], supply: Iterable[Card]) -> list[Cards]:
    """A card for each one wanted. The most exact go first, so that "K" never takes the last KS.

    Where the supply runs out a card is picked all the same, for the caller to find missing.
    """
    stock = Counter(supply)
    picked = [[""] * len(wanted) for wanted in lists]
    places = [(each.candidates, n, m) for n, wanted in enumerate(lists) for m, each in enumerate(wanted)]
    for candidates, n, m in sorted(places, key=lambda place: len(place[0])):
        picked[n][m] = max(candidates, key=stock.__getitem__)
        stock[picked[n][m]] -= 1
    return [tuple(cards) for cards in picked]


def require_colours(wanted: Sequence[Wanted]) -> None:
    if UNCOLOURED_THREE in wanted:
        raise AmbiguousError("A three could be a “red three” or a “black three”, and that matters here. Say which.")


def holds_both_colours(cards: Iterable[Card]) -> bool:
    return len({card in RED_THREES for card in cards if card in UNCOLOURED_THREE.candidates}) == 2
