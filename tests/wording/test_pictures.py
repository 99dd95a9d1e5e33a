"""Each picture's verdict is the one that the house's sheet would give."""

from dataclasses import replace

import pytest

from handfoot.engine.cards import RANK
from handfoot.houses import built_in
from handfoot.subjects.rulebook import RULES
from handfoot.wording.pictures import added, whole_book
from handfoot.wording.rule_pictures import pictures_of
from tests.support.sheets import BY_LETTER

ALL = "".join(BY_LETTER)
# By rule and the ranks laid, the houses that allow it.
ALLOWED_IN = {
    "melds": {"K K K": ALL, "8 8 2": ALL, "5 6 7": ""},
    "wild-limit": {"J J J J 2 JK": ALL, "6 6 6 6 2 2 JK": "GF"},
    "wild-melds": {"2 2 JK": "TS"},
    "opening-minimum": {"K K K 5 5 5": "F", "K K K Q Q JK": ALL, "4 4 4": "F"},
    "books": {"K K K K K K K": ALL, "JK 7 7 7 7 7 7": ALL},
    "pile-pair": {"9 9": "RGFSC", "9 2": "C"},
}
# A play that can never come up is not pictured.
ONLY_IN = {"wild-melds": "TS", "pile-pair": "RGFSC"}


@pytest.mark.parametrize("letter", BY_LETTER, ids=BY_LETTER.values())
def test_verdicts(letter):
    pictures = {rule: shown for rule in RULES if (shown := pictures_of(rule, built_in(BY_LETTER[letter]).rules))}
    assert pictures.keys() == {rule for rule in ALLOWED_IN if letter in ONLY_IN.get(rule, ALL)}
    for rule, shown in pictures.items():
        for picture in shown:
            ranks = " ".join(RANK[card] for group in picture.groups for card in group)
            assert picture.allowed == (letter in ALLOWED_IN[rule][ranks]), f"{rule}: {ranks}"


@pytest.mark.parametrize(("house", "minimum"), [("reconciled", 50), ("twin-cities", 75)])
def test_an_opening_s_caption_adds_up_its_cards(house, minimum):
    short, enough = pictures_of("opening-minimum", built_in(house).rules)
    assert f"come to 45. You need {minimum}" in short.caption
    assert "come to 100" in enough.caption


def test_a_wild_on_a_clean_book_is_shown_to_dirty_it():
    rules = built_in("ten-thousand").rules
    natural, wild = (added(rules, (card,), whole_book("Q", rules)) for card in ("QD", "2S"))
    assert "clean book" in natural.caption
    assert "dirty book" in wild.caption


def test_a_house_without_jokers_is_shown_none():
    usual = built_in("reconciled").rules
    for rule in ALLOWED_IN:
        shown = pictures_of(rule, replace(usual, jokers=0))
        assert len(shown) == len(pictures_of(rule, usual))
        for picture in shown:
            assert "JK" not in [card for group in picture.groups for card in group]
            assert "joker" not in picture.caption


@pytest.mark.parametrize("size", range(4, 11))
def test_a_book_is_pictured_with_its_color_on_top(size):
    clean, dirty = pictures_of("books", replace(built_in("reconciled").rules, book_size=size))
    assert [(len(each.groups[0]), each.groups[0][-1]) for each in (clean, dirty)] == [(size, "KH"), (size, "7C")]
