"""The review picks what mattered, from what the player could see, and its estimates hold up in play."""

import random
from math import sqrt
from statistics import fmean, stdev

import pytest

from handfoot import read_move
from handfoot.coach.faults import why_it_cost
from handfoot.coach.lines import Line
from handfoot.coach.player import choose_moves
from handfoot.coach.review import review
from handfoot.coach.selfplay import play_round
from handfoot.engine.scoring import score_round
from handfoot.engine.turn import play
from handfoot.houses import main_houses
from tests.support.computer_play import best, careless_round, positions, with_hidden_cards_shuffled
from tests.support.positions import BOOKS, position
from tests.support.random_houses import random_house

HOUSES = [*main_houses(), *map(random_house, range(20))]


def moments(state, *texts):
    line = Line((state,), ())
    for text in texts:
        line = line.after(read_move(text, line.states[-1]))
    return review(*line)


@pytest.mark.parametrize(
    ("table", "moves", "kind"),
    [
        ({"hand": "3 aces, 4C 6D 9S"}, ["discard 4C"], "missed-opening"),
        ({"hand": "KS 4C 6D 9S", "melds": ["6 kings"]}, ["discard 4C"], "missed-book"),
        ({"hand": "KS 4C 6D 9S", "melds": ["6 kings"]}, ["meld KS", "discard 4C"], "good-book"),
        ({"hand": "2S 4C 6D 9S", "melds": ["7 kings"]}, ["meld 2S to K", "discard 4C"], "poor-wild"),
        ({"hand": "2S 4C 6D 9S", "melds": ["6 kings"]}, ["discard 4C"], "good-wild"),
        ({"hand": "JK 4C 6D 9S"}, ["discard JK"], "poor-discard"),
        ({"hand": "3H 4C 6D 9S"}, ["discard 4C"], "poor-discard"),
        ({"hand": "KS 4C", "melds": ["3 kings"]}, ["discard 4C"], "missed-stack"),
        ({"hand": "KS 4C", "foot": "", "melds": BOOKS}, ["discard 4C"], "missed-out"),
        ({"hand": "KS 4C", "foot": "", "melds": BOOKS}, ["meld KS to K", "discard 4C"], "good-out"),
    ],
)
def test_it_names_the_decision(table, moves, kind):
    [moment] = moments(position(**table, drawn=True), *moves)
    assert moment.kind == kind
    assert (moment.points > 0) == kind.startswith("good")


@pytest.mark.parametrize(
    ("hand", "melds", "moves", "why"),
    [
        ("2S 4C 6D 9S", [], ["discard 2S"], "Keep your wilds"),
        ("3H 4C 6D 9S", [], ["discard 4C"], "You kept a red 3, which costs"),
        ("4C 4D 6D 9S", [], ["discard 4C"], "That broke up your 4s"),
        ("2S 4C 6D 9S", ["7 kings"], ["meld 2S to K", "discard 4C"], "your kings can’t be a clean book"),
        ("KS 4C 6D 9S", ["6 kings"], ["discard 4C"], "no bonus until it’s a book"),
    ],
)
def test_it_says_why_a_play_was_costly(hand, melds, moves, why):
    [moment] = moments(position(hand=hand, melds=melds, drawn=True), *moves)
    assert why in why_it_cost(moment)


@pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.name)
def test_every_fault_has_a_short_reason(house):
    faults = [each for seed in range(2) for each in review(*careless_round(house.rules, seed)) if each.points < 0]
    assert faults
    assert all(20 < len(why_it_cost(fault)) < 70 for fault in faults)


def test_a_pile_is_a_decision_of_its_own():
    state = position(hand="KS KH 4C 6D 9S JC", melds=["4 kings"], pile="KD 5C 5D 8H 8S", stock="QS 7D")
    assert [moment.kind for moment in moments(state, "draw")] == ["missed-pile"]
    assert [moment.kind for moment in moments(state, "take KS KH")] == ["good-pile"]


def test_dirtying_a_book_costs_at_least_its_bonus_and_more_than_a_poor_discard():
    """A clean book is 500 and a dirty one 300."""
    state = position(hand="2S 3H 4C 6D 9S", melds=["7 kings"], drawn=True)
    [wild], [discard] = moments(state, "meld 2S to K", "discard 3H"), moments(state, "discard 4C")
    assert wild.points < -200 < discard.points < 0


def test_a_slip_is_shown_from_the_move_where_it_was_made():
    state = position(hand="KS 3H 4C 6D 9S", melds=["6 kings"], drawn=True)
    [moment] = moments(state, "meld KS", "discard 4C")
    assert (moment.at, moment.kind) == (1, "poor-discard")


def test_going_out_to_lose_the_game_is_a_fault_and_staying_in_is_not():
    state = position(hand="KS 4C", foot="", teams=[{"melds": BOOKS}, {"score": 9000}], round=4, drawn=True)
    assert [moment.kind for moment in moments(state, "meld KS to K", "discard 4C")] == ["early-out"]
    assert all(moment.points >= 0 for moment in moments(state, "discard 4C"))


@pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.name)
def test_there_are_three_and_none_depends_on_a_hidden_card(house):
    found = review(*careless_round(house.rules, 1))
    assert len({moment.at for moment in found}) == 3
    for moment in found:
        line = Line((with_hidden_cards_shuffled(moment.played.states[0], random.Random(0)),), ())
        for move in moment.played.moves:
            line = line.after(move)
        [again] = review(*line)
        assert (again.kind, again.points) == (moment.kind, moment.points)


@pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.name)
def test_the_coach_finds_no_fault_with_its_own_play(house):
    states = list(positions(house.rules, seed=2))
    found = review([*states, play(states[-1], best(states[-1]))], list(map(best, states)))
    assert [moment.kind.startswith("good") for moment in found] == [True] * 3


def lead_from(state):
    ours, theirs = score_round(play_round(state, [choose_moves]).end)
    return ours.total - theirs.total


def faults_played_out(deals):
    """Return each fault's estimated cost, with its real cost when the coach finishes the round from both plays."""
    rounds = (careless_round(house.rules, seed) for house in main_houses() for seed in range(deals))
    faults = (moment for played in rounds for moment in review(*played) if moment.points < 0)
    return [(-each.points, lead_from(each.best.states[-1]) - lead_from(each.played.states[-1])) for each in faults]


def test_the_faults_that_it_picks_really_cost_points():
    estimated, real = zip(*faults_played_out(30), strict=True)
    margin = 1.96 * stdev(real) / sqrt(len(real))
    assert fmean(real) - margin > 0
    assert 0.5 < fmean(real) / fmean(estimated) < 2
