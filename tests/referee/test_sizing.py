"""A meld that is already down, entered by its size and its wilds."""

import pytest
from bs4 import BeautifulSoup

from handfoot.houses import built_in
from handfoot.referee import live
from handfoot.referee.sizing import size_question, wilds_question


@pytest.mark.parametrize(
    ("house", "entry", "offered"),
    [
        ("reconciled", "KS KS KS KS KS KS", ["None", "1", "2"]),
        ("reconciled", "KS book", ["None", "1", "2"]),
        # More naturals than wilds.
        ("twin-cities", "KS KS KS KS", ["None", "1"]),
    ],
)
def test_only_as_many_wilds_as_the_meld_can_hold_are_offered(house, entry, offered):
    assert list(wilds_question(entry.split(), built_in(house).rules).entries) == offered


@pytest.mark.parametrize("cards", ["JK", "KS QS", "3S", "banana"])
def test_no_size_is_asked_unless_the_cards_name_one_meld(cards):
    assert size_question(cards.split(), built_in("reconciled").rules) is None


@pytest.mark.parametrize(
    ("hand", "melds", "asked"),
    [
        ("KS JK", [], "How many cards are in your meld of kings?"),
        ("KS JK", [["QS", "QS"]], "How many cards are in your meld of queens?"),
        ("JK", [], "Tap one card of a meld that’s already down."),
        ("KS", [["KS", "KS", "KS"]], "Will you have 2 or more cards left?"),
    ],
)
def test_a_meld_that_is_not_all_there_is_asked_about(hand, melds, asked):
    case = {"question": "lay", "top": [], "hand": hand.split(), "melds": melds, "facts": {"opened": 1}}
    html = live.verdict(case | {"house": "reconciled", "isShowingMelds": True})
    assert BeautifulSoup(html, "html.parser").select_one(".wanted").text == asked
