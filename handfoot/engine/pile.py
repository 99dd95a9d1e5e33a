"""When the discard pile may be taken, and how much of it."""

from collections.abc import Sequence

from handfoot.engine.cards import BLACK_THREES, RANK, WILDS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import destination
from handfoot.engine.moves import Group
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.words import counted, kind_name, rank_plural, spelled, with_article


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
    instead = f"Draw {counted(rules.draws(state.number), 'card')} from the stock instead."
    if rules.pile_pickup == "never":
        raise Refusal("taking-the-pile", f"Discards are out of play in this house: nobody takes the pile. {instead}")
    if not pile:
        raise Refusal("taking-the-pile", f"The pile is empty. {instead}")
    if is_blocked_by(pile[0], rules):
        raise Refusal("blocked-pile", f"The {kind_name(pile[0])} on top blocks the pile. {instead}")
    if rules.take_to_open == "no" and not state.team.melds:
        raise Refusal("pile-before-opening", f"Your team must open before it may take the pile. {instead}")
    if rules.pile_pickup == "some" and rules.short_pile == "refuse" and len(pile) < rules.pile_cards:
        raise Refusal(
            "taking-the-pile",
            f"You must take exactly {rules.pile_cards} cards, and the pile has {len(pile)}. {instead}",
        )
    if state.idle_turns >= len(state.players):
        raise Refusal("stalled-pile", f"Play has gone right round the table with no draw and no meld. {instead}")


def check_use_of_top(state: Round, groups: Sequence[Group]) -> None:
    needs, top = state.rules.pile_needs, state.pile[0]
    if needs == "pair" or (needs == "pair-or-meld" and not _joins_its_meld(state, groups)):
        _check_pair(top, groups, state.player.hand)
    elif needs != "nothing" and not groups:
        raise Refusal(
            "pile-pair",
            f"To take the pile you must meld the {kind_name(top)} on top at once. Add it to a meld, "
            "or start one with it.",
        )


def _joins_its_meld(state: Round, groups: Sequence[Group]) -> bool:
    """Starting a second meld beside a book is not joining it."""
    melds, rank = state.team.melds, RANK[state.pile[0]]
    if not any(meld.rank == rank for meld in melds):
        return False
    return not groups or destination(melds, groups[0], rank, state.rules) is not None


def _check_pair(top: Card, groups: Sequence[Group], hand: Cards) -> None:
    rank = RANK[top]
    name = with_article(kind_name(top))
    laid = groups[0].cards if groups else ()
    if sum(RANK[card] == rank for card in laid) < 2:
        held = sum(RANK[card] == rank for card in hand)
        advice = (
            "Choose them as you take it." if held >= 2 else f"You hold {spelled(held) if held else 'none'}, so draw."
        )
        raise Refusal(
            "pile-pair",
            f"To take {name} from the pile you must meld it at once with two {rank_plural(rank)} from your "
            f"hand. {advice}",
        )
