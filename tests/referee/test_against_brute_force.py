"""A reader who answers truthfully gets the verdict that trying every move on the real table would give."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from handfoot.engine.cards import RANK, WILDS
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Discard, Group, Take, Target
from handfoot.engine.openings import with_openings
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Player, Round
from handfoot.engine.turn import play
from handfoot.houses import house_from_text
from handfoot.referee.facts import FOOT_DOWN, FOOT_PICKED_UP, FOOT_PLAYED, Facts
from handfoot.referee.quick import LAST_CARDS, QUESTIONS, Case
from handfoot.referee.record import rulings_on
from handfoot.referee.ruling import Unknown
from tests.support.brute_force import FILLER, HOUSES, every_lay, small_position
from tests.support.random_houses import random_house

_SEVENS = "bonus_books = { 7 = 1000 }; bonus_books_take_wilds = true; clean_books_needed = 1; dirty_books_needed = 0"
# Rare rules, in houses whose other figures let them decide a ruling.
_RARE = (
    "each_player_opens = true; opening_minimums = [30, 50]",
    'each_player_opens = true; opening_minimums = 30; pile_needs = "any-meld"; wild_blocks = false; books_grow = false',
    'pile_needs = "match-and-wild"; wild_blocks = false; buried_wild = "needs-pair"; foot_ends_turn = true',
    'pile_needs = "nothing"; pile_pickup = "top-and-draw"; buried_wild = "blocks"',
    'never_last_discard = ["K", "wild"]; clean_books_needed = 0; dirty_books_needed = 0; any_books_needed = 1',
    'book_blocks = true; pile_needs = "nothing"; three_blocks = "none"',
    f"{_SEVENS}; any_books_needed = 1; wild_melds = true",
)
RARE_HOUSES = [house_from_text(f'name = "Rare {n}"\n' + text.replace("; ", "\n")) for n, text in enumerate(_RARE)]
EVERY_HOUSE = [*HOUSES, *RARE_HOUSES, *map(random_house, range(100, 120))]
each_house = pytest.mark.parametrize("house", EVERY_HOUSE, ids=lambda house: house.name)
TABLES = 5


def tables(house, salt):
    """Four players, in any round, with a partner at any stage and a pile of any size."""
    chance, rules = random.Random(f"{house.name} {salt}"), house.rules
    for _ in range(TABLES * (3 if house in RARE_HOUSES else 1)):
        small = small_position(rules, chance)
        you, other = small.players
        you = you._replace(hand=you.hand[: chance.choice((1, 2, 3, 4, 5, 5))])
        if not small.team.melds:
            you = Player(small.player.hand[:5], FILLER)
        elif not you.foot:
            you = you._replace(has_played_foot=chance.random() < 0.8)
        partner = chance.choice((other, other, other._replace(has_played_foot=False), Player(FILLER, FILLER)))
        ours = small.team._replace(score=chance.choice((0, 3000, 8000)))
        pile = (chance.choice(("KS", "KS", "AS", "7S", "2S", "3S")), *FILLER[: chance.choice((0, 1, 12))])
        number = chance.randint(1, min(4, rules.last_round))
        state = Round(rules, number, 0, (you, other, partner, other), (ours, small.teams[1]), FILLER, pile, 0, "play")
        if rules.freeze and chance.random() < 0.5:
            state = state._replace(pile=(*pile, "2S"))
        if rules.each_player_opens and chance.random() < 0.6:
            state = with_openings(state.with_player(Player(small.player.hand[:4], FILLER)), [0])
        yield state._replace(permission=chance.random() < 0.8), chance


def attempts(state, moves):
    for move in moves:
        with suppress(Refusal):
            yield play(state, move)


def reachable(start):
    """Every table that melding can lead to, without a look at the next stack."""
    queue, seen = [start], {start.team.melds}
    for state in queue:
        if state.to_move == 0 and not state.is_over and state.player[1:] == start.player[1:]:
            for after in attempts(state, every_lay(state)):
                if after.teams[0].melds not in seen:
                    seen.add(after.teams[0].melds)
                    queue.append(after)
    return queue


def laid(start, end):
    before, after = (Counter(card for meld in each.teams[0].melds for card in meld.cards) for each in (start, end))
    return after - before


def can_go_out(start):
    def is_out(state):
        return not state.players[0].hand and not state.players[0].foot

    ends = reachable(start)
    last = [each for each in ends if each.to_move == 0 and len(each.player.hand) == 1]
    return any(map(is_out, ends)) or any(any(map(is_out, attempts(s, [Discard(s.player.hand[0])]))) for s in last)


def can_take(state):
    def takes():
        yield Take()
        places = range(len(state.team.melds))
        for lay in every_lay(state):
            for n, first in enumerate(lay.groups):
                yield Take((first, *lay.groups[:n], *lay.groups[n + 1 :]))
            for target in (None, *(Target(place=place) for place in places)):
                yield Take((Group((), target), *lay.groups))

    return any(attempts(state, takes()))


def truth_about(fact, state, left):
    you, partner, books = state.player, state.players[2], books_among(state.team.melds, state.rules)
    needed = state.rules.books_needed(state.number).named
    spare = len(books.named) - len(set(books.named) & set(needed))
    if fact.startswith("book-"):
        return fact[5:] in books.named
    if fact.startswith("books-"):
        return books.named.count(fact[6:])
    if fact.startswith("pile-"):
        return min(len(state.pile), int(fact[5:]))
    return {
        "opened": state.has_opened,
        "frozen": state.is_frozen,
        "round": state.number,
        "score": state.team.score,
        "keeps": left >= 2 or bool(you.foot and not must_earn(you, state.rules)),
        "moving": True,
        "clean": books.clean + (0 if state.rules.bonus_books_take_wilds else spare),
        "dirty": books.dirty,
        "wild": books.wild,
        "partner": FOOT_DOWN if partner.foot else FOOT_PLAYED if partner.has_played_foot else FOOT_PICKED_UP,
        "own-foot": you.has_played_foot,
        "permission": state.permission,
    }[fact]


def asked(question, state, cards, left):
    """The ruling, for a reader who says nothing until asked, and shows only the melds that the cards could go on."""
    top = state.pile[0] if question == "pile" else None
    given, shown, involved = {}, (), (*cards, *([top] if top else []))
    for _ in range(12):
        try:
            return QUESTIONS[question](Case(Facts(given, state.rules), cards, top, shown))
        except Unknown as unknown:
            if unknown.fact == "melds":
                has_wild = not WILDS.isdisjoint(involved)
                shown = tuple(meld for meld in state.team.melds if has_wild or meld.rank in map(RANK.get, involved))
            given[unknown.fact] = 0 if unknown.fact == "melds" else int(truth_about(unknown.fact, state, left))
    raise AssertionError(f"It goes on asking: {given}")


def played_out(state, ruling):
    for move in ruling.moves:
        state = play(state, move)
    return state


@each_house
def test_laying_down(house):
    for state, chance in tables(house, "lay"):
        hand = state.player.hand
        cards = tuple(chance.sample(hand, chance.randint(max(1, len(hand) - 2), len(hand))))
        state = state.with_hand(hand + ("9C",) * chance.choice((0, 2)))
        ruling = asked("lay", state, cards, len(state.player.hand) - len(cards))
        is_last = len(state.player.hand) - len(cards) < 2 and not state.player.foot
        if ruling is not LAST_CARDS and not (is_last and ruling.code == "threes-only-to-go-out"):
            could = any(laid(state, end) == Counter(cards) for end in reachable(state))
            assert ruling.allowed == could, (state.player, state.team, cards, ruling)


@each_house
def test_taking_the_pile(house):
    for state, _ in tables(house, "pile"):
        state = state._replace(phase="draw")
        could, ruling = can_take(state), rulings_on(state).take
        assert ruling.allowed == could, (state.player, state.team, state.pile, ruling)
        assert played_out(state, ruling).phase != "draw" or played_out(state, ruling).out or not could
        roomy = state.with_hand((*state.player.hand, "9C", "8C"))
        quick = asked("pile", roomy, state.player.hand, 2)
        assert quick.allowed == can_take(roomy), (state.player, state.team, state.pile, quick)


@each_house
def test_opening(house):
    for state, _ in tables(house, "open"):
        if state.has_opened:
            state = state._replace(teams=(state.team._replace(melds=()), state.teams[1]))
        ruling = rulings_on(state).open
        assert ruling.allowed == any(attempts(state, every_lay(state))), (state.player, state.number, ruling)
        assert (played_out(state, ruling).teams[0].melds != state.team.melds) == ruling.allowed


@each_house
def test_going_out(house):
    for state, _ in tables(house, "out"):
        if state.team.melds and (state.has_opened or state.rules.earned_by != "nothing"):
            state = state.with_player(Player(state.player.hand, (), state.player.has_played_foot))
            could, ruling = can_go_out(state), rulings_on(state).out
            assert ruling.allowed == could, (state.player, state.team, ruling)
            assert (played_out(state, ruling).players[0].hand == ()) == could
            quick = asked("out", state, state.player.hand, 0)
            assert quick.allowed == could, (state.player, state.team, quick)
