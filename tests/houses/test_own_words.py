"""A club's heading, words and replacing notes, and the values that it inherits."""

import pytest

from handfoot import InputError
from handfoot.houses import base_of, built_in, house_from_text
from handfoot.houses.file import compact_toml, house_toml, short_toml
from handfoot.houses.link import code_of, text_in_link
from handfoot.houses.own_words import reworded
from handfoot.houses.replacing import replacing_notes, standing
from handfoot.houses.sources import label_of
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPICS
from tests.support.release import stored

CLUB = house_from_text("""
name = "Book Club"
base = "social-club"
heading = "Tuesdays at 1 <sharp>"
tagline = "Three to draw"
also = ["The Dirty Dozen"]
words = { Book = "Canasta", clean = "red", dirty = "black" }
replaced = ["book-bonus"]
draw = 3
hand_size = 13
[notes]
book-bonus = "A clean book is worth the dealer’s age."
foot = "Knock twice."
""")


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Books, clean and dirty", "Canastas, red and black"),
        ("A clean book, and 2 dirty books.", "A red canasta, and 2 black canastas."),
        ("CLEAN BOOKS", "RED CANASTAS"),
        ("The book’s clean-book bonus", "The canasta’s red-canasta bonus"),
        ("What is a clean (red) book worth?", "What is a red (clean) canasta worth?"),
        ("A book is 7. A book is also called a canasta.", "A canasta is 7. A book is also called a canasta."),
        ("Unlike Canasta, you need 4 books.", "Unlike Canasta, you need 4 canastas."),
        *((same, same) for same in ("A red 3", "booklet", "rulebook", "the rule book", "cleanly", "your clean 7s")),
    ],
)
def test_the_site_s_words_become_the_club_s(ours, theirs):
    assert reworded(ours, CLUB) == theirs
    assert reworded(ours, built_in("reconciled")) == ours


def test_each_word_is_chosen_by_itself():
    house = house_from_text('words = { book = "book", dirty = "black" }')
    assert reworded("A clean book or a dirty one", house) == "A clean book or a black one"


def test_a_club_s_own_words_survive_every_written_form():
    base = base_of(CLUB)
    kept = (compact_toml(CLUB, base), short_toml(CLUB, base, commented=True), text_in_link(code_of(CLUB)))
    assert all(house_from_text(text) == CLUB for text in kept)
    for text in (house_toml(CLUB), compact_toml(CLUB)):
        assert house_from_text(text) == CLUB._replace(base="reconciled", inherited=frozenset())


def test_what_a_file_names_is_its_own_even_where_the_base_agrees():
    assert set(OPTIONS) - CLUB.inherited == {"draw", "hand_size"}
    assert CLUB.rules.hand_size == base_of(CLUB).rules.hand_size
    assert label_of(TOPICS["decks_for_four"], CLUB) == "Inherited from Social Club"


def test_a_house_stored_by_the_first_release_inherits_all_that_it_did_not_change():
    (kept,) = stored("own-house:")
    assert set(OPTIONS) - house_from_text(kept["rules"]).inherited == {"draw", "clean_book_bonus"}


def test_a_house_that_is_written_out_inherits_nothing_even_through_a_link():
    house = house_from_text(house_toml(built_in("game-night")))
    assert house.inherited == house_from_text(text_in_link(code_of(house))).inherited == frozenset()


def test_a_filled_value_names_the_house_that_it_came_from():
    house = house_from_text('base = "social-club"\n[[filled]]\ndraw = 4')
    assert label_of(TOPICS["cards_drawn"], house) == "Filled in by us"
    assert label_of(TOPICS["decks_for_four"], house) == "Borrowed from Social Club"


def test_a_replacing_note_takes_its_rule_s_figures_out_of_other_rules():
    scoring = RULES["scoring"].said(CLUB.rules)
    assert {label for label, _ in scoring.lines} - {label for label, _ in standing(scoring, CLUB).lines} == {
        "Clean book",
        "Dirty book",
    }
    assert replacing_notes(scoring, CLUB) == ["book-bonus"]
    assert replacing_notes(RULES["foot"].said(CLUB.rules), CLUB) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('words = { book = "pile" }', 'book must be "book" or "canasta", not “pile”'),
        ('words = { bok = "canasta" }', "Did you mean “book”"),
        ('words = "canasta"', "words must be a table"),
        ('replaced = ["foot"]', "“foot”, which has no note"),
        ('replaced = "fot"', "Did you mean “foot”"),
        ('[notes]\nfoot = "x"\nreplaced = ["foot"]', "Move it above the [notes] line"),
        ('confirmed = ["deks"]', "Did you mean “decks”"),
        ("also = [1]", "also must be a list of texts"),
        (f'heading = "{"x" * 121}"', "120 letters"),
    ],
)
def test_a_fault_in_them_gets_its_cause(text, cause):
    with pytest.raises(InputError) as caught:
        house_from_text(text)
    assert cause in str(caught.value)
