"""The cards that illustrate a rule. The engine says whether each is allowed, and why."""

from collections.abc import Callable
from itertools import cycle, islice
from typing import NamedTuple

from handfoot.engine.cards import JOKER, SUITS, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import check_opening, lay_groups, opening_worth
from handfoot.engine.melds import WILD, Meld, make_meld
from handfoot.engine.moves import Group, Target
from handfoot.engine.rules import Rules
from handfoot.wording.words import capital, cards_phrase, counted, rank_plural


class Picture(NamedTuple):
    groups: tuple[Cards, ...]
    onto: Cards  # the meld that the cards are added to, if any
    allowed: bool
    caption: str


def of_rank(rank: str, count: int) -> Cards:
    return tuple(rank + SUITS[n % len(SUITS)] for n in range(count))


def describe(meld: Meld, rules: Rules) -> str:
    """For example "a clean book of kings"."""
    noun = "book" if meld.is_book(rules) else "meld"
    return f"a wild {noun}" if meld.rank == WILD else f"a {meld.kind} {noun} of {rank_plural(meld.rank)}"


def _picture(rules: Rules, *groups: Cards, onto: Cards = (), opening: bool = False) -> Picture:
    if JOKER not in rules.deck:
        groups = tuple(tuple("2S" if card == JOKER else card for card in cards) for cards in groups)
    try:
        table = (make_meld(onto, rules),) if onto else ()
        melds = lay_groups(table, [Group(cards, Target(place=0) if onto else None) for cards in groups], rules)
        worth = opening_worth(melds, rules)
        if opening:
            check_opening(worth, 1, 0, rules)
    except Refusal as refusal:
        return Picture(groups, onto, False, refusal.message)
    if opening:
        caption = f"These come to {worth}: enough to open in round 1."
    elif onto:
        caption = f"With {cards_phrase(groups[0])} added, this is {describe(melds[0], rules)}."
    else:
        wilds = f", with {counted(melds[0].wilds, 'wild')}" if melds[0].kind == "dirty" else ""
        caption = f"{capital(describe(melds[0], rules))}{wilds}."
    return Picture(groups, onto, True, caption)


def _openings(r: Rules) -> list[Picture]:
    if not r.has_minimum:
        return [_picture(r, of_rank("4", r.short_of_meld(0)), opening=True)]
    kings = of_rank("K", r.short_of_meld(0))
    return [
        _picture(r, kings, of_rank("5", r.short_of_meld(0)), opening=True),
        _picture(r, kings, (*of_rank("Q", r.short_of_meld(1)), "JK"), opening=True),
    ]


_PICTURES: dict[str, Callable[[Rules], list[Picture]]] = {
    "melds": lambda r: [
        _picture(r, of_rank("K", r.short_of_meld(0))),
        _picture(r, (*of_rank("8", r.short_of_meld(1)), "2C")),
        _picture(r, ("5H", "6H", "7H")),
        _picture(r, (*of_rank("Q", r.short_of_naturals(1)), "2D", "JK")),
    ],
    "wild-limit": lambda r: [
        _picture(r, (*of_rank("9", 2), "2D", "JK")),
        _picture(r, (*of_rank("J", 3), "2H", "2S")),
        _picture(r, (*of_rank("6", 4), "2C", "2H", "JK")),
    ],
    "wild-melds": lambda r: [_picture(r, (*of_rank("2", r.short_of_meld(1)), "JK"))],
    "opening-minimum": _openings,
    "books": lambda r: [
        _picture(r, of_rank("K", r.short_of_book(0))),
        _picture(r, (*of_rank("7", r.short_of_book(1)), "JK")),
    ],
    "adding-to-books": lambda r: [
        _picture(r, ("QD",), onto=of_rank("Q", r.short_of_book(0))),
        _picture(r, ("2S",), onto=of_rank("Q", r.short_of_book(0))),
    ],
    "melding-threes": lambda r: [_picture(r, tuple(islice(cycle(("3S", "3C")), r.short_of_meld(0))))],
}


def pictures_of(rule_id: str, rules: Rules) -> list[Picture]:
    return _PICTURES[rule_id](rules) if rule_id in _PICTURES else []
