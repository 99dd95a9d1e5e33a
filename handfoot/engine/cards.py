"""Cards. A card is its printed form: rank then suit ("10H", "QS"), or "JK" for a joker."""

from collections.abc import Collection, Iterable

Card = str
Cards = tuple[Card, ...]

JOKER = "JK"
SUITS = ("S", "H", "D", "C")
RED_SUITS = ("H", "D")
# In the order that a hand is sorted: threes first, wilds last.
RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", JOKER)
NATURAL_RANKS, WILD_RANKS = RANKS[:-2], RANKS[-2:]
VALUED_RANKS = RANKS[1:]  # threes are valued apart

DECK: Cards = (*(rank + suit for rank in RANKS[:-1] for suit in SUITS), JOKER, JOKER)
RANK = {card: JOKER if card == JOKER else card[:-1] for card in DECK}
SUIT = {card: "" if card == JOKER else card[-1] for card in DECK}
WILDS = frozenset(card for card in DECK if RANK[card] in WILD_RANKS)
RED_THREES = frozenset({"3H", "3D"})
BLACK_THREES = frozenset({"3S", "3C"})

_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def count_in(cards: Iterable[Card], kind: frozenset[Card]) -> int:
    return sum(map(kind.__contains__, cards))


def cards_of(kinds: Collection[str]) -> frozenset[Card]:
    """Return every card of these kinds. A kind is a rank, or "wild"."""
    return frozenset(card for card in DECK if RANK[card] in kinds or (card in WILDS and "wild" in kinds))
