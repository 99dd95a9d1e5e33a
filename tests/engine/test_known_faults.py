"""Faults that other Hand and Foot and Canasta programs have shipped."""

from dataclasses import FrozenInstanceError, replace

import pytest

from handfoot import score_round
from tests.support.positions import BOOKS, after, position, record, refusal


def test_a_turn_is_never_stuck_on_one_card_or_none():
    state = position(hand="4 kings", foot="", melds=["3 kings", "3 aces"], drawn=True)
    assert refusal(state, "meld 3 kings").rule == "keep-two-cards"
    assert refusal(state, "meld 4 kings").rule == "going-out"
    assert after(state, "meld 2 kings", "discard K").to_move == 1


def test_an_opening_may_be_several_melds():
    state = after(position(hand="3 kings 3 fours 3 fives 9C", drawn=True), "meld 3 kings, 3 fours, 3 fives")
    assert [meld.rank for meld in state.team.melds] == ["K", "4", "5"]


def test_one_wild_is_not_counted_twice():
    state = position(hand="4S 4H 5S 5H 2C 9C", drawn=True)
    assert "only one 2" in refusal(state, "meld 4S 4H 2C, 5S 5H 2C").message


def test_a_pick_up_does_not_strand_the_player():
    state = position(hand="7S 7D", foot="", pile="7H 4S", melds=["3 aces"])
    assert refusal(state, "take 7S 7D").rule == "keep-two-cards"
    assert refusal(position(hand="7S 7D 9C", pile="7H 4S"), "take 7S 7D").rule == "opening-minimum"


def test_a_draw_cannot_be_swapped_or_tried_again_after_seeing_the_cards():
    state = position(hand="7S 7D 9C", pile="7H 4S 5S 6S", melds=["3 aces"])
    assert refusal(state, "draw", "take 7S 7D").rule == "turn"
    for start in (state, state._replace(stock=())):  # stepping back over a reshuffle gains nothing either
        assert after(start, "draw") == after(start, "draw")


def test_a_refused_take_gives_away_no_buried_card():
    def message(buried):
        return refusal(position(hand="7S 7D 9C", pile=f"7H {buried}"), "take 7S 7D").message

    assert message("JK JK") == message("4S 5S")


def test_a_round_ends_even_if_the_pile_is_only_passed_round():
    state = position("twin-cities", pile="7H", teams=[{"melds": ["3 aces"]}, {"melds": ["3 kings"]}])
    assert refusal(state, *["take", "discard 7H"] * 4, "take").rule == "stalled-pile"


@pytest.mark.parametrize("house", ["reconciled", "ten-thousand", "foot-and-hand"])
def test_a_round_ends_even_if_nobody_melds(house):
    state = position(house)
    for _ in range(1000):
        state = after(state, "draw")
        if state.is_over:
            break
        state = after(state, f"discard {state.player.hand[0]}")
    assert (state.is_over, state.out) == (True, None)


def test_red_threes_in_the_foot_are_laid_only_once_it_is_played():
    partner = {"hand": "4C", "foot": ""}
    state = position(
        "social-club", hand="AS", foot="3H 3D 9C", others=[{}, partner], stock="KS QS", melds=["3 aces"], drawn=True
    )
    assert state.team.laid_threes == ()
    assert score_round(state)[0].total == 60 - 20 - 200 - 10 - 5
    state = after(state, "meld AS")
    assert (state.team.laid_threes, state.player.hand) == (("3H", "3D"), ("9C", "KS", "QS"))


def test_a_wild_book_is_not_scored_as_dirty():
    score = record(rules="social-club", teams=[{"melds": ["7 deuces"]}]).score()[0]
    assert [(line.label, line.points) for line in score.lines] == [("1 wild book", 1500), ("Cards on the table", 140)]


def test_unfinished_melds_do_not_let_a_team_go_out():
    state = position(hand="4C", foot="", melds=["6 kings", *BOOKS[1:]], drawn=True)
    assert refusal(state, "discard 4C").rule == "going-out"


def test_a_refused_move_moves_no_card():
    replay = record(players=[{"hand": "3 aces KS KH"}], moves=["draw", "meld 3 aces, KS KH", "discard KS"]).replay()
    assert replay.refusal.rule == "melds"
    assert replay.end == after(replay.states[0], "draw")


def test_editing_the_rules_does_not_rescore_an_old_round():
    old = position(melds=["7 kings"])
    before = score_round(old)
    with pytest.raises(FrozenInstanceError):
        old.rules.clean_book_bonus = 900
    edited = replace(old.rules, clean_book_bonus=900)
    assert score_round(old._replace(rules=edited))[0].total == before[0].total + 400
    assert score_round(old) == before
