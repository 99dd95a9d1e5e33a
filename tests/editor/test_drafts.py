"""What a family types is what it plays, and what it leaves alone stays inherited."""

import pytest

from handfoot.editor import live
from handfoot.editor.linked import implied_by, value_of
from handfoot.engine.rules import Rules
from handfoot.houses import HOUSE_IDS, built_in, house_from_text
from handfoot.houses.file import compact_toml
from handfoot.subjects.rulebook import OPTIONS
from tests.support.random_houses import random_house
from tests.support.release import stored


def checked(source, typed=None):
    draft = live.start(source)
    return live.check({"base": draft["base"], "fields": draft["fields"] | (typed or {})})


def made(source, typed=None):
    return house_from_text(checked(source, typed)["house"]["rules"])


TEN_THOUSAND = {"base": "ten-thousand"}


@pytest.mark.parametrize("base", HOUSE_IDS)
def test_from_any_base_a_figure_is_played_as_typed(base):
    typed = {"red_three_penalty": "450", "opening_scores.by": "round", "opening_minimums": "60, 95"}
    rules = made({"base": base}, typed).rules
    assert rules.cost["3H"] == 450
    assert [rules.opening_minimum(number, 9000) for number in (1, 2)] == [60, 95]


def test_a_family_can_still_ask_for_a_red_three_to_count_as_a_card_too():
    typed = {"red_three_penalty": "500", "confirmed.red_three_counts_twice": "on"}
    answer = checked(TEN_THOUSAND, typed)
    assert "costs 505" in answer["readings"]["red_three_penalty"]
    assert "red_three_counts_twice" in answer["shaping"]


def test_rules_with_only_a_note_are_not_called_the_same_as_their_base():
    assert checked(TEN_THOUSAND)["summary"] == "The same as Ten Thousand"
    assert checked(TEN_THOUSAND, {"note.foot": "Knock first."})["summary"] == "Ten Thousand, with 1 note"


def test_a_house_that_was_saved_with_505_keeps_it():
    assert made({"text": 'base = "ten-thousand"\nred_three_penalty = 500'}).rules.cost["3H"] == 505


def test_the_opening_says_what_it_goes_by():
    assert "2,500:\xa090" in checked(TEN_THOUSAND)["readings"]["opening_minimums"]
    assert "opening_scores" in checked(TEN_THOUSAND, {"opening_scores.by": "round"})["hidden"]
    assert (
        "Type the totals" in checked({"base": "reconciled"}, {"opening_scores.by": "total"})["faults"]["opening_scores"]
    )


def test_jokers_are_asked_about_only_where_there_are_some():
    assert "card_values.JK" in checked(TEN_THOUSAND, {"jokers": "0"})["hidden"]
    assert "card_values.JK" not in checked(TEN_THOUSAND)["hidden"]


def test_a_draft_from_an_earlier_release_is_told_what_its_missing_fields_hold():
    implied = live.check({"base": "ten-thousand", "fields": {"draw": "3"}})["implied"]
    assert (implied["decks"], implied["opening_scores.by"], "draw" in implied) == ("5", "total", False)


def test_a_stored_house_is_saved_again_as_the_same_text():
    (kept,) = stored("own-house:")
    assert checked({"text": kept["rules"]})["house"]["rules"] == kept["rules"]


@pytest.mark.parametrize("seed", range(20))
def test_any_house_comes_through_the_form_unchanged(seed):
    house = random_house(seed)
    fields = live.start({"text": compact_toml(house)})["fields"]
    fields |= implied_by(fields, built_in("reconciled").rules)
    assert Rules(**{option: value_of(option, fields) for option in OPTIONS}) == house.rules


def test_a_club_s_own_words_come_through_the_form():
    text = """heading = "Tuesdays"
    tagline = "Ours"
    also = ["One", "Two"]
    words = { clean = "red" }
    replaced = ["foot"]
    decks = 5
    score_lines = { "A Run" = 1500, 'Said "oops"' = -200 }
    notes = { foot = "Knock.", deal = "Youngest deals." }"""
    assert made({"text": text}) == house_from_text(text)
    assert made({"text": text}).rules.score_lines == (("A Run", 1500), ('Said "oops"', -200))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"0.points": "50"}, "Say what the “50” points are for"),
        ({"3.name": "Run"}, "“Run”: This box is empty"),
        ({"0.name": "Run", "0.points": "-50"}, "from 1 to 10,000"),
        ({"0.name": "Run", "0.points": "5", "1.name": "RUN", "1.points": "5"}, "Two lines are called"),
        ({"0.name": "x" * 31, "0.points": "5"}, "30 letters at most"),
    ],
)
def test_a_faulty_named_line_says_what_to_do(typed, words):
    fields = {f"score_lines.{name}": text for name, text in typed.items()}
    assert words in checked(TEN_THOUSAND, fields)["faults"]["score_lines"]


def test_checking_the_inherited_answers_claims_those_alone_and_changes_no_rule():
    house = made(TEN_THOUSAND, {"max_wilds": "3"})
    assert set(OPTIONS) - house.inherited == {"max_wilds"}
    offered = live.checklist({"text": checked(TEN_THOUSAND, {"max_wilds": "3"})["house"]["rules"]})
    options = [each["option"] for each in offered["inherited"]]
    assert "opening_minimums" in options
    assert "max_wilds" not in options
    confirmed = house_from_text(offered["confirmed"])
    assert confirmed.rules == house.rules
    assert "decks" in confirmed.inherited
    assert live.checklist({"text": offered["confirmed"]})["inherited"] == []


@pytest.mark.parametrize(
    ("typed", "last_round"),
    [
        ({"opening_minimums": "60, 90, 120, 150"}, 4),
        ({"opening_minimums": "60, 90, 120", "rounds": "3"}, 3),
        ({"opening_minimums": "60, 90, 120, 150, 180"}, 5),
        ({"opening_minimums": "60"}, 5),
        ({"opening_minimums": "60, 90, 120, 150", "confirmed.extra_round": "on"}, 5),
    ],
)
def test_an_inherited_extra_round_lapses_when_each_round_is_given_its_minimum(typed, last_round):
    assert made({"base": "reconciled"}, typed).rules.last_round == last_round


def test_a_saved_house_keeps_its_extra_round_and_is_asked_to_check_it():
    text = "opening_minimums = [60, 90, 120, 150]"
    assert made({"text": text}).rules.last_round == 5
    answers = [each["answer"] for each in live.checklist({"text": text})["inherited"]]
    assert "4 rounds, and one more if you like" in answers


@pytest.mark.parametrize("option", ["never_discarded", "held_discards"])
def test_a_barred_discard_is_read_back_with_its_exception(option):
    readings = checked({"base": "reconciled"}, {f"{option}.wild": "on"})["readings"]
    assert "unless you hold nothing else" in readings[option]
