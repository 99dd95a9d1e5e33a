"""The computer player sees only its seat, plays sensibly, and never breaks a rule."""

import random
from itertools import islice
from pathlib import Path

import pytest

from handfoot import coach
from handfoot.coach.selfplay import LEVELS, rounds_played, summary
from handfoot.engine.moves import Discard, Draw, Take
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.houses import built_in, main_houses
from tests.support.computer_play import best, positions, with_hidden_cards_shuffled
from tests.support.positions import BOOKS, position
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

each_house = pytest.mark.parametrize("house", [*main_houses(), *SHEETS.values()], ids=lambda house: house.name)


def after_turn(state):
    while state.to_move == 0 and not state.is_over:
        state = play(state, best(state))
    return state


@each_house
def test_shuffling_hidden_cards_never_changes_a_move(house):
    chance = random.Random(0)
    for state in positions(house.rules):
        shuffled = with_hidden_cards_shuffled(state, chance)
        for player in LEVELS.values():
            assert player(view_from(shuffled, state.to_move)) == player(view_from(state, state.to_move))


def test_it_cannot_tell_which_house_it_is_in():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    assert "handfoot.houses" not in source
    for house in main_houses():
        for name in (house.id, house.name):
            assert name not in source
            assert name not in repr(view_from(position(house.rules), 0))


def test_it_opens_with_several_melds_when_no_one_is_enough():
    state = after_turn(position(hand="3 kings, 3 queens, 4C 6D 9S", drawn=True))
    assert sorted(meld.rank for meld in state.teams[0].melds) == ["K", "Q"]


def test_it_takes_a_pile_that_pays():
    table = {"hand": "KS KH 4C 6D 9S JC", "melds": ["4 kings"]}
    assert isinstance(best(position(**table, pile="KD 5C 5D 8H 8S QC QD")), Take)
    assert best(position(**table, pile="AD 5C 5D 8H 8S QC QD")) == Draw()


@pytest.mark.parametrize("kings", [6, 7])
def test_it_keeps_wilds_off_the_clean_book_that_it_needs(kings):
    state = after_turn(position(hand="JK 2C 4C 6D 9S", melds=[f"{kings} kings"], drawn=True))
    assert state.teams[0].melds[0].wilds == 0


def test_it_sheds_a_red_three_before_a_black_one():
    assert best(position(hand="3S 3H 4C 9D", drawn=True)) == Discard("3H")


@pytest.mark.parametrize(("theirs", "goes_out"), [(0, True), (9000, False)])
def test_in_the_last_round_it_goes_out_only_to_win(theirs, goes_out):
    state = position(
        hand="KS KH 4C",
        foot="",
        others=[{}, {"hand": "5C 6C", "foot": ""}],
        teams=[{"melds": BOOKS}, {"score": theirs}],
        round=built_in("reconciled").rules.rounds,
        drawn=True,
    )
    assert bool(after_turn(state).out) == goes_out


def check_self_play(rules, seats, seed):
    for level, player in LEVELS.items():
        counts = summary(islice(rounds_played(rules, seats, seed, player), 2))
        assert (counts["refused"], counts["unfinished"]) == (0, 0), f"{level}, {seats} seats"


@each_house
def test_no_refused_move_or_endless_round_at_any_table(house):
    for seats in house.rules.table_sizes:
        check_self_play(house.rules, seats, seed=seats)


@pytest.mark.parametrize("seed", range(25))
def test_no_refused_move_or_endless_round_in_an_odd_house(seed):
    rules = random_house(seed).rules
    check_self_play(rules, random.Random(seed).choice(rules.table_sizes), seed)
