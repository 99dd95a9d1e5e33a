"""Hints, warnings and the review are true of the position, and give away no hidden card."""

import random
from dataclasses import replace

import pytest

from handfoot import read_move
from handfoot.coach.hints import reason_for
from handfoot.coach.review import review
from handfoot.coach.slips import slip_in
from handfoot.engine.turn import play
from handfoot.houses import all_built_in, built_in
from tests.support.computer_play import best, positions, with_hidden_cards_shuffled
from tests.support.positions import BOOKS, position
from tests.support.sheets import SHEETS


@pytest.mark.parametrize(
    ("hand", "melds", "words"),
    [
        ("3 kings, 3 queens, 4C 9D", [], "They come to 60, and you need 50 to open"),
        ("KS 4C 9D", ["4 kings"], "Meld a king. Then your kings will be two cards from a book."),
        ("KS 4C 9D", ["6 kings"], "That makes a clean book of kings"),
        ("JK 4C 6D 8S", ["5 9s, 1 deuce"], "Meld a joker on your 9s. That makes a dirty book of 9s."),
        ("2C 4C 9D", ["6 kings"], "Keep the 2 off your kings. They’re one card from a clean book."),
        ("KS 4C", ["4 kings"], "one discard gets you into your foot"),
        ("3H 4C 9D", [], "Discard the red 3. It costs"),
        ("4C 4D 9C 9D", [], "your 4s are your smallest set"),
    ],
)
def test_a_hint_gives_its_reason(hand, melds, words):
    state = position(hand=hand, melds=melds, drawn=True)
    assert words in reason_for(state, best(state))


@pytest.mark.parametrize("house", [*all_built_in(), *SHEETS.values()], ids=lambda house: house.name)
def test_advice_does_not_depend_on_hidden_cards(house):
    def advice(state):
        move = best(state)
        return reason_for(state, move), slip_in(state, move, play(state, move))

    chance = random.Random(0)
    for state in positions(house.rules, seed=1):
        assert advice(state) == advice(with_hidden_cards_shuffled(state, chance))


def test_going_out_is_no_slip_though_the_turn_passes_to_a_team_with_a_dirty_book():
    state = position(
        replace(built_in("reconciled").rules, last_turns=True),
        hand="KS",
        foot="",
        others=[{}, {"hand": "5C 6C", "foot": ""}],
        teams=[{"melds": BOOKS}, {"melds": ["5 fours, 2 deuces"]}],
        drawn=True,
    )
    move = read_move("meld KS to K", state)
    assert not slip_in(state, move, play(state, move))


def moments(state, *texts):
    states, moves = [state], []
    for text in texts:
        moves.append(read_move(text, states[-1]))
        states.append(play(states[-1], moves[-1]))
    return review(states, moves)


def test_the_review_finds_a_missed_opening():
    [moment] = moments(position(hand="3 aces, 4C", stock="6D 9S"), "draw", "discard 4C")
    assert (moment.title, moment.turn) == ("You could have opened", 1)
    assert "three aces" in moment.text


def test_the_review_holds_praise_as_well_as_faults():
    state = position(hand="KS KH JK 3H 4C 6D", melds=["6 kings"], pile="KD 5C 5D 8H 8S QC QD", stock="9S JD")
    found = moments(state, "draw", "meld KS", "meld KH to K", "discard 4C")
    titles = {moment.title for moment in found}
    assert titles == {"An expensive discard", "The pile was worth picking up", "Well played"}
