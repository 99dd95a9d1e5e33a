"""Cards to show. The engine says whether each play is allowed, and why."""

from typing import NamedTuple

from handfoot.engine.cards import JOKER, NATURAL_RANKS, SUITS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import check_opening, lay_groups, opening_worth
from handfoot.engine.melds import WILD, Meld, make_meld
from handfoot.engine.moves import Group, Take, Target
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round, Team
from handfoot.engine.turn import refusal_of
from handfoot.wording.words import capital, cards_phrase, counted, rank_plural

# Cards that a pictured play never touches, so that nothing but the cards shown can be the matter.
_OUT_OF_SIGHT: Cards = ("4C",) * 30


class Picture(NamedTuple):
    groups: tuple[Cards, ...]
    onto: Cards  # the meld that the cards are added to, if any
    allowed: bool
    caption: str
    top: Card | None = None  # of the discard pile, where the groups are held to pick it up with
    label: str = ""  # a word or two, for where the caption has no room


def of_rank(rank: str, count: int) -> Cards:
    return tuple(rank + SUITS[n % len(SUITS)] for n in range(count))


def describe(meld: Meld, rules: Rules) -> str:
    """Return the meld in words, such as "a clean book of kings"."""
    noun = "book" if meld.is_book(rules) else "meld"
    return f"a wild {noun}" if meld.rank == WILD else f"a {meld.kind} {noun} of {rank_plural(meld.rank)}"


def smallest(rank: str, rules: Rules) -> Cards:
    """Return the fewest cards of the rank that make a meld."""
    return of_rank(rank, rules.smallest_meld)


def whole_book(rank: str, rules: Rules) -> Cards:
    return of_rank(rank, rules.smallest_book)


def stacked_book(rank: str, rules: Rules, *, is_dirty: bool) -> Cards:
    """Return a book as it is squared up. Its last card, on top, is red if it is clean and black if it is dirty.

    A rank with a bonus of its own gives way to an ordinary one.
    """
    rank = next((each for each in (rank, *NATURAL_RANKS[1:]) if each not in rules.bonus_of), rank)
    under = of_rank(rank, rules.short_of_book(1))
    return _in_deck((JOKER, *under[1:], f"{rank}C"), rules) if is_dirty else (*under, f"{rank}H")


def _in_deck(cards: Cards, rules: Rules) -> Cards:
    return cards if JOKER in rules.deck else tuple("2S" if card == JOKER else card for card in cards)


def laid(rules: Rules, cards: Cards) -> Picture:
    """Return the cards as a new meld of a team that has opened."""
    cards = _in_deck(cards, rules)
    try:
        (meld,) = lay_groups((), [Group(cards)], rules)
    except Refusal as refusal:
        return Picture((cards,), (), False, refusal.message)
    wilds = f", with {counted(meld.wilds, 'wild')}" if meld.kind == "dirty" else ""
    return Picture((cards,), (), True, f"{capital(describe(meld, rules))}{wilds}.")


def added(rules: Rules, cards: Cards, onto: Cards) -> Picture:
    cards = _in_deck(cards, rules)
    try:
        (meld,) = lay_groups((make_meld(onto, rules),), [Group(cards, Target(place=0))], rules)
    except Refusal as refusal:
        return Picture((cards,), onto, False, refusal.message)
    return Picture((cards,), onto, True, f"With {cards_phrase(cards)} added, this is {describe(meld, rules)}.")


def opened(rules: Rules, *groups: Cards) -> Picture:
    """Return the groups as a team's first melds of the game."""
    groups = tuple(_in_deck(cards, rules) for cards in groups)
    label = counted(sum(map(rules.worth, groups)), "point")
    try:
        worth = opening_worth(lay_groups((), list(map(Group, groups)), rules), rules)
        check_opening(worth, 1, 0, rules)
    except Refusal as refusal:
        return Picture(groups, (), False, refusal.message, label=label)
    return Picture(groups, (), True, f"These come to {worth}: enough to open in round 1.", label=label)


def picked_up(rules: Rules, top: Card, held: Cards) -> Picture:
    """Return a try for the pile by a team that has opened. It is allowed if any use of the held cards is."""
    opening = make_meld(smallest("A", rules), rules)
    players = (Player(held + _OUT_OF_SIGHT, _OUT_OF_SIGHT),) * 2
    state = Round(rules, 1, 0, players, (Team((opening,)), Team()), _OUT_OF_SIGHT, (top, *_OUT_OF_SIGHT))
    refusal = refusal_of(state, Take()) and refusal_of(state, Take((Group(held),)))
    caption = f"With {cards_phrase((top,))} on top, and {cards_phrase(held)} in your hand, you can pick up the pile."
    return Picture((held,), (), not refusal, refusal.message if refusal else caption, top)
