"""Wherever a house is shown, it has its own words, and no sentence that one of its notes replaces."""

import json
import re

import pytest

from handfoot import bridge
from handfoot.answers.questions import QUESTIONS
from handfoot.cli import main
from handfoot.houses import house_from_text, main_houses
from handfoot.houses.file import compact_toml
from handfoot.pages.slots import reading_parts, render_slot
from handfoot.subjects.rulebook import RULES
from handfoot.views import overview, search
from handfoot.views.answers import answer_for
from handfoot.views.club_words import in_club_words
from handfoot.views.html import escape, tag
from handfoot.views.rules import rule_for, rule_with_folds
from tests.support.pad import one_round, page_sheet

NOTE = "A clean book pays <the dealer’s age>."
CLUB_TEXT = f"""
name = "Book Club"
words = {{ book = "canasta", clean = "red", dirty = "black" }}
score_lines = {{ "Dirty book joke" = -50 }}
replaced = ["book-bonus"]
clean_book_bonus = 777
notes = {{ book-bonus = "{NOTE}" }}
"""
CLUB = house_from_text(CLUB_TEXT, "own-a")
SHOWN_NOTE = "A clean book pays &lt;the dealer’s age&gt;."


def words_of(html):
    return re.sub("<[^>]*>", " ", html)


def ask(op, **request):
    return json.loads(bridge.handle(json.dumps({"op": op, **request})))["answer"]


def test_the_replaced_figure_is_in_no_rule_answer_summary_or_comparison():
    slots = [*(f"rule {rule}" for rule in RULES), *(f"answer {each}" for each in QUESTIONS), "one-minute", "comparison"]
    assert [slot for slot in slots if "777" in render_slot(slot, [CLUB])] == []
    assert [entry["url"] for entry in search.rule_entries([CLUB]) if "777" in json.dumps(entry)] == []
    for slot in ("rule book-bonus", "rule scoring", "answer clean-book-worth", "one-minute", "comparison"):
        assert SHOWN_NOTE in render_slot(slot, [CLUB]), slot
        assert "enforced" in render_slot(slot, [CLUB]), slot


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_any_rule_can_be_replaced(rule):
    house = house_from_text(f'replaced = "{rule.id}"\nnotes = {{ {rule.id} = "Ask Gran." }}')
    asked = (answer_for(each, house) for each in QUESTIONS.values() if each.rule == rule.id)
    assert {words_of(html).split("Our House")[0].strip() for html in (rule_for(rule, house), *asked)} == {"Ask Gran."}


def test_only_typed_text_keeps_the_site_s_words():
    slots = [*(f"rule {rule}" for rule in RULES), "one-minute", "comparison"]
    text = " ".join(word for slot in slots for word in words_of(render_slot(slot, [CLUB])).split())
    for typed in (SHOWN_NOTE, "Book Club", "Dirty book joke"):
        assert typed in text
        text = text.replace(typed, "")
    # A question that gives both words keeps both.
    text = re.sub(r"\((clean|dirty)\)|book, or canasta", "", text)
    assert re.findall(r"(?i).{20}\b(?:books?|clean|dirty)\b.{20}", text) == []


def test_other_houses_keep_their_words_beside_it():
    parts = reading_parts((*main_houses(), CLUB))
    assert {"is a book.", "is a canasta."} <= set(re.findall(r"is a \w+\.", parts["slots"]["rule books"]))
    assert parts["titles"]["books"] == parts["search"]["rules/#books"]["title"] == "Canastas, red and black"


def test_rewording_twice_changes_nothing_more_and_spares_markup():
    html = tag("a.book", "A clean (red) book", tag("bdi", "Dirty Dozen"), href="#books", aria_label="dirty book")
    theirs = tag(
        "a.book", "A red (clean) canasta", tag("bdi", "Dirty Dozen"), href="#books", aria_label="black canasta"
    )
    assert in_club_words(html, CLUB) == in_club_words(theirs, CLUB) == theirs


@pytest.mark.parametrize("name", ["7 card book", "Book of 8, clean", "A <dirty> 1,000"])
def test_a_named_line_stays_as_typed_though_its_numbers_are_set_in_bold(name):
    house = house_from_text(
        f'words = {{ book = "canasta", clean = "red", dirty = "black" }}\n[score_lines]\n"{name}" = 50'
    )
    assert f"“{escape(name)}”" in re.sub("</?b>", "", render_slot("rule scoring", [house]))


def test_the_pad_has_the_club_s_words_but_its_own_keys_and_names():
    labels = {box["key"]: box["label"] for box in ask("pad-data", rules=compact_toml(CLUB))["boxes"]}
    assert labels["clean_books"] == "Red canastas"
    assert "Dirty book joke" in labels.values()
    page = page_sheet(one_round({"out": "meld", "clean_books": 1}) | {"team1.name": "Clean Books"}, CLUB)
    assert page.rounds[0].warnings == [
        "Clean Books: Going out takes 2 red + 2 black, which is more than you’ve entered.",
        "Clean Books: You haven’t entered the card points. The cards in canastas score too.",
    ]


def test_a_lesson_has_the_club_s_words():
    lesson = ask("pages-lesson", lesson="books", house="own-a", own={"id": "own-a", "rules": CLUB_TEXT})
    assert "is a canasta" in lesson
    assert "is a book" not in lesson


def test_a_rule_says_whether_it_is_inherited():
    house = house_from_text('base = "social-club"\ndraw = 3\nhand_size = 12')
    labels = {rule: re.findall("<summary>(.*?)<", rule_with_folds(RULES[rule], house))[0] for rule in RULES}
    assert (labels["draw"], labels["deal"]) == ("Why this rule?", "Partly inherited")
    assert labels["books"] == "Inherited from Social Club"


def test_a_house_is_listed_by_its_tagline_and_found_by_its_other_names():
    house = house_from_text('name = "Lake"\nabout = "Long."\ntagline = "Short."\nalso = ["Pond"]', "lake")
    assert words_of(overview.house_card(house)).split() == ["Lake", "Short."]
    assert (search.house_entry(house)["url"], search.house_entry(house)["names"]) == ("houses/lake/", ["Lake", "Pond"])


def test_the_command_line_tells_it_the_same_way(tmp_path, capsys):
    (tmp_path / "club.toml").write_text(CLUB_TEXT, encoding="utf-8")
    main(["rules", str(tmp_path / "club.toml")])
    printed = capsys.readouterr().out
    assert f"Own rule, not enforced: {NOTE}" in printed
    assert "Canastas, red and black [books]" in printed
    assert "777" not in printed
