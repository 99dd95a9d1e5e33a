"""When the discard pile may be taken, and how much of it."""

from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RANK, WILDS, Card, Cards, count_in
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
    if rules.pile_pickup == "top-and-draw":
        return 1
    return rules.pile_cards if rules.short_pile == "top-up" else min(rules.pile_cards, pile_size)


def cards_taken(pile: Cards, rules: Rules) -> int:
    return take_size(len(pile), rules)


def drawn_with_top(round_number: int, rules: Rules) -> int:
    """Return how many cards are drawn after a take, where the top discard stands for one card of the draw."""
    return rules.draws(round_number) - 1 if rules.pile_pickup == "top-and-draw" else 0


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
    if rules.book_blocks and any(meld.rank == RANK[top] and meld.is_book(rules) for meld in state.team.melds):
        return Refusal("blocked-pile", code="top-matches-book", rank=RANK[top], draws=draws)
    if rules.freeze == "blocks" and state.is_frozen:
        return Refusal("blocked-pile", code="pile-frozen", draws=draws)
    if rules.take_to_open == "no" and not state.has_opened:
        if state.team.melds:
            return Refusal("pile-before-opening", code="pile-before-own-opening", draws=draws)
        return Refusal("pile-before-opening", code="pile-before-opening", draws=draws)
    if rules.pile_pickup == "some" and rules.short_pile == "refuse" and size < rules.pile_cards:
        return Refusal("taking-the-pile", code="pile-too-short", size=size, needed=rules.pile_cards, draws=draws)
    if state.idle_turns >= len(state.players):
        return Refusal("stalled-pile", code="pile-stalled", draws=draws)
    return None


def check_use_of_top(state: Round, groups: Sequence[Group]) -> None:
    needs, top = state.rules.pile_needs, state.pile[0]
    if state.is_frozen:
        if _matches(top, groups) < 2:
            raise Refusal("blocked-pile", code="frozen-needs-pair", rank=RANK[top])
    elif needs == "match-and-wild" and top not in WILDS:
        if not (_matches(top, groups) and _matches(top, groups) + count_in(groups[0].cards, WILDS) >= 2):
            raise Refusal("pile-pair", code="match-needed", rank=RANK[top])
    elif needs in ("pair", "match-and-wild") or (needs == "pair-or-meld" and not _joins_its_meld(state, groups)):
        _check_pair(top, groups, state.player.hand)
    elif needs != "nothing" and not groups:
        raise Refusal("pile-pair", code="top-not-melded", top=top)


def _joins_its_meld(state: Round, groups: Sequence[Group]) -> bool:
    """Return whether the top card joins a meld on the table. Starting a second one beside a book does not count."""
    melds, rank = state.team.melds, RANK[state.pile[0]]
    if not any(meld.rank == rank for meld in melds):
        return False
    return not groups or destination(melds, groups[0], rank, state.rules) is not None


def _matches(top: Card, groups: Sequence[Group]) -> int:
    """Return how many cards of its rank are melded with the top card."""
    return sum(RANK.get(card) == RANK[top] for card in groups[0].cards) if groups else 0


def _check_pair(top: Card, groups: Sequence[Group], hand: Cards) -> None:
    rank = RANK[top]
    if _matches(top, groups) < 2:
        held = sum(RANK[card] == rank for card in hand)
        raise Refusal("pile-pair", code="pair-needed", top=top, rank=rank, held=held)
