"""The comparison, and the votes."""

from handfoot.houses import built_in, main_houses
from handfoot.houses.sources import STATUS_LABELS
from handfoot.subjects.rulebook import TOPICS
from handfoot.views.compare import comparison
from handfoot.views.votes import ballot
from tests.support.markup import elements

SHOWN = elements(comparison(main_houses()))


def row(label):
    at = next(n for n, element in enumerate(SHOWN) if element.name == "tr" and element.text.startswith(label))
    return SHOWN[at], [element for element in SHOWN[at:] if element.name == "td"][:6]


def test_a_row_shades_what_differs_and_marks_our_readings():
    line, cells = row("Decks for four players")
    assert [cell.text for cell in cells] == ["5", "5", "6", f"5 ({STATUS_LABELS['read']})", "5", "4"]
    assert [cell.has_class("differs") for cell in cells] == [False, False, True, False, False, True]
    assert not line.has_class("agreed")


def test_a_row_that_all_agree_on_can_be_hidden():
    assert row("Cards in a book")[0].has_class("agreed")


def test_a_question_that_cannot_arise_is_not_a_difference():
    ten_thousand = row("A wild blocks the pile")[1][1]
    assert (ten_thousand.text, ten_thousand.has_class("differs")) == ("Doesn’t apply", False)


def test_a_ballot_names_the_winner_s_backers_and_those_with_no_vote():
    html = ballot(TOPICS["book_bonuses"])
    assert [won.text for won in elements(html, "won")] == ["1 vote500 and 300 Game Night"]
    assert "No vote: Foot and Hand and Social Club." in html
    assert "500 and 300 (16)" in html


def test_no_decks_are_given_for_four_where_four_cannot_play():
    assert (
        TOPICS["decks_for_four"].brief(built_in("pennies-from-heaven").rules) == "Not a game for four (six use 4 decks)"
    )
