"""When the discard pile may be taken, and how much of it."""

from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RANK, WILDS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import destination
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.view import Seen


def is_blocked_by(top: Card, rules: Rules) -> bool:
    if top in WILDS:
        return rules.wild_blocks
    return RANK[top] == "3" and rules.three_blocks in ("any", "black" if top in BLACK_THREES else "red")


def take_size(pile_size: int, rules: Rules) -> int:
    """Return how many cards a take brings, with any that the stock must make up."""
    if rules.pile_pickup == "all":
        return pile_size
    return rules.pile_cards if rules.short_pile == "top-up" else min(rules.pile_cards, pile_size)


def cards_taken(pile: Cards, rules: Rules) -> int:
    return take_size(len(pile), rules)


def top_counts_to_open(rules: Rules) -> bool:
    return rules.take_to_open == "top-counts"


def check_available(state: Seen) -> None:
    if refusal := pile_obstacle(state):
        raise refusal


def pile_obstacle(state: Seen) -> Refusal | None:
    """Return why the pile cannot be taken, whatever the player holds, if anything stops it."""
    rules, top, size = state.rules, state.top, state.pile_size
    draws = rules.draws(state.number)
    if not rules.has_pile:
        return Refusal("taking-the-pile", code="no-pile", draws=draws)
    if top is None:
        return Refusal("taking-the-pile", code="pile-empty", draws=draws)
    if is_blocked_by(top, rules):
        return Refusal("blocked-pile", code="pile-blocked", top=top, draws=draws)
    if rules.take_to_open == "no" and not state.team.melds:
        return Refusal("pile-before-opening", code="pile-before-opening", draws=draws)
    if rules.pile_pickup == "some" and rules.short_pile == "refuse" and size < rules.pile_cards:
        return Refusal("taking-the-pile", code="pile-too-short", size=size, needed=rules.pile_cards, draws=draws)
    if state.idle_turns >= len(state.players):
        return Refusal("stalled-pile", code="pile-stalled", draws=draws)
    return None


def check_use_of_top(state: Round, groups: Sequence[Group]) -> None:
    needs, top = state.rules.pile_needs, state.pile[0]
    if needs == "pair" or (needs == "pair-or-meld" and not _joins_its_meld(state, groups)):
        _check_pair(top, groups, state.player.hand)
    elif needs != "nothing" and not groups:
        raise Refusal("pile-pair", code="top-not-melded", top=top)


def _joins_its_meld(state: Round, groups: Sequence[Group]) -> bool:
    """Return whether the top card joins a meld on the table. Starting a second one beside a book does not count."""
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
