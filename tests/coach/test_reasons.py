"""Over whole rounds, each reason in a hint is true of its position, and no playable card is held without one."""

from collections import Counter
from functools import cache

import pytest

from handfoot.coach.hints import reason_for, reasons
from handfoot.coach.reason import ROOM
from handfoot.coach.steps import next_step
from handfoot.engine.cards import RANK, WILDS
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Ask, Discard, Group, Lay, Take, Target
from handfoot.engine.turn import play, refusal_of
from handfoot.houses import main_houses
from handfoot.wording.hints import HINTS
from tests.support.computer_play import best, careless_round
from tests.support.random_houses import random_house

ROUNDS = [
    *((house, seed) for house in main_houses() for seed in range(8)),
    *((random_house(seed), seed) for seed in range(40)),
]
HOLDS_WILDS = {"keep-wild", "keep-clean", "keep-books-clean", "no-wild-meld", "only-wilds-allowed"}
HOLDS_ALL = {"keep-two", "keep-for-stack", "stay-behind", "stay-building", "open-later"}
HOLDS = {*HOLDS_WILDS, *HOLDS_ALL, "keep-pairs", "risky-threes", "short-of-opening", "can-wait"}


@cache
def hints_of(n):
    house, seed = ROUNDS[n]
    states = careless_round(house.rules, seed)[0][:-1]
    return [(state, move, list(reasons(state, move))) for state in states for move in [next_step(state).move]]


def of_rank(state, rank):
    return tuple(card for card in state.player.hand if RANK[card] == rank)


def wilds_of(state):
    return tuple(card for card in state.player.hand if card in WILDS)


def legal_lays(state):
    """Yield each single card that a meld will take, and each rank that will start a meld, with or without wilds."""
    hand, wilds = state.player.hand, wilds_of(state)
    groups = [Group((card,), Target(place=n)) for card in set(hand) for n in range(len(state.team.melds))]
    sets = {of_rank(state, RANK[card]) for card in hand if card not in WILDS}
    groups += [Group(cards + wilds[:count]) for cards in sets for count in range(len(wilds) + 1)] + [Group(wilds)]
    return (group.cards for group in groups if not refusal_of(state, Lay((group,))))


def our_melds(state, move):
    return play(state, move).teams[state.team_of(state.to_move)].melds


def left_after(state, move):
    return len(state.player.hand) - sum(len(group.cards) for group in move.groups)


def opponents(state):
    return [seat for seat in range(len(state.players)) if state.team_of(seat) != state.team_of(state.to_move)]


def is_close_to_out(state, seat):
    books = books_among(state.teams[state.team_of(seat)].melds, state.rules)
    return not state.players[seat].foot and books_missing(books, state.number, state.rules).total <= 1


def goes_out(state):
    """Return whether a player who is told that they may go out then does."""
    state, seat = state._replace(permission=True), state.to_move
    while state.to_move == seat and not state.is_over:
        state = play(state, best(state))
    return not state.players[seat].hand


def takes_with_pair(state, rank):
    """Return whether the pair would pick up a long pile with its rank on top, leaving cards to spare."""
    pair = of_rank(state, rank)
    later = state.with_hand(state.player.hand * 2, pile=(pair[0], *["4C"] * 20), phase="draw", idle_turns=0)
    return len(pair) == 2 and not refusal_of(later, Take((Group(pair),)))


def is_smallest(state, card):
    counts = Counter(RANK[each] for each in state.player.hand if each not in WILDS)
    return counts[RANK[card]] == min(counts.values()) > 1


def cannot_take(state, *_, **__):
    return all(refusal_of(state, take) for take in (Take(), Take((Group(of_rank(state, RANK[state.top or "JK"])),))))


def opens(state, move, *_, **__):
    return not state.has_opened and our_melds(state, move) != state.team.melds


def only_feeds_books(state, move, **_):
    return sum(not meld.is_book(state.rules) for meld in our_melds(state, move)) == sum(
        not meld.is_book(state.rules) for meld in state.team.melds
    )


def holds_a_pair(state, _):
    return len(of_rank(state, RANK[state.top])) >= 2


