"""Proofs of the deal, the exact cut, and who starts."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from handfoot.engine.cards import DECK, JOKER, NATURAL_RANKS, RANK, Cards
from handfoot.engine.deal import deal, high_card, with_first_card_on_top
from handfoot.engine.rules import USUAL_SEATS
from handfoot.engine.state import Player
from handfoot.engine.stock import shuffler
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial
from handfoot.subjects.statement import claim

_LEFT, _RIGHT = 1, USUAL_SEATS - 1
_ACE_LOW = ("A", "2", *NATURAL_RANKS[:-1], JOKER)
_ACE_HIGH = ("2", *NATURAL_RANKS, JOKER)


# One cut in nine is exact, so a house that cuts is all but sure to show one in this many deals.
_ENOUGH_DEALS = 40


@lru_cache(maxsize=16)
def _dealt(t: Trial, number: int) -> Player:
    return deal(t.rules, USUAL_SEATS, [0, 0], number, 0).player


def _hands_and_feet(t: Trial) -> tuple[tuple[int, int], ...]:
    return t.by_round(lambda number: (len(_dealt(t, number).hand), len(_dealt(t, number).foot)))


def _dealt_each(t: Trial, number: int = 1) -> int:
    player = _dealt(t, number)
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


@lru_cache(maxsize=1)
def _is_cut(t: Trial) -> bool:
    deals = (deal(t.rules, USUAL_SEATS, [0, 0], 1, seed) for seed in range(_ENOUGH_DEALS))
    return _origins(t) != [0, 0] or any(team.exact_cuts for state in deals for team in state.teams)


@finds
def stack_sizes(t: Trial) -> Found:
    sizes = [{"hand": hand, "foot": foot} for hand, foot in _hands_and_feet(t)]
    later = [claim("later", number=n + 1, **sizes[n]) for n in range(1, len(sizes)) if sizes[n] != sizes[n - 1]]
    return [claim("at_first" if later else "sizes", **sizes[0]), *later]


@finds
def knee(t: Trial) -> Found:
    sizes = t.by_round(lambda number: len(_dealt(t, number).knee))
    later = [claim("later", number=n + 1, size=sizes[n]) for n in range(1, len(sizes)) if sizes[n] != sizes[n - 1]]
    return [claim("at_first" if later else "size", size=sizes[0]), *later] if any(sizes) else "none"


@finds
def cut_by_round(t: Trial) -> Found:
    counts = t.by_round(lambda number: _dealt_each(t, number))
    return claim("counts", counts=counts) if _is_cut(t) and counts[1:] else None


@finds
def who_deals(t: Trial) -> Found:
    return claim("cut_with_knee" if t.has_knee else "cut", count=_dealt_each(t)) if _is_cut(t) else "dealer"


@finds
def stacks_passed(t: Trial) -> Found:
    if not _is_cut(t):
        return None
    if _origins(t) == [_RIGHT, _LEFT] and not _are_even(t):
        (hand, foot), *later = _hands_and_feet(t)
        return "uneven_by_round" if later else claim("uneven", hand=hand, foot=foot)
    if {*_origins(t)} == {_LEFT, _RIGHT}:
        return "both_ways"
    return {_RIGHT: "foot_left", _LEFT: "foot_right", 0: "none"}[_origins(t)[1]] if _origins(t)[0] == 0 else None


def _are_even(t: Trial) -> bool:
    return all(hand == foot for hand, foot in _hands_and_feet(t))


@finds
def hand_chosen(t: Trial) -> Found:
    passed_on = -_origins(t)[1] if _origins(t)[0] == 0 else 0
    pairs = [
        (state.players[n].hand, state.players[(n + passed_on) % USUAL_SEATS].foot)
        for state in t.deals
        for n in range(_RIGHT)
    ]
    if not _is_cut(t) or not _are_even(t):
        return None

    def from_the_bottom(stack: Cards) -> list[int]:
        return [_ACE_LOW.index(RANK[card]) for card in stack[::-1]]

    if all(from_the_bottom(hand) >= from_the_bottom(other) for hand, other in pairs):
        return "bottom_card"
    if all(from_the_bottom(hand) <= from_the_bottom(other) for hand, other in pairs):
        return "lower_bottom_card"
    return "top_card" if all(t.worth(hand[0]) >= t.worth(other[0]) for hand, other in pairs) else "blind"


@finds
def which_is_the_foot(t: Trial) -> Found:
    if _origins(t) in ([0, _RIGHT], [0, _LEFT]):
        return "passed" if _origins(t)[1] == _RIGHT else "passed_right"
    return "last" if t.has_knee else "other"


@finds
def rest_is_stock(t: Trial) -> Found:
    state = t.deals[0]
    return len(state.stock + state.pile) == len(t.rules.all_cards(USUAL_SEATS)) - USUAL_SEATS * _dealt_each(t)


def _starts_in_turn(t: Trial) -> bool:
    starters = [deal(t.rules, USUAL_SEATS, [0, 0], number, 0).to_move for number in (2, 3)]
    first = t.deals[0].to_move
    return starters == [first + 1, first + 2] and all(state.to_move == first for state in t.deals)


@finds
def deal_moves_left(t: Trial) -> Found:
    return not _is_cut(t)


@finds
def exact_cut(t: Trial) -> Found:
    points = t.bonus(exact_cuts=1)
    if points and cut_by_round(t):
        return claim("by_round", points=points)
    return claim("bonus", count=_dealt_each(t), points=points) if points else "none"


@finds
def who_starts(t: Trial) -> Found:
    if not _starts_in_turn(t):
        return "high_card"
    if not _is_cut(t):
        return "after_dealer"
    return {0: "first_cut", _LEFT: "left_of_dealer"}[t.deals[0].to_move]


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
