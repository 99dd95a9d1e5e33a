"""What a record's keys mean, and what is filled in when they are left out."""

import pytest

from handfoot import load_record
from handfoot.records.report import replay_json
from tests.support.positions import position, record


def test_the_defaults():
    state = record(moves=[]).position()
    assert record(moves=[]).house.id == "reconciled"
    assert (state.number, state.to_move, state.phase, state.pile, len(state.teams)) == (1, 0, "draw", (), 2)
    assert [(len(player.hand), len(player.foot)) for player in state.players] == [(11, 11)] * 4


def test_named_cards_lie_top_first_and_the_rest_follow():
    state = position("twin-cities", hand="AS AH", stock="4D 6C", pile="7H 4S")
    assert (state.stock[:2], state.pile, state.player.hand) == (("4D", "6C"), ("7H", "4S"), ("AS", "AH"))
    held = [card for player in state.players for card in player.hand + player.foot]
    assert sorted([*held, *state.stock, *state.pile]) == sorted(state.rules.all_cards(4))


def test_the_seed_shuffles_the_unnamed_cards():
    assert position() == position(seed=0)
    assert position().stock != position(seed=1).stock


def test_an_empty_foot_has_been_played_from():
    assert position(hand="KS", foot="").player == (("KS",), (), True, ())
    assert position(hand="KS", foot="QS").player == (("KS",), ("QS",), False, ())


def test_an_empty_hand_means_that_the_foot_has_just_been_picked_up():
    assert position(hand="", foot="QS").player == (("QS",), (), False, ())


@pytest.mark.parametrize(
    ("table", "seats", "teams"),
    [
        ({"players": [{}] * 2}, 4, 2),
        ({"seats": 2}, 2, 2),
        ({"teams": [{}] * 3}, 3, 3),
        ({"players": [{}] * 5}, 5, 5),
        ({"players": [{}] * 6}, 6, 2),
        ({"rules": "ten-thousand", "seats": 6}, 6, 3),
        ({"rules": "game-night", "sides": 4}, 4, 4),
    ],
)
def test_the_table_that_is_meant(table, seats, teams):
    state = record(**table).position()
    assert (len(state.players), len(state.teams)) == (seats, teams)


def test_a_record_may_start_in_the_middle_of_any_seats_turn():
    state = position(to_move=3, drawn=True)
    assert (state.to_move, state.phase) == (2, "play")


def test_cards_may_be_a_list_and_numbers_may_be_quoted():
    state = position(hand=["KS", "two aces"], teams=[{"score": "2,500"}], round=2.0)
    assert (len(state.player.hand), state.team.score, state.number) == (3, 2500, 2)


def test_a_house_file_is_found_beside_the_record(tmp_path):
    (tmp_path / "ours.toml").write_text("clean_book_bonus = 900")
    (tmp_path / "round.toml").write_text('rules = "ours.toml"\n[[teams]]\nmelds = ["7 kings"]')
    assert [score.total for score in load_record(tmp_path / "round.toml").score()] == [970, 0]


def test_a_replay_stops_at_the_refused_move():
    moves = ["draw", "meld KS KH KD", "discard 4D"]
    answer = replay_json(record(stock="4D 6C", players=[{"hand": "KS KH KD"}], moves=moves).replay())
    message = "These come to 30. You need 50 to open in round 1."
    assert answer["refused"] == {"move": 2, "rule": "opening-minimum", "message": message}
    assert (answer["round_over"], answer["to_move"], len(answer["players"])) == (False, 1, 4)
    assert answer["players"][0]["hand"] == ["KS", "KH", "KD", "4D", "6C"]
    assert [team["total"] for team in answer["teams"]] == [0, 0]
