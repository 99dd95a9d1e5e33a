"""Whole games: totals, winners and what is exported."""

import csv
import io
import json

import pytest

from handfoot.houses import house_from_text
from handfoot.pad import page
from handfoot.pad.export import sheet_csv
from handfoot.pad.sheet import read_sheet
from tests.support.markup import elements
from tests.support.pad import VERSION_1, VERSION_1_TOTALS, finished, sheet

FOUR_ROUNDS = finished((100, 50), (100, 50), (100, 50), (100, 50))


def test_the_highest_total_wins_after_four_rounds():
    assert sheet(finished(*[(100, 50)] * 3)).winners == ()
    assert page.result_text(sheet(FOUR_ROUNDS)) == "Winner: We, with 400."


def test_a_tie_is_shared():
    game = sheet(finished(*[(100, 50, 100)] * 4) | {"teams": "3"})
    assert page.result_text(game) == "It’s a tie: Player 1 and Player 3, with 400."


def test_the_fifth_round_reopens_the_game_where_the_house_has_one():
    entries = FOUR_ROUNDS | {"extra_round": "yes"}
    assert (sheet(entries).winners, len(sheet(entries).rounds)) == ((), 5)
    assert sheet(entries, "twin-cities").winners == (0,)
    assert sheet(entries | finished(*[(100, 50)] * 4, (0, 205))).winners == (1,)


@pytest.mark.parametrize(
    ("last", "winners"), [((4995, 0), ()), ((5000, 0), (0,)), ((5000, 5000), ()), ((5000, 5005), (1,))]
)
def test_a_race_needs_the_target_and_a_lead(last, winners):
    assert sheet(finished((5000, 5000), last), "ten-thousand").winners == winners


def test_a_correction_reopens_a_race():
    game = sheet(finished((6000, 10), (4000, 10)) | {"round1.team1.melded_points": "600"}, "ten-thousand")
    assert (game.totals, game.winners, len(game.rounds)) == ((4600, 20), (), 3)


def test_a_correction_that_ends_a_race_sooner_keeps_the_later_rounds():
    game = sheet(finished((1000, 10), (500, 10)) | {"round1.team1.melded_points": "10000"}, "ten-thousand")
    assert (game.totals, game.winners, len(game.rounds)) == ((10500, 20), (0,), 2)


def test_nobody_wins_while_a_round_cannot_be_read():
    assert sheet(FOUR_ROUNDS | {"round2.team2.melded_points": "lots"}).winners == ()


def test_in_a_race_each_team_has_its_own_minimum():
    game = sheet(finished((2495, 2500)), "ten-thousand")
    (strip,) = elements(f"<p class='strip'>{page.needs(game, game.rounds[-1])}</p>", "strip")
    assert strip.text == "To open: We 50. They 90. To go out: 1 clean book."


@pytest.mark.parametrize(
    ("name", "cell"),
    [*((name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "＝1")), ("\t=1", "'=1"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_a_name_in_the_csv_stays_text(name, cell):
    entries = finished((0, 5)) | {"team1.name": name, "round1.team1.left_points": "40"}
    _, row, _ = csv.reader(io.StringIO(sheet_csv(sheet(entries), "=House")))
    assert row[:5] == ["'=House", "1", cell, "-40", "-40"]


def test_a_version_1_game_keeps_its_totals():
    (game,) = json.loads(VERSION_1.read_text(encoding="utf-8"))["games"]
    assert read_sheet(game["entries"], house_from_text(game["house"]["rules"]).rules).totals == VERSION_1_TOTALS
