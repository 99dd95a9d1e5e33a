"""When the discard pile may be taken, and how much of it."""

from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RANK, WILDS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import destination
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round


def is_blocked_by(top: Card, rules: Rules) -> bool:
    if top in WILDS:
        return rules.wild_blocks
    return RANK[top] == "3" and rules.three_blocks in ("any", "black" if top in BLACK_THREES else "red")


def cards_taken(pile: Cards, rules: Rules) -> int:
    """How many cards a take brings, with any that the stock must make up."""
    if rules.pile_pickup == "all":
        return len(pile)
    return rules.pile_cards if rules.short_pile == "top-up" else min(rules.pile_cards, len(pile))


def check_available(state: Round) -> None:
    """Whether the pile can be taken at all, whatever the player holds."""
    rules, pile = state.rules, state.pile
    draws = rules.draws(state.number)
    if rules.pile_pickup == "never":
        raise Refusal("taking-the-pile", code="no-pile", draws=draws)
    if not pile:
        raise Refusal("taking-the-pile", code="pile-empty", draws=draws)
    if is_blocked_by(pile[0], rules):
        raise Refusal("blocked-pile", code="pile-blocked", top=pile[0], draws=draws)
    if rules.take_to_open == "no" and not state.team.melds:
        raise Refusal("pile-before-opening", code="pile-before-opening", draws=draws)
    if rules.pile_pickup == "some" and rules.short_pile == "refuse" and len(pile) < rules.pile_cards:
        raise Refusal("taking-the-pile", code="pile-too-short", size=len(pile), needed=rules.pile_cards, draws=draws)
    if state.idle_turns >= len(state.players):
        raise Refusal("stalled-pile", code="pile-stalled", draws=draws)


def check_use_of_top(state: Round, groups: Sequence[Group]) -> None:
    needs, top = state.rules.pile_needs, state.pile[0]
    if needs == "pair" or (needs == "pair-or-meld" and not _joins_its_meld(state, groups)):
        _check_pair(top, groups, state.player.hand)
    elif needs != "nothing" and not groups:
        raise Refusal("pile-pair", code="top-not-melded", top=top)


def _joins_its_meld(state: Round, groups: Sequence[Group]) -> bool:
    """Starting a second meld beside a book is not joining it."""
    melds, rank = state.team.melds, RANK[state.pile[0]]
    if not any(meld.rank == rank for meld in melds):
        return False
    return not groups or destination(melds, groups[0], rank, state.rules) is not None


def _check_pair(top: Card, groups: Sequence[Group], hand: Cards) -> None:
    rank = RANK[top]
    laid = groups[0].cards if groups else ()
    if sum(RANK[card] == rank for card in laid) < 2:
        held = sum(RANK[card] == rank for card in hand)
        raise Refusal("pile-pair", code="pair-needed", top=top, rank=rank, held=held)
