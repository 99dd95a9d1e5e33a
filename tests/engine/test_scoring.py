"""The lines of a score. The case files hold the totals."""

import pytest

from handfoot.engine.scoring import COUNTING_ORDER, Tally, score_tally
from handfoot.houses import house_from_text, main_houses
from handfoot.subjects.rulebook import RULES
from tests.support.positions import BOOKS, record

# Two lines are worked out from the red threes that were laid, and one field only decides between them.
LINE_KEYS = (*(set(Tally._fields) - {"has_melds"}), "red_three_set", "red_threes_against")


def lines(house, **team):
    return [(line.label, line.points, line.rule) for line in record(rules=house, teams=[team]).score()[0].lines]


def test_the_base_is_counted_first_and_a_red_three_counts_again_as_a_card():
    melds = ["7 kings", "6 eights 1 joker", "3 deuces", "3H 3D 3S"]
    assert lines("ten-thousand", melds=melds, left="3H 3C KS", out="discard", exact_cuts=1) == [
        ("Going out by discarding", 250, "going-out-bonus"),
        ("1 clean book", 300, "book-bonus"),
        ("1 dirty book", 100, "book-bonus"),
        ("1 perfect cut", 100, "exact-cut"),
        ("1 unfinished wild meld", -1000, "wild-book-bonus"),
        ("2 red 3s in an unfinished meld", -200, "red-threes"),
        ("1 red 3 left over", -100, "threes-left"),
        ("Cards on the table", 70 + 110 + 60 + 15, "card-values"),
        ("1 black 3 left over", -5, "threes-left"),
        ("Leftover cards, red 3s included", -15, "leftovers"),
    ]


def test_the_cards_are_counted_first_where_the_sheet_does_so():
    points = [points for _, points, _ in lines("foot-and-hand", melds=BOOKS, left="KS", out="meld")]
    assert points == [340, 1000, 600, 100, -10]


def test_a_wild_book_says_when_it_stands_in():
    assert lines("ten-thousand", melds=["7 deuces"])[0] == (
        "1 wild book, counted as the clean book",
        300,
        "wild-book-bonus",
    )


def test_a_bonus_that_the_house_lacks_has_no_line():
    assert [rule for *_, rule in lines("social-club", melds=BOOKS, out="meld")] == ["book-bonus"] * 2 + ["card-values"]


def test_every_line_that_can_be_scored_names_a_rule():
    everything = Tally(None, *[1] * (len(Tally._fields) - 1))._replace(
        named_books=("7",), red_threes_laid=7, own_lines=(("A run", 1),), pure_wild_books=()
    )
    rare = house_from_text(
        "bonus_books = { 7 = 1000 }\nred_three_set_bonus = 300\nblack_three_bonus = 5\nopen_black_three_penalty = 50\n"
        'score_lines = { "A run" = 5 }\nfirst_opening_bonus = 5\nwild_melds = true\npure_wild_bonus = { 2 = 5 }\n'
        'table_cards = "books-less-unfinished"\nred_threes_laid = true\nred_threes_need = "books-to-go-out"'
    )
    tallies = (everything, everything._replace(out="meld", clean_books=0))
    tallies += (everything._replace(pure_wild_books=("2",)),)
    found = [
        line
        for house in (*main_houses(), rare)
        for tally in tallies[: 3 if house is rare else 2]
        for line in score_tally(tally, house.rules, 1).lines
    ]
    assert {line.key for line in found} == set(LINE_KEYS)
    assert {line.rule for line in found} <= RULES.keys()


@pytest.mark.parametrize("order", COUNTING_ORDER)
def test_each_counting_order_has_every_line_once(order):
    assert sorted(COUNTING_ORDER[order]) == sorted(LINE_KEYS)
