"""Each question that players ask is settled under each house, as that house's sheet would settle it."""

import re
from pathlib import Path

import pytest

from handfoot.answers.questions import BY_RULE, QUESTIONS
from handfoot.houses import built_in, house_from_text, main_houses
from handfoot.views.answers import answer_for
from tests.support.sheets import BY_LETTER, SHEETS


def expected_starts():
    for line in (Path(__file__).parent / "starts.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, usual, *others = line.split(" | ")
            apart = {letter: start for letters, start in (each.split(" ", 1) for each in others) for letter in letters}
            yield question, dict.fromkeys(BY_LETTER, usual) | apart


STARTS = dict(expected_starts())
# What else an answer holds, in the order of BY_LETTER.
FACTS = {
    "unplayed-foot": [f"costs {cost}." for cost in (100, 105, 500, 100, 100, 300)],
    "how-many-decks": [f"{decks} decks" for decks in (7, 7, 6, 7, 5, 4)],
    "who-wins": ["4 rounds", "10,000", "4 rounds", "5,000", "4 rounds", "4 rounds"],
    "dirty-book": [f"dirty book scores {bonus}," for bonus in (300, 100, 300, 300, 300, 200)],
    "points-to-open": ["(optional) (180)", "From 7,500 (150)", "(200)", "no minimum", "(180)", "Round 3 (125)"],
    "adding-up": [
        "Clean book (+500)",
        "Unfinished wild meld (−1,000)",
        "doesn’t count its leftover",
        "Black 3 left over (−100)",
        "Red 3 laid (+100)",
        "Red 3 left over (−300)",
    ],
    "like-canasta": ["top 5", "No one ever", "6 decks", "whole discard", "are laid", "4 decks"],
    "stock-runs-out": ["only once", "as often", *["only once"] * 4],
    "pile-always-open": [
        "be a 3 or a wild.",
        "No one ever",
        "be a 3 or a wild.",
        "be a wild.",
        "at least 7 cards",
        "must have opened.",
    ],
    "books-to-go-out": ["2 dirty", "1 clean", "Round 3 (3 clean + 3 dirty)", "No books", "2 dirty", "2 dirty"],
}


def answer(question_id, rules):
    words = QUESTIONS[question_id].said(rules)
    return " ".join([words.words(), *(f"{label} ({figure})" for label, figure in words.lines)])


def test_every_question_keeps_its_id_and_has_expected_answers():
    assert STARTS.keys() == QUESTIONS.keys()


@pytest.mark.parametrize("letter", BY_LETTER, ids=BY_LETTER.values())
def test_the_first_words_settle_it(letter):
    given = {question: answer(question, built_in(BY_LETTER[letter]).rules) for question in STARTS}
    starts = {question: re.escape(STARTS[question][letter]) + r"(?!\w)" for question in STARTS}
    assert {question: text for question, text in given.items() if not re.match(starts[question], text)} == {}


@pytest.mark.parametrize("question", FACTS)
def test_the_answer_gives_the_house_s_own_facts(question):
    for house, fact in zip(BY_LETTER.values(), FACTS[question], strict=True):
        assert fact in answer(question, built_in(house).rules), house


@pytest.mark.parametrize("house", [*main_houses(), *SHEETS.values()], ids=lambda house: house.name)
def test_a_yes_or_no_is_followed_by_a_sentence_that_search_can_show_without_it(house):
    said = [question.said(house.rules).words() for question in QUESTIONS.values()]
    assert [text for text in said if re.match(r"(Yes|No)([,:]|\.$)", text)] == []


def test_every_rule_has_a_question():
    assert [rule for rule, questions in BY_RULE.items() if not questions] == []


def test_cards_are_shown_unless_another_rule_would_make_them_mislead():
    assert QUESTIONS["open-several-melds"].picture(built_in("twin-cities").rules).allowed
    assert QUESTIONS["open-several-melds"].picture(house_from_text("opening_minimums = 200").rules) is None
    assert not QUESTIONS["three-wilds"].picture(built_in("reconciled").rules).allowed
    assert QUESTIONS["three-wilds"].picture(built_in("game-night").rules).allowed


@pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.id)
def test_a_remedy_is_marked_as_ours_and_followed_by_the_rule(house):
    mishaps = [each.said(house.rules) for each in QUESTIONS.values() if each.is_mishap and each.arises(house.rules)]
    assert len(mishaps) > 15
    for remedy, *rules in mishaps:
        assert remedy.words.text.endswith("the remedy is our suggestion.")
        assert any(said.words.text and not said.statement.is_custom for said in rules), remedy.statement.id


def test_a_question_that_takes_too_much_for_granted_says_so_and_no_more():
    alone = house_from_text("always_alone = true").rules
    assert answer("add-to-partner", alone) == "No one has a partner under these rules."
    assert QUESTIONS["need-pair"].picture(built_in("ten-thousand").rules) is None


def test_a_house_s_custom_goes_with_the_answer_that_it_changes():
    assert "draw early" in answer_for(QUESTIONS["draw-early"], built_in("ten-thousand"))
    assert "draw early" not in answer_for(QUESTIONS["draw-early"], built_in("reconciled"))
    assert "half" not in answer_for(QUESTIONS["draw-early"], built_in("social-club"))
    assert "half" in answer_for(QUESTIONS["two-draw-piles"], built_in("social-club"))


def test_no_remedy_contradicts_a_house_s_own_penalties():
    rules = house_from_text('score_lines = { "Forgetting your foot" = -200, "A run" = 50 }').rules
    remedies = [each.said(rules).words() for each in QUESTIONS.values() if each.is_mishap and each.arises(rules)]
    assert len(remedies) > 15
    for remedy in remedies:
        assert "own penalties come first: 200 for “Forgetting your foot”." in remedy
        assert not re.search("no penalty|don’t cover this", remedy)
    assert not QUESTIONS["illegal-play"].said(rules).words().startswith("No.")


@pytest.mark.parametrize("option", ["never_discarded", "held_discards"])
def test_going_out_with_a_barred_card_is_told_as_the_exception(option):
    words = QUESTIONS["out-by-discarding"].said(house_from_text(f'{option} = ["wild"]').rules).words()
    assert "only when you hold nothing else" in words
    assert "any card" not in words


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ("", "A clean book of 7s counts as one of the clean books"),
        ("bonus_books_take_wilds = true", "A book of 7s doesn’t count as one of the clean books"),
        ('bonus_books_needed = ["7"]', "doesn’t count as one of the other clean books"),
    ],
)
def test_answers_say_whether_a_bonus_book_helps_to_go_out(settings, told):
    rules = house_from_text(f"bonus_books = {{ 7 = 1500 }}\n{settings}").rules
    assert all(told in QUESTIONS[each].said(rules).words() for each in ("sevens-bonus", "books-to-go-out"))
