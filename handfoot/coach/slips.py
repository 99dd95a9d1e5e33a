"""Moves that are allowed but costly, and why."""

from handfoot.engine.cards import RED_THREES, WILDS, count_in
from handfoot.engine.discards import discardable
from handfoot.engine.melds import WILD, books_among, wild_can_finish_book
from handfoot.engine.moves import Discard, Move
from handfoot.engine.state import Round
from handfoot.wording.words import points, rank_plural


def slip_in(before: Round, move: Move, after: Round) -> str:
    """Return a remark on a legal move, or nothing. It speaks only of what the mover could see beforehand."""
    if isinstance(move, Discard):
        return "" if after.out else _poor_discard(before, move)
    if not after.players[before.to_move].hand:
        return ""  # going out is worth a wild
    return _spoiled_book(before, after) or _risky_wild_meld(before, after)


def _poor_discard(before: Round, move: Discard) -> str:
    allowed, rules = discardable(before.player.hand, before), before.rules
    threes_have_a_home = any(meld.rank == "3" for meld in before.team.melds)
    is_costly = rules.cost["3H"] > rules.cost[move.card]
    if count_in(allowed, RED_THREES) and is_costly and not threes_have_a_home:
        return f"That leaves you holding a red 3, which costs {points(rules.cost['3H'])} if you’re caught with it."
    if move.card in WILDS and not WILDS.issuperset(allowed) and wild_can_finish_book(rules):
        return "That throws away a wild that could finish a book. Discard something cheaper."
    return ""


def _spoiled_book(before: Round, after: Round) -> str:
    rules, bonus = before.rules, before.rules.book_bonus
    for old, new in zip(before.team.melds, after.team.melds, strict=False):
        loss = rules.bonus_of.get(old.rank, bonus["clean"]) - bonus["dirty"]
        if (
            old.is_book(rules)
            and old.kind == "clean"
            and new.kind == "dirty"
            and loss > 0
            and not rules.has_own_bonus(new.rank, new.wilds)
        ):
            books = books_among(before.team.melds, rules)
            only = books.clean + len(books.named) == 1
            which = "your only clean book" if only else f"your clean book of {rank_plural(old.rank)}"
            return f"That dirties {which}, and its bonus drops by {points(loss)}."
    return ""


def _risky_wild_meld(before: Round, after: Round) -> str:
    rules, cost = before.rules, before.rules.unfinished_cost[WILD]
    for meld in after.team.melds[len(before.team.melds) :]:
        is_far_off = rules.short_of_book(count_in(before.player.hand, WILDS)) > 1
        if meld.rank == WILD and cost and is_far_off:
            return f"That starts a wild meld, which costs {points(cost)} unless you finish it."
    return ""
