"""Whole games: totals, leaders and winners, as both the page and the engine find them."""

import json

import pytest

from handfoot.houses import house_from_text
from handfoot.pad.sheet import read_sheet
from tests.support.pad import VERSION_1, VERSION_1_TOTALS, finished, one_round, page_sheet, sheet

FOUR_ROUNDS = finished((100, 50), (100, 50), (100, 50), (100, 50))


def outcome(entries, house="reconciled"):
    """The totals, the winners and how many rounds are on the sheet."""
    page, engine = page_sheet(entries, house), sheet(entries, house)
    found = page.totals, page.winners, len(page.rounds)
    assert found == (list(engine.totals), list(engine.winners), len(engine.rounds))
    return found


@pytest.mark.parametrize(
    ("entries", "headline"),
    [
        (finished(*[(100, 50)] * 3), "In the lead: We, by 150."),
        (finished((100, 100)), "Tied for the lead: We and They."),
        (FOUR_ROUNDS, "Winner: We, with 400."),
        (finished(*[(100, 50, 100)] * 4) | {"teams": "3"}, "It’s a tie: Player 1 and Player 3, with 400."),
        (finished((100, 50), (10, 70)) | {"ended_after": "2"}, "Winner: They, with 120."),
        (
            FOUR_ROUNDS | {"extra_round": "yes"} | one_round({}, {"melded_points": 900}, number=5),
            "Winner after 4 rounds: We, with 400.",
        ),
    ],
)
def test_who_leads_or_has_won(entries, headline):
    assert page_sheet(entries).headline == headline


def test_the_fifth_round_reopens_the_game_where_the_house_has_one():
    entries = FOUR_ROUNDS | {"extra_round": "yes"}
    assert outcome(entries) == ([400, 200], [], 5)
    assert outcome(entries, "twin-cities") == ([400, 200], [0], 4)
    assert outcome(entries | finished(*[(100, 50)] * 4, (0, 205))) == ([400, 405], [1], 5)


def test_a_game_that_ends_early_leaves_out_the_unfinished_round():
    entries = finished((100, 50)) | one_round({}, {"melded_points": 900}, number=2) | {"ended_after": "1"}
    assert outcome(entries) == outcome(entries, "ten-thousand") == ([100, 50], [0], 1)


@pytest.mark.parametrize(
    ("last", "winners"), [((4995, 0), []), ((5000, 0), [0]), ((5000, 5000), []), ((5000, 5005), [1])]
)
def test_a_race_needs_the_target_and_a_lead(last, winners):
    assert outcome(finished((5000, 5000), last), "ten-thousand")[1] == winners


def test_a_correction_reopens_a_race():
    entries = finished((6000, 10), (4000, 10)) | {"round1.team1.melded_points": "600"}
    assert outcome(entries, "ten-thousand") == ([4600, 20], [], 3)


def test_a_correction_that_ends_a_race_sooner_keeps_the_later_rounds():
    entries = finished((1000, 10), (500, 10)) | {"round1.team1.melded_points": "10000"}
    assert outcome(entries, "ten-thousand") == ([10500, 20], [0], 2)


def test_nobody_wins_while_a_round_cannot_be_read():
    entries = FOUR_ROUNDS | {"round2.team2.melded_points": "lots"}
    assert (sheet(entries).winners, page_sheet(entries).winners) == ((), [])


def test_in_a_race_each_team_has_its_own_minimum():
    assert page_sheet(finished((2495, 2500)), "ten-thousand").rounds[-1].minimums == [50, 90]


def test_eight_players_are_scored():
    scores = (10, 20, 30, 40, 50, 60, 80, 70)
    assert outcome(finished(*[scores] * 4) | {"teams": "8"}) == ([4 * score for score in scores], [6], 4)


def test_the_deal_moves_on_from_the_side_that_had_it_first():
    rounds = page_sheet(finished((5, 5, 5), (5, 5, 5)) | {"teams": "3", "first": "3"}, "twin-cities").rounds
    assert [played.turns for played in rounds] == [{"Deal": f"Player {n}"} for n in (3, 1, 2)]


def test_a_version_1_game_keeps_its_totals():
    (game,) = json.loads(VERSION_1.read_text(encoding="utf-8"))["games"]
    house = house_from_text(game["house"]["rules"])
    assert read_sheet(game["entries"], house.rules).totals == VERSION_1_TOTALS
    assert page_sheet(game["entries"], house).totals == list(VERSION_1_TOTALS)
