"""Moves that are allowed but costly, and why."""

from handfoot.engine.cards import RED_THREES, WILDS, count_in
from handfoot.engine.melds import WILD, books_among
from handfoot.engine.moves import Discard, Move
from handfoot.engine.state import Round
from handfoot.engine.words import points, rank_plural


def slip_in(before: Round, move: Move, after: Round) -> str:
    """A remark on a legal move, or nothing. It speaks only of what the mover could see beforehand."""
    if isinstance(move, Discard):
        return "" if after.out else _poor_discard(before, move)
    if not after.players[before.to_move].hand:
        return ""  # going out is worth a wild
    return _spoiled_book(before, after) or _risky_wild_meld(before, after)


def _poor_discard(before: Round, move: Discard) -> str:
    hand, rules = before.player.hand, before.rules
    threes_have_a_home = any(meld.rank == "3" for meld in before.team.melds)
    is_costly = rules.cost["3H"] > rules.cost[move.card]
    if count_in(hand, RED_THREES) and is_costly and not threes_have_a_home:
        return f"That keeps a red three, which costs {points(rules.cost['3H'])} if you are caught with it."
    if move.card in WILDS and not WILDS.issuperset(hand):
        return "That throws away a wild, which could finish a book. Another card would be a cheaper discard."
    return ""


def _spoiled_book(before: Round, after: Round) -> str:
    rules = before.rules
    loss = rules.clean_book_bonus - rules.dirty_book_bonus
    for old, new in zip(before.team.melds, after.team.melds, strict=False):
        if old.is_book(rules) and old.kind == "clean" and new.kind == "dirty" and loss > 0:
            only = books_among(before.team.melds, rules).clean == 1
            which = "your only clean book" if only else f"your clean book of {rank_plural(old.rank)}"
            return f"That dirties {which}, and its bonus falls by {points(loss)}."
    return ""


def _risky_wild_meld(before: Round, after: Round) -> str:
    rules = before.rules
    for meld in after.team.melds[len(before.team.melds) :]:
        is_far_off = len(meld.cards) + count_in(before.player.hand, WILDS) - meld.wilds < rules.book_size - 1
        if meld.rank == WILD and rules.open_wild_penalty and is_far_off:
            return f"That starts a wild meld, which costs {points(rules.open_wild_penalty)} unless you finish it."
    return ""
