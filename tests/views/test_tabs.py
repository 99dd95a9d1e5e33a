"""A rule has tabs only where the houses differ, and each tab says how."""

import pytest

from handfoot.houses import built_in, main_houses
from handfoot.subjects.rulebook import RULES
from handfoot.views.rules import rule_for, rule_in_tabs
from tests.support.markup import elements

NAMES = ["Reconciled", "Ten Thousand", "Game Night", "Foot and Hand", "Social Club", "Twin Cities"]
AGREED = {"object", "wild-cards", "turn", "discard", "melds", "adding-to-melds", "books", "foot", "last-card"}


def in_tabs(rule_id):
    return elements(rule_in_tabs(RULES[rule_id], main_houses()))


def tabs_of(rule_id):
    return [element for element in in_tabs(rule_id) if "data-tab" in element.attributes]


def difference(rule_id, house_id):
    return "".join(box.text for box in elements(rule_for(RULES[rule_id], built_in(house_id)), "difference"))


@pytest.mark.parametrize("rule_id", RULES)
def test_tabs_only_where_houses_differ_and_reconciled_first(rule_id):
    assert [tab.text for tab in tabs_of(rule_id)] == ([] if rule_id in AGREED else NAMES)


@pytest.mark.parametrize(
    ("rule_id", "names"),
    [
        ("wild-limit", ["Game Night", "Foot and Hand", "Twin Cities"]),
        ("wild-melds", ["Ten Thousand", "Social Club"]),
        ("adding-to-books", ["Game Night"]),
        ("book-bonus", ["Ten Thousand", "Twin Cities"]),
        ("partner-in-foot", ["Game Night", "Social Club"]),
        ("table-talk", ["Ten Thousand"]),
    ],
)
def test_a_dot_marks_each_house_that_differs(rule_id, names):
    assert [tab.text for tab in tabs_of(rule_id) if tab.has_class("differs")] == names


def test_a_tab_gives_its_own_value_and_the_reconciled_one():
    assert "300 and 200. Reconciled: 500 and 300." in difference("book-bonus", "twin-cities")
    assert difference("book-bonus", "game-night") == ""


def test_a_difference_that_comes_from_another_rule_names_it():
    assert difference("exact-cut", "social-club").endswith(
        "as a result of another ruleCards in hand and foot: 13 and 13. Reconciled: 11 and 11."
    )


def test_every_difference_says_what_it_is():
    boxes = {(rule, house.id): difference(rule, house.id) for rule in RULES for house in main_houses()}
    assert [where for where, text in boxes.items() if text and "Reconciled: " not in text] == []


def test_a_custom_shows_only_in_its_own_house_even_without_tabs():
    parts = {part.attributes["data-for"]: part.text for part in in_tabs("melds") if "data-for" in part.attributes}
    assert [houses for houses, text in parts.items() if "keeps the team’s melds" in text] == ["game-night"]
