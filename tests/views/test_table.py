"""What the table says and marks. Figures are Reconciled's: 50 to open, then 2 clean and 2 dirty books."""

import pytest
from bs4 import BeautifulSoup

from handfoot import read_move
from handfoot.engine.turn import play
from handfoot.houses import built_in
from handfoot.lessons.positions import lesson_position
from handfoot.views.count import count_steps
from handfoot.views.look import Look, what_changed
from handfoot.views.table import table

RULES = built_in("reconciled").rules


def texts(html, selector):
    return [each.get_text() for each in BeautifulSoup(html, "html.parser").select(selector)]


def drawn(**position):
    return table(lesson_position({"hand": "4C 5C"} | position, RULES), Look())


@pytest.mark.parametrize(
    ("ours", "needs"),
    [
        ("", "needs 50 to open, then 2 clean and 2 dirty books"),
        ("7 kings", "still needs 1 clean and 2 dirty books"),
        ("{dirty 3}", "still needs 2 clean books"),
        ("{clean 3}; {dirty 2}", "has the books to go out"),
    ],
)
def test_a_team_is_told_what_it_still_needs(ours, needs):
    html = drawn(ours=ours)
    assert texts(html, ".ours .label") == [f"Your team {needs}"]
    assert "50 to open" in "".join(texts(html, ".ours .label, .yours .label"))


def test_a_book_is_a_stack_with_its_color_on_top_and_a_meld_is_a_fan_with_its_count():
    html = drawn(ours="7 kings; 6 queens and a joker; 6 nines")
    tops = [card["data-card"] for card in BeautifulSoup(html, "html.parser").select(".meld .stack .card")]
    assert [(card[0], card[1] in "HD") for card in tops] == [("K", True), ("Q", False)]
    assert texts(html, ".meld .fan .card") == ["9"] * 6
    assert texts(html, ".meld:not(.book) .caption") == ["6 of 7"]


def test_a_meld_says_how_many_cards_it_has_just_gained():
    before = lesson_position({"hand": "KS KH 8S 8H 8D 4C", "ours": "3 kings; 3 aces", "drawn": True}, RULES)
    after = play(before, read_move("meld KS KH, 8S 8H 8D", before))
    assert texts(table(after, what_changed(before, after)), ".meld.new .gain") == ["+2", "+3"]


def test_a_drawn_card_is_marked_as_new_and_gold_is_kept_for_the_cards_to_tap():
    before = lesson_position({"hand": "KS KH 4C", "stock": "KS 9D"}, RULES)
    after = play(before, read_move("draw", before))
    look = what_changed(before, after)._replace(playable=True, lit_cards=("4C",))
    shown = BeautifulSoup(table(after, look), "html.parser")
    assert [card["aria-label"] for card in shown.select(".new")] == ["9 of diamonds, new", "king of spades, new"]
    assert [card["data-card"] for card in shown.select(".lit")] == ["4C"]


def test_the_count_shows_every_leftover_card_under_its_holder_and_names_the_winner():
    end = lesson_position({"ours": "{clean 2}; {dirty 2}", "left": "3H 8C", "out": "discard"}, RULES)
    *ours, theirs, result = count_steps(end)
    assert texts(ours[0][1], ".left > b") == ["Partner’s foot"]
    # Out 100, books 1,000 and 600, the red 3, jacks 70 + 10s 70 + 4s 50 + 5s 50, the 8.
    assert [texts(board, ".total td")[0] for _, board in ours] == ["100", "1,100", "1,700", "1,600", "1,840", "1,830"]
    assert texts(theirs[1], ".left > b") == ["Left’s hand", "Left’s foot", "Right’s hand", "Right’s foot"]
    assert len(texts(theirs[1], ".left .card")) == 4 * 11
    assert texts(result[1], ".winner") == ["Your team1,830Won the round"]
