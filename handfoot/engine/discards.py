"""Which cards may be discarded."""

from handfoot.engine.cards import RANK, WILDS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import WILD
from handfoot.engine.rules import Rules


def discardable(hand: Cards, rules: Rules) -> Cards:
    """Return the cards of the hand that its holder may discard: at least one, so that a turn can always end."""
    if not (barred := rules.never_discarded):
        return hand
    return tuple(card for card in hand if RANK[card] not in barred and not (card in WILDS and WILD in barred)) or hand


def check_discard(card: Card, hand: Cards, rules: Rules) -> None:
    if card not in discardable(hand, rules):
        raise Refusal("discard", code="not-discardable", card=card)
