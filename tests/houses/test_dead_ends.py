"""A house in which nobody could go out is refused where it is chosen, yet what was saved under one still opens."""

import pytest

from handfoot import ImpossibleError, load_house
from handfoot.editor import live
from handfoot.houses import house_from_text
from handfoot.pad.sheet import read_sheet
from tests.support.pad import finished

TWO_DECKS = "decks = 2\ntable_sizes = [4]\n"
ONE_DECK = "decks = 1\ntable_sizes = [4]\nhand_size = 3\nfoot_size = 3\nclean_books_needed = 0\n"
DEAD_ENDS = [
    'wild_melds = true\nsecond_meld = "never"\nwild_books_needed = 2',
    TWO_DECKS + "clean_books_needed = 8\ndirty_books_needed = 8",
    # Each of 11 ranks has 8 cards, so it makes one book.
    TWO_DECKS + "clean_books_needed = [1, 8]\ndirty_books_needed = [1, 4]",
    # One deck's four cards of a rank and two wilds are one short of a book.
    ONE_DECK,
    ONE_DECK + 'dirty_books_needed = 0\nearned_by = "own-book"',
    "three_value = 0\ncard_values = {" + ", ".join(f"{rank} = 0" for rank in [*"2456789JQKA", "10", "JK"]) + "}",
]


def from_file(text, tmp_path):
    (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    return load_house(tmp_path / "ours.toml")


@pytest.mark.parametrize("text", DEAD_ENDS)
def test_a_file_is_refused_and_the_editor_opens_it_to_be_put_right(text, tmp_path):
    with pytest.raises(ImpossibleError, match="Nobody could go out"):
        from_file(text, tmp_path)
    answer = live.check(live.start({"text": text}))
    assert "house" not in answer
    assert answer["involved"]
    assert answer["problem"].startswith("Nobody could go out")
    assert "_" not in answer["problem"]


def test_a_house_that_can_only_just_be_won_is_accepted(tmp_path):
    house = from_file(TWO_DECKS + "clean_books_needed = 8\ndirty_books_needed = 3", tmp_path)
    assert house.rules.books_needed(1).total == 11


def test_a_game_saved_under_one_keeps_its_totals():
    assert read_sheet(finished((100, 50)), house_from_text(DEAD_ENDS[0]).rules).totals == (100, 50)
