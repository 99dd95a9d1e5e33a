"""A quick estimate, in points, of where a play leaves a team. It uses only what the player could see beforehand."""

from collections import Counter

from handfoot.coach.ending import is_in_danger
from handfoot.engine.cards import RANK, WILDS, Cards
from handfoot.engine.going_out import books_missing
from handfoot.engine.laying import Melds
from handfoot.engine.melds import WILD, books_among
from handfoot.engine.scoring import score_tally, tally_of
from handfoot.engine.state import Way
from handfoot.engine.view import View

# The chance that a meld becomes a book falls by this share for each card that it lacks.
_FADE = 0.75
# What a book that is needed to go out is worth beyond its bonus.
_NEEDED_BOOK = {"clean": 350, "dirty": 100, WILD: 350}
# The chance of being caught with a card: usually, when an opponent is close to going out, and on the last turn.
_CALM, _DANGER, _LAST_TURN = 0.1, 0.5, 1.0
_WILD_IN_HAND = 110
_CARD_IN_THE_WAY = 15
_THREE_IN_THE_WAY = 30
_IN_A_PAIR = 20
_NEW_CARD = 35
_NEXT_STACK = 150
_GOING_OUT = 200


def outlook(
    view: View, melds: Melds, hand: Cards, *, new_cards: int = 0, is_through: bool = False, way: Way | None = None
) -> float:
    """Return the worth of these melds and this hand, reached from the view's position.

    `new_cards` were drawn or picked up, and `is_through` says that the next stack was reached.
    """
    rules = view.rules
    risk = _LAST_TURN if view.out else _DANGER if is_in_danger(view) else _CALM
    on_table = score_tally(tally_of(view.team._replace(melds=melds), (), way, rules), rules, view.number).total
    hope = _hope(view, melds, hand) * (1 - risk / 2 if risk < _LAST_TURN else 0)
    missing = books_missing(books_among(melds, rules), view.number, rules)
    lack = sum(_NEEDED_BOOK[kind] * count for kind, count in missing.by_kind.items())
    lack += _NEEDED_BOOK["dirty"] * missing.any_kind
    to_come = (1 - risk) * (new_cards * _NEW_CARD + (_NEXT_STACK if is_through else 0))
    ending = _GOING_OUT if way and not view.out else 0
    return on_table + hope - lack + _in_hand(view, melds, hand, risk) + to_come + ending


def _hope(view: View, melds: Melds, hand: Cards) -> float:
    """Return the share of their bonuses that the unfinished melds can expect, with the matching cards in the hand."""
    rules, held = view.rules, Counter(RANK[card] for card in hand)
    missing, bonus = books_missing(books_among(melds, rules), view.number, rules), rules.book_bonus
    unfinished = {meld.rank: (len(meld.cards), meld.kind) for meld in melds if not meld.is_book(rules)}
    sets = {
        RANK[card]: (0, "clean") for card in hand if card not in WILDS and RANK[card] != "3" and held[RANK[card]] > 2
    }
    needed, hope = missing.by_kind, 0.0
    for short, rank, kind in sorted(
        (max(rules.short_of_book(size + held[rank]), 1), rank, kind)
        for rank, (size, kind) in (sets | unfinished).items()
    ):
        worth: float = bonus[rank] if rules.has_own_bonus(rank, kind != "clean") else bonus[kind]
        if needed[kind] > 0:
            needed[kind] -= 1
            worth += _NEEDED_BOOK[kind]
        elif kind == "clean":
            worth = (worth + bonus["dirty"]) / 2  # it may well be closed with a wild
        hope += worth * _FADE ** (2 * short if kind == WILD else short)
    return hope


def _in_hand(view: View, melds: Melds, hand: Cards, risk: float) -> float:
    rules, held = view.rules, Counter(RANK[card] for card in hand)
    ours = {meld.rank for meld in melds}
    total = 0.0
    for card in hand:
        rank = RANK[card]
        if card in WILDS:
            use = rules.value[card] + _WILD_IN_HAND
        elif rank == "3":
            use = -_THREE_IN_THE_WAY
        elif rank in ours or held[rank] > 1:
            use = rules.value[card] + (_IN_A_PAIR if rank not in ours and held[rank] == 2 else 0)
        else:
            use = 0
        total += (1 - risk) * (use - _CARD_IN_THE_WAY) - risk * rules.cost[card]
    return total
