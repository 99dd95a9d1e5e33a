"""Taps become the move that the player means, and the coach describes it truly."""

from dataclasses import replace

import pytest

from handfoot.coach.slips import slip_in
from handfoot.coach.taps import Unclear, chosen_text, move_from_taps
from handfoot.engine.turn import play
from handfoot.houses import built_in, main_houses
from handfoot.lessons.example import read_move
from handfoot.lessons.positions import lesson_position
from handfoot.notation.moves import move_text
from handfoot.views.verdicts import move_verdicts, score_verdicts
from handfoot.wording.narration import narrate
from tests.support.positions import position


def table(house="reconciled", **position):
    return lesson_position({"drawn": True} | position, built_in(house).rules)


@pytest.mark.parametrize(
    ("tapped", "ours", "meant"),
    [
        ("KS KH KD QS QH JK", "", "meld KS KH KD, QS QH JK"),
        ("QS QH KS KH KD JK", "", "meld QS QH JK, KS KH KD"),
        ("KS KH KD JK QS QH QD", "", "meld KS KH KD JK, QS QH QD"),
        ("KS", "7 kings", "meld KS to K"),
        ("KS KH KD", "7 kings", "meld KS KH KD"),
        ("5H 6H 7H", "7 kings", "meld 5H 6H 7H"),
    ],
)
def test_wilds_go_where_they_were_tapped_or_else_where_they_are_needed(tapped, ours, meant):
    state = table(hand=f"{tapped} 4C", ours=ours)
    assert move_text(move_from_taps(state, "meld", tuple(tapped.split()))) == meant


def test_a_lone_wild_asks_for_a_meld():
    with pytest.raises(Unclear, match="tap the meld"):
        move_from_taps(table(hand="JK 4C", ours="KS KH KD"), "meld", ("JK",))


def test_taking_the_pile_with_an_untapped_pair_asks_for_it_and_refuses_nothing():
    with pytest.raises(Unclear, match="Tap two queens in your hand first"):
        move_from_taps(table(drawn=False, hand="QS QH 4C 9H", ours="AS AH AC", pile="QD 5C"), "take", ())


def test_tapping_a_meld_with_the_top_cards_pair_takes_the_pile():
    state = table(hand="KS KH 4C", ours="KS KH KD", pile="KC", drawn=False)
    assert move_text(move_from_taps(state, "meld", ("KS", "KH"), 0)) == "take KS KH to meld 1"


@pytest.mark.parametrize(
    ("house", "text"),
    [("reconciled", "60 points with the top card: enough to open."), ("social-club", "40 points: 10 short of 50.")],
)
def test_the_running_total_counts_the_top_card_only_where_the_house_does(house, text):
    assert chosen_text(table(house, hand="AS AH 4C", pile="AD", drawn=False), ("AS", "AH")) == text


@pytest.mark.parametrize(
    ("move", "remark"),
    [
        ("meld 2C to K", "That dirties your only clean book, and its bonus drops by 200."),
        ("discard 4C", "That leaves you holding a red 3, which costs 100 if you’re caught with it."),
        ("discard 3H", ""),
    ],
)
def test_slips(move, remark):
    state = table(hand="2C 3H 4C", ours="7 kings")
    move = read_move(move, state)
    assert slip_in(state, move, play(state, move)) == remark


def test_dirtying_a_bonus_book_loses_its_own_bonus():
    rules = replace(built_in("reconciled").rules, bonus_books=(0, 0, 0, 0, 1500, 0, 0, 0, 0, 0, 0, 0))
    state = position(rules, hand="2C 4C 9D", melds=["7 sevens", "7 kings"], drawn=True)
    move = read_move("meld 2C to 7", state)
    assert (
        slip_in(state, move, play(state, move)) == "That dirties your clean book of 7s, and its bonus drops by 1,200."
    )


def test_narration_tells_all_that_a_move_did():
    state = table(hand="KS", foot="4C 5C", ours="6 kings")
    move = read_move("meld KS", state)
    told = "You added a king to the kings, made a clean book of kings, and picked up the foot."
    assert narrate(state, move, play(state, move)) == told


def test_the_same_move_under_every_house():
    state = table(hand="KS KH 2C JK 4C", ours="AS AH AD")
    verdicts = move_verdicts(state, read_move("meld KS KH 2C JK", state), main_houses())
    assert [verdict.allowed for verdict in verdicts] == [True, True, False, True, True, False]


def test_the_same_table_scored_under_every_house():
    state = table("ten-thousand", ours="2S 2H JK; 7 kings", left="4C")
    totals = [verdict.score and verdict.score.total for verdict in score_verdicts(state, main_houses())]
    assert totals == [None, -545, None, None, 655, None]


@pytest.mark.parametrize(
    ("house", "tapped", "meant"),
    [
        ("reconciled", "QS QH KS KH KD JK", "meld QS QH, KS KH KD JK"),
        ("reconciled", "JK QS QH KS KH KD", "meld QS QH JK, KS KH KD"),
        ("social-club", "2S 2H JK KS KH 2C", "meld KS KH 2C, 2S 2H JK"),
        ("social-club", "2S 2H KS KH", "meld KS KH 2S 2H"),
    ],
)
def test_wilds_can_be_made_to_stay_where_they_were_tapped(house, tapped, meant):
    state = table(house, hand=f"{tapped} 4C")
    assert move_text(move_from_taps(state, "meld", tuple(tapped.split()), as_tapped=True)) == meant


def test_two_last_wilds_that_finish_two_books_go_down_together():
    state = table(hand="2C JK", foot="", ours="7 aces; 7 kings; 6 queens; 6 jacks; 3 nines")
    move = move_from_taps(state, "meld", ("JK",), 2)
    assert move_text(move) == "meld JK to meld 3, 2C to meld 4"
    assert play(state, move).out


def test_the_last_card_is_left_alone_unless_it_is_needed():
    ready = table(hand="2C JK", foot="", ours="7 aces; 7 kings; 6 queens; 6 jacks and a two")
    too_far = table(hand="2C JK", foot="", ours="7 aces; 7 kings; 6 queens; 5 jacks")
    for state in (ready, too_far):
        assert move_text(move_from_taps(state, "meld", ("JK",), 2)) == "meld JK to meld 3"
