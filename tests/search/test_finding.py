"""The browser's ranking code, run in Node on the built site's data."""

from pathlib import Path

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import HOUSE_IDS, built_in, house_from_text
from handfoot.subjects.rulebook import GLOSSARY
from handfoot.views import search
from scripts.search import score, sources

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def data(built_site):
    return score.data_of(built_site)


def firsts(data, queries):
    found = score.find(data, list(queries))
    return {query: next(iter(each["answers"]), None) for query, each in zip(queries, found, strict=True)}


def under(house_id, data):
    return data | {"entries": list(search.rule_entries([built_in(house_id)]))}


def test_the_tuning_questions_keep_their_score(data):
    rows = score.labeled_in(HERE / "tuning.tsv")
    found = score.find(data, [row.query for row in rows])
    assert score.share_right(rows, found, "rules", 1) >= 0.94
    assert score.share_right(rows, found, "rules", 3) >= 0.98
    assert score.share_right(rows, found, "answers", 1) >= 0.90


def test_each_well_known_question_is_answered_first(data):
    rows = score.labeled_in(HERE / "well-known.tsv")
    found = zip(rows, score.find(data, [row.query for row in rows]), strict=True)
    assert [(row.query, each["answers"]) for row, each in found if not score.is_right(row, each, "answers", 1)] == []


def test_each_heading_finds_its_own_answer(data):
    expected = {question.text: question.id for question in QUESTIONS.values()}
    assert firsts(data, expected) == expected


def test_phrasings_for_pages_name_real_ones(data):
    pages = {each.target for each in sources.phrasings()} - QUESTIONS.keys()
    assert pages - {entry["url"] for entry in data["entries"]} == {score.NO_ANSWER}


def test_cards_figures_slips_and_dictation_are_understood(data):
    expected = {
        "WHAT’S A NINE WORTH???": "eight-nine-worth",
        "3♥ penalty": "red-three-cost",
        "i cant make my one twenty": "points-to-open",
        "a hundred and fifty": "points-to-open",
        "how many dekcs": "how-many-decks",
        "wat is a kanasta wurth": "books-worth",
        "how much is a read tree": "red-three-cost",
        "can I disc card a juice": "discard-wild",
        "blackthree points": "black-three-cost",
        "how many wil": "most-wilds",
        "misde": "misdeal",
    }
    assert firsts(data, expected) == expected


@pytest.mark.parametrize(
    ("house", "expected"),
    [
        (
            "reconciled",
            {
                "points to open in the third round": ["Round 3: 120 points"],
                "what do we need to lay down in the last round": ["Round 4: 150 points"],
                "my 90": ["Round 2: 90 points"],
                "decks for three couples": ["6 players: 7 decks"],
                "how many decks for five": ["5 players: 6 decks"],
                "do I subtract the queen left in my hand": ["8s to kings: 10 points"],
                "how many points to open": [],
            },
        ),
        # It opens by score, so no line is a round's.
        ("ten-thousand", {"points to open in round 3": [], "my 120": ["From 5,000: 120 points"]}),
    ],
)
def test_the_line_that_a_question_names_leads(data, house, expected):
    found = score.find(under(house, data), list(expected))
    assert {query: each["leads"] for query, each in zip(expected, found, strict=True)} == expected


def test_an_answer_without_phrasings_is_found_by_its_heading_and_its_text(data):
    title, text = "Can we use a timer for slow turns?", "Yes. An hourglass will do."
    added = search.entry("Question", title, "questions/#timer", text, rule="turn")
    queries = [title, "timer for slow turns", "can we use a timer", "hourglass", "hourglas"]
    assert set(firsts(data | {"entries": [*data["entries"], added]}, queries).values()) == {"timer"}


def test_glossary_words_lessons_and_houses_are_found_by_name(data):
    ways_to_ask = {"Word": "what does {} mean", "Lesson": "{} lesson", "Page": "{}"}
    named = [entry for entry in data["entries"] if entry["kind"] in ways_to_ask]
    assert len(named) > len(GLOSSARY)
    found = score.find(data, [ways_to_ask[entry["kind"]].format(entry["title"]) for entry in named])
    for entry, each in zip(named, found, strict=True):
        # An answer to the word's rule may stand in for the word.
        is_answered = entry["kind"] == "Word" and entry["rule"] in each["rules"][:3]
        assert is_answered or entry["url"] in each["answers"][:3], entry["url"]


def test_a_houses_note_is_found_by_its_words(data):
    (found,) = score.find(under("ten-thousand", data), ["can each player keep their own discard pile"])
    assert "rules/#discard" in found["answers"][:3]


def test_a_question_about_something_else_gets_no_result(data):
    queries = ["xylophone", "*:^~ (", "constructor", "王家 😀", "how do I fix my toilet", "z" * 400]
    assert set(firsts(data, queries).values()) == {None}


def test_the_pages_for_learning_are_found_by_name(data):
    expected = {"strategy": "strategy/", "puzzle of the day": "puzzles/", "example hands": "learn/hands/"}
    assert firsts(data, expected) == expected


def test_a_house_is_found_first_by_any_of_its_names(data):
    houses = [built_in(house_id) for house_id in HOUSE_IDS]
    houses.append(house_from_text('name = "Lake"\nalso = ["Double Discard", "Gran’s Way", "XYZ"]', "lake"))
    expected = {
        asked.format(name): f"houses/{house.id}/"
        for house in houses
        for name in (house.name, *house.also)
        for asked in ("{}", "{} rules", "how do you play {}?")
    }
    with_lake = data | {"entries": [*data["entries"], search.house_entry(houses[-1])]}
    assert firsts(with_lake, expected) == expected


@pytest.mark.parametrize("house", ["pennies-from-heaven", "hand-knee-foot"])
def test_a_question_about_a_bonus_book_finds_its_answer(data, house):
    about = ["does a canasta of 7s count as red to go out", "can a book of sevens have a wild"]
    others = ["can a book of kings have a wild", "can I add a wild to a finished book of 7s"]
    found = firsts(under(house, data), [*about, *others])
    assert [query for query, first in found.items() if first == "sevens-bonus"] == about
