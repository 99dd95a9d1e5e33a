"""Proofs of the deal, the exact cut, and who starts."""

from itertools import pairwise
from random import Random

from handfoot.engine.cards import DECK, JOKER, NATURAL_RANKS, RANK, Cards
from handfoot.engine.deal import deal, high_card, with_first_card_on_top
from handfoot.engine.rules import USUAL_SEATS
from handfoot.engine.stock import shuffler
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial
from handfoot.subjects.statement import claim

_LEFT, _RIGHT = 1, USUAL_SEATS - 1
_ACE_LOW = ("A", "2", *NATURAL_RANKS[:-1], JOKER)
_ACE_HIGH = ("2", *NATURAL_RANKS, JOKER)


def _dealt_each(t: Trial) -> int:
    player = t.deals[0].player
    return len(player.hand + player.knee + player.foot)


def _origins(t: Trial) -> list[int]:
    """Return the seats whose share of the shuffled cards the first player's hand and foot came from."""
    state, each = t.deals[0], _dealt_each(t)
    shuffled = list(t.rules.all_cards(USUAL_SEATS))
    shuffler(state.seed, 1).shuffle(shuffled)
    shares = [tuple(shuffled[seat * each : (seat + 1) * each]) for seat in range(USUAL_SEATS)]
    return [
        next(seat for seat, share in enumerate(shares) if stack in (share[: len(stack)], share[-len(stack) :]))
        for stack in (state.players[0].hand, state.players[0].foot)
    ]


def _is_cut(t: Trial) -> bool:
    return _origins(t) != [0, 0]


@finds
def stack_sizes(t: Trial) -> Found:
    return claim("sizes", hand=len(t.deals[0].player.hand), foot=len(t.deals[0].player.foot))


@finds
def knee(t: Trial) -> Found:
    return claim("size", size=len(t.deals[0].player.knee)) if t.has_knee else "none"


@finds
def who_deals(t: Trial) -> Found:
    return claim("cut_with_knee" if t.has_knee else "cut", count=_dealt_each(t)) if _is_cut(t) else "dealer"


@finds
def stacks_passed(t: Trial) -> Found:
    hand, foot = len(t.deals[0].player.hand), len(t.deals[0].player.foot)
    if _origins(t) == [_RIGHT, _LEFT] and hand != foot:
        return claim("uneven", hand=hand, foot=foot)
    return "foot_left" if _origins(t) == [0, _RIGHT] else "both_ways" if {*_origins(t)} == {_LEFT, _RIGHT} else None


@finds
def hand_chosen(t: Trial) -> Found:
    passed_on = int(stacks_passed(t) == "foot_left")
    pairs = [(state.players[n].hand, state.players[n + passed_on].foot) for state in t.deals for n in range(_RIGHT)]
    if not _is_cut(t) or len(pairs[0][0]) != len(pairs[0][1]):
        return None

    def from_the_bottom(stack: Cards) -> list[int]:
        return [_ACE_LOW.index(RANK[card]) for card in stack[::-1]]

    if all(from_the_bottom(hand) >= from_the_bottom(other) for hand, other in pairs):
        return "bottom_card"
    return "top_card" if all(t.worth(hand[0]) >= t.worth(other[0]) for hand, other in pairs) else "blind"


@finds
def which_is_the_foot(t: Trial) -> Found:
    return "passed" if _origins(t) == [0, _RIGHT] else "last" if t.has_knee else "other"


@finds
def rest_is_stock(t: Trial) -> Found:
    state = t.deals[0]
    return len(state.stock + state.pile) == len(t.rules.all_cards(USUAL_SEATS)) - USUAL_SEATS * _dealt_each(t)


def _starts_in_turn(t: Trial) -> bool:
    starters = [deal(t.rules, USUAL_SEATS, [0, 0], number, 0).to_move for number in (2, 3)]
    return starters == [1, 2] and not any(state.to_move for state in t.deals)


@finds
def deal_moves_left(t: Trial) -> Found:
    return not _is_cut(t)


@finds
def exact_cut(t: Trial) -> Found:
    points = t.bonus(exact_cuts=1)
    return claim("bonus", count=_dealt_each(t), points=points) if points else "none"


@finds
def who_starts(t: Trial) -> Found:
    if not _starts_in_turn(t):
        return "high_card"
    return "first_cut" if _is_cut(t) else "after_dealer"


@finds
def upcard(t: Trial) -> Found:
    return len(t.deals[0].pile) == 1


@finds
def upcard_buried(t: Trial) -> Found:
    samples = {"wild": "2S", "red-three": "3H", "black-three": "3S"} | {rank: f"{rank}S" for rank in NATURAL_RANKS[1:]}
    kinds = tuple(kind for kind, card in samples.items() if with_first_card_on_top((card, *DECK), t.rules)[0] != card)
    if not upcard(t):
        return None
    return claim("some", kinds=kinds) if kinds else "nothing"


@finds
def high_card_order(t: Trial) -> Found:
    pairs = pairwise(rank if rank == JOKER else f"{rank}S" for rank in _ACE_HIGH)
    higher_wins = all(Random(0).sample(pair, 2)[high_card(pair, 2, Random(0))] == pair[1] for pair in pairs)
    return higher_wins and not _starts_in_turn(t)


@finds
def first_cut_moves_left(t: Trial) -> Found:
    return _starts_in_turn(t) and _is_cut(t)


@finds
def upcard_stays(t: Trial) -> Found:
    return upcard_buried(t) == "nothing"
