"""The strategy page's figures are those of today's player, its words follow them, and the coach heeds them."""

import re
from math import sqrt

import pytest

from handfoot.coach.gentle import choose_gently
from handfoot.coach.player import choose_moves
from handfoot.coach.style import Style, style_for
from handfoot.houses import built_in, main_houses
from handfoot.site import strategy, trials
from handfoot.site.tips import EVERY_TIP
from handfoot.site.trials import DEALS, SAMPLE_DEALS, Result, deals_for, kept, leads_of, paired_lead, result_of, results

each_house = pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.id)


def test_each_habit_has_one_tip():
    assert sorted(tip.habit for tip in EVERY_TIP) == sorted(Style._fields)


@each_house
def test_the_figures_are_up_to_date(house):
    deals, style = deals_for(house.rules, SAMPLE_DEALS), style_for(house.rules)
    today = {habit: (is_on, leads_of(habit, deals)) for habit, is_on in style._asdict().items()}
    stored = {habit: (trial["coach"], trial["sample"]) for habit, trial in kept()[house.id].items()}
    assert stored == today, "The play has changed. Run `make strategy`."
    assert {result.deals for result in results()[house.id].values() if result.changed} == {DEALS}


@each_house
def test_the_coach_follows_every_tip_that_helps_and_none_that_hurts(house):
    verdicts = {habit: result.verdict for habit, result in results()[house.id].items()}
    wanted = {habit: verdict == "helps" for habit, verdict in verdicts.items() if verdict in ("helps", "hurts")}
    assert wanted
    assert wanted.items() <= style_for(house.rules)._asdict().items()


def test_swapping_the_players_reverses_a_lead_and_equal_players_have_none():
    for start in deals_for(built_in("reconciled").rules, 3):
        assert paired_lead(start, choose_moves, choose_moves) is None
        assert paired_lead(start, choose_moves, choose_gently) == -paired_lead(start, choose_gently, choose_moves)


def test_an_interval_is_that_of_the_mean_over_deals():
    """Half the deals give 100 and half nothing: the mean is 50, and so, nearly, is the standard deviation."""
    margin = round(1.96 * 50 / sqrt(99))
    assert result_of([100, None] * 50) == Result(50, 50 - margin, 50 + margin, 100, 50)


@pytest.mark.parametrize(
    ("result", "lead", "row", "overall"),
    [
        (Result(80, 40, 120, 9, 9), "Good advice.</b> It gains about 80", "Helps", "It helps under all six"),
        (Result(-80, -120, -40, 9, 9), "The folklore is wrong.</b> It loses about 80", "Hurts", "It hurts under all"),
        (Result(-9, -15, -3, 9, 9), "It hurts a little.</b> It loses about 9", "Hurts", "It hurts under all"),
        (Result(80, -5, 165, 9, 9), "Too close to call.", "Too close", "No rules show"),
        (Result(0, 0, 0, 9, 0), "It doesn’t come up.", "Doesn’t come up", "No rules show"),
    ],
)
def test_the_words_follow_the_figures(monkeypatch, result, lead, row, overall):
    everywhere = {house.id: dict.fromkeys(Style._fields, result) for house in main_houses()}
    monkeypatch.setattr(strategy, "results", lambda: everywhere)
    page = "".join(strategy.blocks(main_houses()))
    cells = len(EVERY_TIP) * len(main_houses())
    assert (page.count(lead), len(re.findall(f">{row}</td>", page)), page.count(overall)) == (
        cells,
        cells,
        len(EVERY_TIP),
    )


def test_a_tip_that_helps_here_and_hurts_there_depends_on_the_rules():
    assert strategy.overall([Result(80, 40, 120, 9, 9), Result(-80, -120, -40, 9, 9)]) == "It depends on the rules."


def test_an_unknown_house_is_named():
    with pytest.raises(SystemExit, match="no house called nowhere"):
        trials.main(["nowhere"])
