"""Hints, warnings and the review are true of the position, and give away no hidden card."""

import random
from dataclasses import replace

import pytest

from handfoot import read_move
from handfoot.coach.hints import reason_for
from handfoot.coach.slips import slip_in
from handfoot.engine.turn import play
from handfoot.houses import built_in, main_houses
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
        ("KS KH 4C 6D 9S", ["3 kings"], "Hold your two kings, to pick up the pile if another is discarded."),
        ("KS KH 2C JK 4C 6D 9S", [], "You could open now by using wilds"),
        ("4S 4H 4D 6D 9S", [], "Your melds would come to 15, and you need 50 to open."),
        ("3H 4C 9D", [], "Discard the red 3. It costs"),
        ("4C 4D 9C 9D", [], "no set smaller than your 4s"),
    ],
)
def test_a_hint_gives_its_reason(hand, melds, words):
    state = position(hand=hand, melds=melds, drawn=True)
    assert words in reason_for(state, best(state))


@pytest.mark.parametrize("house", [*main_houses(), *SHEETS.values()], ids=lambda house: house.name)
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


def test_pairs_go_on_finished_books_and_are_not_held():
    melds = ["7 7s", "7 9s", "5 kings, 2 deuces", "5 queens, 2 deuces"]
    state = position(hand="7S 7H 9S 9H 4C 6D JS", foot="", melds=melds, drawn=True)
    assert "Meld two 7s and two 9s." in reason_for(state, best(state))


@pytest.mark.parametrize(
    ("hand", "melds", "more", "words"),
    [
        ("KS 4C", ["4 kings"], {}, "You can’t go out yet, so you need one card to discard and one to keep."),
        ("KS 4C", BOOKS, {"round": 4}, "would probably end the game with you behind"),
    ],
)
def test_a_hint_in_the_foot_says_why_a_card_that_fits_is_kept(hand, melds, more, words):
    state = position(hand=hand, foot="", teams=[{"melds": melds}, {"score": 9000}], drawn=True, **more)
    assert words in reason_for(state, best(state))


def test_a_hint_says_when_it_is_time_to_unload():
    close = {"others": [{"hand": "5C 6C", "foot": ""}], "teams": [{"melds": ["3 kings"]}, {"melds": BOOKS}]}
    state = position(hand="KS KH 4C 6D 9S", drawn=True, **close)
    assert reason_for(state, best(state)).startswith("Meld two kings. The other side is close to going out")
