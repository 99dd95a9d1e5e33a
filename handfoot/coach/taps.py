"""Turning tapped cards into the move that the player most likely means."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from handfoot.engine.cards import RANK, WILDS, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import find_meld, lay_groups, open_meld
from handfoot.engine.melds import WILD
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move, Take, Target
from handfoot.engine.state import Round
from handfoot.engine.words import capital, cards_phrase

_MOST_ARRANGEMENTS = 200


class Unclear(Exception):
    """The taps are not a move yet. The message says what to tap."""


def move_from_taps(state: Round, action: str, cards: Cards, place: int | None = None) -> Move:
    """`cards` are in the order tapped. `place` is the meld that was tapped, if one was."""
    if action == "draw":
        return Draw()
    if action == "take":
        return Take(_groups(state, cards, state.pile[:1]))
    if action == "discard":
        if len(cards) != 1:
            raise Unclear(
                "Choose just one card to discard." if cards else "Tap a card in your hand first, then Discard."
            )
        return Discard(cards[0])
    if not cards:
        raise Unclear("Tap the cards in your hand first.")
    if place is not None:
        group = Group(cards, Target(place=place))
        is_for_top = state.phase == "draw" and state.pile and RANK[state.pile[0]] == state.team.melds[place].rank
        return Take((group,)) if is_for_top else Lay((group,))
    joins_wilds = any(meld.rank == WILD for meld in state.team.melds)
    if state.team.melds and WILDS.issuperset(cards) and len(cards) < state.rules.meld_size and not joins_wilds:
        raise Unclear("Now tap the meld that you want to put it on.")
    return Lay(_groups(state, cards, ()))


def chosen_text(state: Round, cards: Cards) -> str:
    """What has been chosen, with a running total while the team has yet to open."""
    rules, team = state.rules, state.team
    minimum = 0 if team.melds else rules.opening_minimum(state.number, team.score)
    if not cards or not minimum:
        return f"{capital(cards_phrase(cards))} chosen." if cards else ""
    top = state.pile[:1] if state.phase == "draw" and rules.take_to_open == "top-counts" else ()
    top = top if top and rules.pile_pickup != "never" and any(RANK[card] == RANK[top[0]] for card in cards) else ()
    worth = rules.worth(cards + top)
    counted = " with the top card" if top else ""
    return f"{worth} points{counted}: " + (f"{minimum - worth} short of {minimum}." if worth < minimum else "enough.")


def _groups(state: Round, cards: Cards, top: Cards) -> tuple[Group, ...]:
    """The first way of sharing out the wilds that makes legal melds, or else the way that they were tapped."""
    if not cards:
        return ()
    arrangements = list(islice(_arrangements(state, cards, top), _MOST_ARRANGEMENTS))
    return next((groups for groups in arrangements if _are_melds(state, groups, top)), arrangements[0])


def _arrangements(state: Round, cards: Cards, top: Cards) -> Iterator[tuple[Group, ...]]:
    naturals = [card for card in cards if card not in WILDS]
    ranks = list(dict.fromkeys(RANK[card] for card in (*top, *naturals) if card not in WILDS))
    is_a_run = len(ranks) == len(naturals) > 1 and all(
        find_meld(state.team.melds, Target(r), state.rules) is None for r in ranks
    )
    if is_a_run or not ranks:
        yield (_aimed(state, cards, ranks[0] if ranks else WILD, top),)
        return
    if top and top[0] in WILDS and not WILDS.isdisjoint(cards):
        ranks.insert(0, WILD)
    homes = ranks + [WILD] * (state.rules.wild_melds and WILD not in ranks)
    # A wild goes first with the natural that was tapped just before it.
    wilds, choices, latest = [], [], ranks[0]
    for card in cards:
        if card in WILDS:
            wilds.append(card)
            choices.append(sorted(homes, key=latest.__ne__))
        else:
            latest = RANK[card]
    for shares in product(*choices):
        groups = [
            (
                rank,
                tuple(card for card in naturals if RANK[card] == rank)
                + tuple(wild for wild, home in zip(wilds, shares, strict=True) if home == rank),
            )
            for rank in homes
        ]
        yield tuple(
            _aimed(state, held, rank, top * (n == 0)) for n, (rank, held) in enumerate(groups) if held or n == 0
        )


def _aimed(state: Round, cards: Cards, rank: str, top: Cards) -> Group:
    """Cards too few for a new meld go on the book of their rank, if there is one."""
    melds, rules = state.team.melds, state.rules
    if len(cards + top) < rules.meld_size and open_meld(melds, rank, rules) is None:
        return Group(cards, None if find_meld(melds, Target(rank), rules) is None else Target(rank))
    return Group(cards)


def _are_melds(state: Round, groups: Sequence[Group], top: Cards) -> bool:
    try:
        lay_groups(state.team.melds, (groups[0]._replace(cards=groups[0].cards + top), *groups[1:]), state.rules)
    except Refusal:
        return False
    return True
