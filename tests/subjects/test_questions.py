"""Each question that players ask is settled under each house, as that house's sheet would settle it."""

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import built_in

HOUSES = ("reconciled", "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities")
Y, N = "Yes", "No"

# How the answer starts, in the order of HOUSES.
VERDICTS = {
    "Can black threes ever be melded?": (N, Y, N, Y, N, N),
    "Can an eighth card go on a finished book?": (Y, Y, Y, Y, Y, Y),
    "Is one clean and one dirty book enough to go out?": (N, Y, N, Y, N, N),
    "Can we go out with a foot still unplayed, and what does a red three in it cost?": (Y, Y, N, Y, N, Y),
    "May I look under the top discard before taking it?": (N, N, N, N, N, N),
    "Can the top discard be the card that completes my book?": (Y, N, Y, Y, Y, Y),
    "May a meld hold as many wilds as naturals?": (Y, Y, N, Y, Y, N),
    "Is the discard pile always available to take?": (N, N, N, N, N, N),
    "May I tell my partner what I hold?": (N, "Only", N, N, N, N),
    "Can I take the pile when a wild is on top?": (N, N, N, N, Y, Y),
    "Do we need a wild book to go out?": (N, N, N, N, N, N),
    "Must my partner be in the foot before I go out?": (N, N, Y, N, Y, N),
    "May I play down to one card when we cannot go out?": ("Not", "Not", "Not", "This", "Not", "Not"),
    "Do six play as two teams or three?": ("Two", "Three", "Two", "Two", "Two", "Neither"),
}
# What the answer holds, in the same order.
FACTS = {
    "Can we go out with a foot still unplayed, and what does a red three in it cost?": [
        f"costs {cost}." for cost in (100, 105, 500, 100, 100, 300)
    ],
    "Do four players use four decks or five?": [f"use {decks} decks" for decks in (5, 5, 6, 5, 5, 4)],
    "How many decks do we need?": [f"{decks} decks" for decks in (7, 7, 6, 7, 5, 4)],
    "What is the smallest meld I can start?": ["3 cards of one rank, at least 2 of them natural"] * 6,
    "Who wins the game?": ["4 rounds", "10,000", "4 rounds", "5,000", "4 rounds", "4 rounds"],
    "What makes a book dirty?": [f"dirty book scores {bonus}," for bonus in (300, 100, 300, 300, 300, 200)],
    "What is a red three worth if it is still in my foot?": ["100.", "105.", "500, unless", "100.", "100.", "300."],
    "How is a round added up?": [
        "Clean book (+500)",
        "Unfinished wild meld (−1,000)",
        "pays nothing for its leftovers",
        "Black three left (−100)",
        "Red three laid (+100)",
        "Red three left (−300)",
    ],
    "How many cards make a canasta?": ["7 cards"] * 6,
    "How does this differ from Canasta?": ["top 5", "Nobody ever", "6 decks", "whole discard", "still laid", "4 decks"],
    "What happens when the stock runs out?": ["only once", "as often", *["only once"] * 4],
    "Is the discard pile always available to take?": [
        "not be a 3 or a wild.",
        "Nobody takes",
        "not be a 3 or a wild.",
        "not be a wild.",
        "at least 7 cards",
        "must have opened.",
    ],
    "Is one clean and one dirty book enough to go out?": [
        "2 clean books and 2 dirty",
        "1 clean book",
        "Round 3 (3 clean + 3 dirty) Round 4 (3 clean + 3 dirty)",
        "no books",
        "2 clean books and 2 dirty",
        "2 clean books and 2 dirty",
    ],
}
BY_TEXT = {question.text: question for question in QUESTIONS.values()}


def answers(text):
    passages = (BY_TEXT[text].said(built_in(house).rules) for house in HOUSES)
    return [" ".join([words.words(), *(f"{label} ({figure})" for label, figure in words.lines)]) for words in passages]


def test_every_question_has_expected_answers():
    assert VERDICTS.keys() | FACTS.keys() == BY_TEXT.keys()


@pytest.mark.parametrize("text", VERDICTS)
def test_the_first_word_settles_it(text):
    assert tuple(answer.split()[0].rstrip(".,:") for answer in answers(text)) == VERDICTS[text]


@pytest.mark.parametrize("text", FACTS)
def test_the_answer_gives_the_house_s_own_facts(text):
    for house, answer, fact in zip(HOUSES, answers(text), FACTS[text], strict=True):
        assert fact in answer, house