# Each is given the position, the move and the reason's facts.
TRUTHS = {
    "pile-closed": cannot_take,
    "pile-short": lambda s, m, size, needed: cannot_take(s) and len(s.pile) == size < needed,
    "no-match": lambda s, m, top: top == s.top and not of_rank(s, RANK[top]),
    "one-match": lambda s, m, top: top == s.top and len(of_rank(s, RANK[top])) == 1,
    "no-pair": lambda s, m, top: top == s.top and len(of_rank(s, RANK[top])) < 2,
    "poor-top": lambda s, m, top: top in WILDS or RANK[top] == "3",
    "no-opening": lambda s, m: holds_a_pair(s, m) and not s.has_opened,
    "no-meld": holds_a_pair,
    "take": lambda s, m, top, cards, buried: (
        {RANK[card] for card in cards if card not in WILDS} == {RANK[top]}
        and len(s.pile) - len(play(s, m).pile) <= buried + 1
    ),
    "lay-as-you-take": lambda s, m, lay: lay[0] == m.groups[1:],
    "take-opens": opens,
    "opens": lambda s, m, lay, worth, minimum: opens(s, m) and worth >= minimum == s.needed_to_open(s.team),
    "out": lambda s, m, lay: not play(s, m).players[s.to_move].hand,
    "nearly-out": lambda s, m, lay: play(after := play(s, m), Discard(*after.player.hand)).out,
    "catches": lambda s, m, held: (
        held == sum(len(p.hand + p.knee + p.foot) for p in map(s.players.__getitem__, opponents(s)))
    ),
    "books": lambda s, m, lay, books, rules: (
        len(books) == books_among(our_melds(s, m), rules).total - books_among(s.team.melds, rules).total
    ),
    "next-stack": lambda s, m, lay, stack: (
        getattr(s.player, stack) and not getattr(play(s, m).players[s.to_move], stack)
    ),
    "nearly-next-stack": lambda s, m, lay, stack: getattr(s.player, stack) and left_after(s, m) == 1,
    "grows": lambda s, m, lay, place, melds, rules, short: len(our_melds(s, m)[place].cards) + short == rules.book_size,
    "nearer-stack": lambda s, m, lay, stack: getattr(s.player, stack) and only_feeds_books(s, m),
    "nearer-out": lambda s, m, lay: not s.player.foot and only_feeds_books(s, m),
    "unload": lambda s, m, lay: any(is_close_to_out(s, seat) for seat in opponents(s)),
    "last-turn": lambda s, m, lay: s.out,
    "ask": lambda s, m: isinstance(m, Ask) and goes_out(s),
    "last-card": lambda s, m, card: s.player.hand == (card,),
    "costly": lambda s, m, card, cost: s.rules.cost[card] == cost > 0,
    "never-melds": lambda s, m, card: refusal_of(s.with_hand((card,) * 9), Lay((Group((card,) * s.rules.book_size),))),
    "only-wilds": lambda s, m, card: wilds_of(s) == s.player.hand,
    "only-wilds-allowed": lambda s, m, card: all(refusal_of(s, Discard(c)) for c in s.player.hand if c not in WILDS),
    "odd-card": lambda s, m, card: len(of_rank(s, RANK[card])) == 1 and all(x.rank != RANK[card] for x in s.team.melds),
    "few-left": lambda s, m, gone, rank: (
        rank == RANK[m.card]
        and gone
        == sum(
            RANK[card] == RANK[m.card]
            for team in s.teams
            if team is not s.team
            for meld in team.melds
            for card in meld.cards
        )
    ),
    "only-one": lambda s, m, card: len(of_rank(s, RANK[card])) == 1,
    "three": lambda s, m, card: RANK[card] == "3",
    "smallest-set": lambda s, m, card, rank: is_smallest(s, card),
    "smallest-set-allowed": lambda s, m, card, rank: any(refusal_of(s, Discard(each)) for each in s.player.hand),
    "keep-wild": lambda s, m, wilds: Counter(wilds) <= Counter(wilds_of(s)),
    "keep-clean": lambda s, m, wilds, rank, short: any(
        (x.rank, x.wilds, len(x.cards) + short) == (rank, 0, s.rules.book_size) for x in s.team.melds
    ),
    "keep-books-clean": lambda s, m, wilds: any(x.kind == "clean" and x.is_book(s.rules) for x in s.team.melds),
    "keep-pairs": lambda s, m, ranks: all(takes_with_pair(s, rank) for rank in ranks),
    "keep-two": lambda s, m: not s.player.foot and not any(legal_lays(s)),
    "keep-for-stack": lambda s, m, stack: getattr(s.player, stack) and not any(legal_lays(s)),
    "open-later": lambda s, m: not s.has_opened and wilds_of(s),
    "short-of-opening": lambda s, m, worth, minimum: (
        worth < minimum == s.needed_to_open(s.team) and all(WILDS.issuperset(cards) for cards in legal_lays(s))
    ),
    "no-wild-meld": lambda s, m, size: size == s.rules.book_size and not refusal_of(s, Lay((Group(wilds_of(s)),))),
    "risky-threes": lambda s, m, cost: cost == s.rules.open_red_three_penalty > 0,
    "stay-behind": lambda s, m: goes_out(s) and (s.rules.target_score or s.number >= s.rules.rounds),
    "stay-building": lambda s, m: goes_out(s) and not any(is_close_to_out(s, seat) for seat in opponents(s)),
    "can-wait": lambda s, m, ranks: set(ranks) <= {RANK[cards[0]] for cards in legal_lays(s)},
}
each_round = pytest.mark.parametrize("n", range(len(ROUNDS)), ids=[f"{house.name}-{seed}" for house, seed in ROUNDS])


def test_every_reason_has_a_check():
    assert TRUTHS.keys() == HINTS.keys()


@each_round
def test_each_reason_is_true(n):
    for state, move, given in hints_of(n):
        assert given
        for reason in given:
            # What a lay leaves in the hand is judged after it.
            at = play(state, move) if isinstance(move, Lay) and reason.code in HOLDS else state
            assert TRUTHS[reason.code](at, move, **reason.facts), (reason.code, reason.words(), at.player.hand)


@each_round
def test_a_hint_to_discard_accounts_for_every_card_that_could_be_melded(n):
    for state, move, given in hints_of(n):
        codes = {reason.code for reason in given}
        if not isinstance(move, Discard) or codes & HOLDS_ALL or len(state.player.hand) == 1:
            continue
        named = {rank for reason in given for rank in reason.facts.get("ranks", ())}
        named |= {"3"} if "risky-threes" in codes else set()
        for cards in legal_lays(state):
            is_explained = RANK[cards[0]] in named if WILDS.isdisjoint(cards) else codes & HOLDS_WILDS
            assert is_explained, (cards, reason_for(state, move), state.player.hand)


def test_under_the_built_in_houses_every_hint_has_a_real_reason_and_fits_a_phone():
    hints = [hint for n, (house, _) in enumerate(ROUNDS) if house in main_houses() for hint in hints_of(n)]
    codes = Counter(reason.code for _, _, given in hints for reason in given)
    assert not codes["can-wait"]
    assert all(codes[code] for code in ("keep-pairs", "keep-clean", "keep-two", "open-later", "unload"))
    assert max(len(reason_for(state, move)) for state, move, _ in hints) <= ROOM + 30
