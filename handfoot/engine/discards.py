"""Which cards may be discarded."""

from functools import cache

from handfoot.engine.cards import RANK, WILDS, Card, Cards, cards_of
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import WILD
from handfoot.engine.rules import Rules
from handfoot.engine.view import Seen

_cards_of = cache(cards_of)


def ever_discardable(card: Card, rules: Rules) -> bool:
    return card not in _cards_of(rules.never_discarded)


def held_at_first(rules: Rules) -> frozenset[Card]:
    """Return the cards that may be discarded only later in a round."""
    return _cards_of(rules.held_discards)


def discardable(hand: Cards, table: Seen) -> Cards:
    """Return the cards of the hand that its holder may discard: at least one, so that a turn can always end."""
    rules = table.rules
    if not (rules.never_discarded or rules.held_discards):
        return hand
    barred = _cards_of(rules.never_discarded + tuple(kind for kind in rules.held_discards if _is_held(kind, table)))
    return tuple(card for card in hand if card not in barred) or hand


def _is_held(kind: str, table: Seen) -> bool:
    rules = table.rules
    if rules.held_until == "opening":
        return not table.has_opened
    teams = (table.team,) if rules.held_until == "own-book" else table.teams
    has_book = (any(meld.rank == kind and meld.is_book(rules) for meld in team.melds) for team in teams)
    return not (any(has_book) if rules.held_until == "any-book" else all(has_book))


def check_discard(card: Card, hand: Cards, table: Seen) -> None:
    if card in discardable(hand, table):
        return
    if not ever_discardable(card, table.rules):
        raise Refusal("discard", code="not-discardable", card=card)
    kind = WILD if card in WILDS else RANK[card]
    raise Refusal("discard", code="not-discardable-yet", card=card, kind=kind, until=table.rules.held_until)
