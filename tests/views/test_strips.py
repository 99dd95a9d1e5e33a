"""The pictures under the rules give each house's own figures, worked out here from its sheet."""

import re

import pytest

from handfoot.houses import built_in
from handfoot.subjects.rulebook import RULES
from handfoot.views.strips import strip_for
from tests.support.random_houses import random_house


def captions(rule, house):
    html = re.sub(r'<span class="unseen">.*?</span>', "", strip_for(rule, built_in(house).rules))
    return [re.sub("<.*?>", "", each) for each in re.findall(r"<(?:figcaption|p)\b.*?</(?:figcaption|p)>", html)]


@pytest.mark.parametrize(
    ("house", "book", "left", "total"),
    [("reconciled", "500 + 70", 110, 475), ("game-night", "500 + 70", 510, 75), ("twin-cities", "300 + 70", 305, 80)],
)
def test_the_example_round_adds_up(house, book, left, total):
    shown = captions("scoring", house)
    assert sorted(shown[0].split(" + ")) == sorted(book.split(" + "))
    assert shown[1:] == ["+15", f"Left over: −{left}", f"A team that ends with these cards scores {total}."]


@pytest.mark.parametrize(
    ("rule", "house", "expected"),
    [
        ("card-values", "twin-cities", ["50", "20", "10", "5"]),
        ("going-out", "reconciled", ["2 clean books", "2 dirty books"]),
        ("going-out", "ten-thousand", ["1 clean book"]),
        ("going-out", "foot-and-hand", []),
        ("blocked-pile", "social-club", ["This blocks the pile"]),
        ("blocked-pile", "ten-thousand", []),
    ],
)
def test_a_picture_follows_the_house(rule, house, expected):
    assert captions(rule, house) == expected


@pytest.mark.parametrize("seed", range(30))
def test_any_house_has_its_pictures(seed):
    pictured = {rule for rule in RULES if strip_for(rule, random_house(seed).rules)}
    assert pictured >= {"object", "melds", "card-values", "books", "scoring"}


def test_a_dirty_book_is_pictured_in_a_rank_that_can_be_dirty():
    strip = strip_for("books", built_in("pennies-from-heaven").rules)
    assert "A dirty book of" in strip
    assert "book of 7s" not in strip
