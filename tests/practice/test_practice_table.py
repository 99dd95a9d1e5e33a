"""The practice table's requests: undo, records, asking, and what is said."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from handfoot import read_record
from handfoot.engine.game import new_game as dealt
from handfoot.engine.scoring import score_round
from handfoot.houses import built_in, main_houses
from handfoot.practice.partner import partners_answer, partners_words
from handfoot.practice.table import table_of
from handfoot.wording.seats import seat_name
from tests.support.positions import BOOKS, position
from tests.support.practice import ask, finished, following_hints, new_game
from tests.support.sheets import SHEETS

RECONCILED = built_in("reconciled")
HOUSES = [*main_houses(), *(SHEETS[name] for name in ("three-stacks", "partnership", "earned-foot"))]
each_house = pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.name)


@each_house
def test_undo_never_passes_newly_seen_cards(house):
    offered = [table_of(game) for game, reply in following_hints(new_game(house)) if reply["mayUndo"]]
    assert offered
    for table in offered:
        before, now = table.states[-2:]
        assert before.to_move == now.to_move == 0
        assert (before.stock, before.pile, before.players[0].foot) == (now.stock, now.pile, now.players[0].foot)
        assert before.players[0].knee == now.players[0].knee
        assert Counter(now.player.hand) < Counter(before.player.hand)


@each_house
def test_a_record_replays_to_the_same_end(house):
    game = finished(new_game(house, seats=house.rules.table_sizes[-1], round=2))
    text = ask("share", game)["record"]
    replay, end = read_record(text).replay(), table_of(game).now
    assert not replay.refusal
    assert (replay.end.is_over, replay.end.teams, score_round(replay.end)) == (True, end.teams, score_round(end))
    assert "round 2" in ask("watch", text=text)


def test_the_table_can_be_tapped_only_in_the_readers_turn():
    for _, reply in following_hints(new_game(RECONCILED)):
        buttons = re.findall("<button[^>]*>", reply["board"])
        assert any(" disabled" not in button for button in buttons) == (reply["turn"] == "yours")


def test_a_whole_game_reaches_a_winner():
    game = new_game(RECONCILED, isWholeGame=True, level="gentle")
    while (ending := ask("ending", finished(game)))["goesOn"]:
        game |= {"round": game["round"] + 1, "scores": ending["totals"]}
    assert game["round"] == RECONCILED.rules.rounds
    assert "The game is over" in ending["frames"][-1]["say"]


def test_the_table_says_what_it_takes_to_open():
    game = new_game(RECONCILED)
    assert "to open" in ask("show", game)["board"]


def test_a_whole_game_shows_its_running_totals():
    game = new_game(RECONCILED, round=2, scores=[2450, 1980], isWholeGame=True)
    assert re.findall(r"<b>(.*?)</b>", ask("show", game)["totals"]) == ["2,450", "1,980"]
    assert ask("show", game | {"isWholeGame": False})["totals"] == ""
    game = finished(game)
    ours = score_round(table_of(game).now)[0].total
    sheet = ask("ending", game)["frames"][-1]["board"]
    assert f"<td>2,450</td><td>{ours:,}</td><td>{2450 + ours:,}</td>" in sheet


@pytest.mark.parametrize(
    "text", ["", "Dear Pat,", '{"version": 1}', "%PDF-1.7\0", 'name = "Ours"\ndecks = 6', "moves = ["]
)
def test_a_file_that_is_no_round_is_explained_in_plain_words(text):
    assert "isn’t a round" in str(ask("watch", text=text)["error"])


def test_a_turn_begins_with_what_each_of_the_others_did_even_after_a_reload():
    steps = following_hints(new_game(RECONCILED))
    game, reply = [(game, reply) for game, reply in steps if "Your turn" in reply["say"]][1]
    assert all(name in reply["say"] for name in ("Left", "Partner", "Right"))
    assert ask("show", game)["say"] == reply["say"]


@pytest.mark.parametrize("damage", [{"moves": ["discard 4C"]}, {"scores": [1]}, {"seats": 1}, {"round": 99}])
def test_a_game_that_cannot_be_is_explained(damage):
    assert ask("show", new_game(RECONCILED, **damage))["error"]


@pytest.mark.parametrize(
    ("partner", "number", "theirs", "words"),
    [
        ({"hand": "5C 6C", "foot": ""}, 1, 0, "Yes"),
        ({"hand": "5C 6C", "foot": ""}, 4, 9000, "end the game with us behind"),
        ({"hand": "5C 6C 7C 5D"}, 1, 0, "Yes"),
    ],
)
def test_the_partner_answers_with_a_reason(partner, number, theirs, words):
    opponent = {"hand": "5 jacks", "foot": ""}
    state = position(
        replace(RECONCILED.rules, permission_needed=True),
        hand="KS 4C",
        foot="",
        others=[opponent, partner, opponent],
        teams=[{"melds": BOOKS}, {"score": theirs}],
        round=number,
        drawn=True,
    )
    assert words in partners_words(state, partners_answer(state))


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        (2, "Opponent"),
        (3, "Left, Right"),
        (4, "Left, Partner, Right"),
        (5, "Left, Far left, Far right, Right"),
        (6, "Left, Left partner, Across, Right partner, Right"),
    ],
)
def test_seats_are_named_by_where_they_sit(seats, names):
    state = dealt(RECONCILED.rules, players=seats, seed=0).round
    assert ", ".join(seat_name(state, seat) for seat in range(1, seats)) == names
