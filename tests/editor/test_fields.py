"""Every option can be asked, shown and read back."""

import pytest

from handfoot.editor import live
from handfoot.editor.fields import from_fields
from handfoot.editor.form import editor_form
from handfoot.engine.errors import UnreadableError
from handfoot.houses import HOUSE_IDS, built_in, house_from_text
from handfoot.subjects.rulebook import OPTIONS


def test_every_option_is_asked_once():
    form = editor_form()
    assert [option for option in OPTIONS if form.count(f'data-option="{option}"') != 1] == []


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_a_built_in_house_comes_through_the_form_unchanged(house):
    answer = live.check(live.start({"base": house}))
    assert answer["changed"] == answer["faults"] == {}
    assert house_from_text(answer["house"]["rules"]).rules == built_in(house).rules


def test_a_file_loses_nothing_on_its_way_through_the_editor_a_link_and_a_download():
    text = """name = 'The "<Lake>"'
    about = "Since 1974."
    base = "twin-cities"
    draw = [3, 4]
    bonus_books = { 7 = 1500 }
    notes = { foot = "Knock twice." }"""
    shared = live.share({"text": live.check(live.start({"text": text}))["house"]["rules"]})
    for source in ({"text": shared["file"]}, {"link": shared["link"].partition("=")[2]}):
        house = house_from_text(live.check(live.start(source))["house"]["rules"])
        assert (house.name, house.about, house.base) == ('The "<Lake>"', "Since 1974.", "twin-cities")
        assert house.notes == {"foot": "Knock twice."}
        assert house.rules == house_from_text(text).rules


def test_the_reader_is_told_that_a_files_reasons_are_not_kept():
    assert "not that part" in live.start({"text": '[[read]]\nreason = "Gran says so."\ndecks = 6'})["news"]
    assert "news" not in live.start({"text": "decks = 6"})


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        ("clean_book_bonus", " 1,000 ", 1000),
        ("clean_book_bonus", "５００", 500),
        ("clean_book_bonus", "1 000", 1000),
        ("meld_out_bonus", "1 000, 1,500", (1000, 1500)),
        ("meld_out_bonus", "0,100", (0, 100)),
        ("red_three_penalty", "−300", 300),
        ("opening_minimums", "50,90,120,150", (50, 90, 120, 150)),
        ("opening_minimums", "90,120", (90, 120)),
        ("opening_minimums", "50 / 90; 120, ", (50, 90, 120)),
        ("opening_scores", "2,500, 5,000", (2500, 5000)),
        ("opening_scores", "", ()),
    ],
)
def test_odd_typing_is_read_as_meant(option, typed, value):
    assert from_fields(option, {option: typed}) == value


@pytest.mark.parametrize(
    "typed",
    ["lots", "5OO", "1.5", "1e3", "9" * 5000, "", " ", "-", "-500", "−5", "10²", "100 + 5", "5" + " " * 40 + "00"],
)
def test_what_is_no_number_says_what_is_allowed(typed):
    with pytest.raises(UnreadableError, match="Type a whole number from 0 to"):
        from_fields("clean_book_bonus", {"clean_book_bonus": typed})


def test_a_minus_sign_on_a_bonus_is_refused_in_words_and_saves_nothing():
    answer = live.check({"base": "social-club", "fields": {"red_three_bonus": "-500"}})
    assert "can’t be below zero" in answer["faults"]["red_three_bonus"]
    assert "house" not in answer


@pytest.mark.parametrize("field", ["draw", "opening_minimums", "card_values.A", "extra_decks.0", "exact_cut_bonus"])
def test_an_emptied_box_asks_for_its_number(field):
    answer = live.check({"base": "reconciled", "fields": {field: ""}})
    assert "This box is empty" in answer["faults"][field.partition(".")[0]]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("5,100", "“5100” or “5, 100”"), ("50 + 40", "Put commas"), ("50-90", "Put commas"), ("50 -90", "below zero")],
)
def test_a_list_by_round_is_never_guessed_at(typed, words):
    assert words in live.check({"base": "reconciled", "fields": {"meld_out_bonus": typed}})["faults"]["meld_out_bonus"]
