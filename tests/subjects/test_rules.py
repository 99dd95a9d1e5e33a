"""The rules as worded. Each expected figure comes from a rule sheet or a published reading of one."""

import re

import pytest

from handfoot.houses import MAIN_IDS, built_in, main_houses
from handfoot.houses.sources import remarks_on
from handfoot.subjects.rulebook import RULES, said
from tests.support.sheets import SHEETS

R, T, G, F, S, C = "reconciled", "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities"


def by_house(usual, **others):
    """`by_house("a", TG="b")` expects "b" in Ten Thousand and Game Night, and "a" in the rest."""
    return dict.fromkeys((R, T, G, F, S, C), usual) | {
        {"T": T, "G": G, "F": F, "S": S, "C": C}[letter]: value for key, value in others.items() for letter in key
    }


def cases(table):
    return [
        pytest.param(rule, house, expected, id=f"{rule}-{house}")
        for rule, houses in table
        for house, expected in houses.items()
    ]


def text_of(rule_id, rules):
    return RULES[rule_id].said(rules).words()


SAYS = [
    ("players", by_house("for 2 to 6 players", S="for 3 to 6 players", C="for 4 players")),
    ("decks", {G: "6 ordinary decks", S: "5 ordinary decks", C: "4 ordinary decks"}),
    ("deal", by_house("hand of 11 cards and a foot of 11", SC="hand of 13 cards and a foot of 13")),
    ("deal", by_house("Without looking", T="bottom card", S="passed to you is your foot", FC="One player deals")),
    ("exact-cut", by_house("exactly 22 cards", S="exactly 26 cards", FC="no bonus")),
    ("first-turn", by_house("Turn up the top card", TSC="No card is turned up")),
    ("draw", by_house("drawing 2 cards", F="drawing 1 card from")),
    ("table-talk", by_house("Don’t tell", T="how many wilds")),
    ("melds", by_house("3 or more cards")),
    ("wild-limit", by_house("2 wilds at most", G="3 wilds at most", F="any number of wilds")),
    ("wild-melds", by_house("can’t be melded", T="costs 1,000", S="starts with 3 cards")),
    ("books", by_house("7 cards is a book")),
    ("adding-to-books", by_house("can add a wild", G="can’t add a wild")),
    ("melding-threes", by_house("never meld 3s", TF="worth 5 on")),
    ("red-threes", by_house("no bonus", S="on the table scores 100", T="in a meld, a red 3 costs 100")),
    ("taking-the-pile", by_house("top 5 cards", T="No one ever", F="whole discard pile", S="top 7 cards")),
    ("taking-the-pile", {R: "take what’s there", G: "rest from the draw pile", S: "can’t pick it up"}),
    ("pile-pair", by_house("need a pair", T="No one ever", C="don’t need matching cards")),
    (
        "blocked-pile",
        by_house("A 3 or a wild on", T="No one ever", F="A wild on", S="A black 3 on", C="A 3 on"),
    ),
    ("pile-before-opening", {R: "top card counts", G: "top card counts", S: "not even the top", C: "can’t pick up"}),
    (
        "going-out",
        by_house(
            "2 clean books and 2 dirty", T="1 clean book to go out.", G="depends on the round", F="need any books"
        ),
    ),
    ("partner-in-foot", by_house("even if your partner", G="everyone on your team", S="every partner")),
    ("asking", by_house("You can ask", GF="Don’t ask")),
    ("round-end", by_house("ends the moment", T="one more turn")),
    ("empty-stock", by_house("only once", T="as often as you need")),
    (
        "book-bonus",
        by_house("500 and each dirty book 300", T="300 and each dirty book 100", C="300 and each dirty book 200"),
    ),
    ("wild-book-bonus", by_house("no wild books", T="scores 1,000 if", S="scores 1,500.")),
    ("going-out-bonus", by_house("scores 100.", T="500 if you meld your last card, and 250", S="no bonus")),
    ("leftovers", by_house("Even the team that went out", G="doesn’t count")),
    ("threes-left", by_house("foot costs 100.", T="foot costs 105.", G="foot costs 500.", C="foot costs 300.")),
    ("threes-left", by_house("3 left over costs 5.", F="3 left over costs 100.", C="3 left over costs nothing")),
    ("game-end", by_house("after 4 rounds", T="10,000 or more", F="5,000 or more")),
]

TABLES = [
    ("decks", by_house("5 decks; 6 decks; 7 decks", GSC="")),
    ("card-values", by_house("50; 20; 10; 5")),
    (
        "opening-minimum",
        by_house("50; 90; 120; 150; 180", T="50; 90; 120; 150", G="50; 90; 120; 150; 200", F="", C="75; 100; 125; 150"),
    ),
    (
        "going-out",
        by_house("", G="2 clean + 2 dirty; 2 clean + 2 dirty; 3 clean + 3 dirty; 3 clean + 3 dirty; 4 clean + 4 dirty"),
    ),
]


@pytest.mark.parametrize(("rule", "house", "words"), cases(SAYS))
def test_a_rule_gives_its_house_s_figures(rule, house, words):
    assert words in text_of(rule, built_in(house).rules)


@pytest.mark.parametrize(("rule", "house", "figures"), cases(TABLES))
def test_a_table_gives_its_house_s_figures(rule, house, figures):
    assert "; ".join(figure for _, figure in RULES[rule].said(built_in(house).rules).lines) == figures


@pytest.mark.parametrize(
    ("rule", "house", "labels"),
    [
        ("card-values", R, ["Jokers", "Aces and 2s", "8s to kings", "4s to 7s"]),
        ("card-values", T, ["Jokers", "Aces and 2s", "8s to kings", "3s to 7s"]),
        ("card-values", C, ["Jokers", "Aces and 2s", "10s to kings", "4s to 9s"]),
        ("opening-minimum", T, ["Under 2,500", "From 2,500", "From 5,000", "From 7,500"]),
        ("opening-minimum", S, ["Round 1", "Round 2", "Round 3", "Round 4", "Round 5 (optional)"]),
    ],
)
def test_a_table_says_what_each_figure_is_for(rule, house, labels):
    assert [label for label, _ in RULES[rule].said(built_in(house).rules).lines] == labels


@pytest.mark.parametrize("house", [*main_houses(), *SHEETS.values()], ids=[*MAIN_IDS, *SHEETS])
def test_every_rule_is_whole_sentences_with_no_label_twice(house):
    for rule in RULES.values():
        sentences, remarks = (
            rule.said(house.rules).parts("text"),
            remarks_on(said(rule.id, house.rules), house, rule.id),
        )
        assert sentences, rule.id
        for text in [*sentences, *(remark.reason for remark in remarks)]:
            assert not text[0].islower() and text.endswith((".", ".”")) and "  " not in text, text
        assert len({remark.label for remark in remarks}) == len(remarks)


@pytest.mark.parametrize(
    ("rule", "house", "labels"),
    [
        ("draw", G, []),
        ("wild-limit", G, ["How we read it"]),
        ("going-out-bonus", S, ["Not on the sheet"]),
        ("book-bonus", F, ["Borrowed from Reconciled"]),
        ("book-bonus", R, ["The sheets are split"]),
        ("asking", R, ["Our call"]),
        ("blocked-pile", T, []),
    ],
)
def test_a_remark_says_when_a_value_is_not_the_sheet_s_word(rule, house, labels):
    assert [remark.label for remark in remarks_on(said(rule, built_in(house).rules), built_in(house), rule)] == labels


# Each word of the game, and the rule that explains it.
EXPLAINED_IN = {
    "meld|book|foot|going out": "object",
    "wild|natural": "wild-cards",
    "draw pile": "deal",
    "discard": "first-turn",
    "rank|run\\b": "melds",
    "open|minimum": "opening-minimum",
    "clean|dirty": "books",
    "block": "blocked-pile",
    "base\\b": "scoring",
}


@pytest.mark.parametrize("house", main_houses(), ids=MAIN_IDS)
def test_a_reader_meets_no_word_before_the_rule_that_explains_it(house):
    order = list(RULES)
    too_soon = [
        (words, rule)
        for words, explained in EXPLAINED_IN.items()
        for rule in order[: order.index(explained)]
        if house.uses(RULES[rule]) and re.search(rf"\b({words})", text_of(rule, house.rules), re.IGNORECASE)
    ]
    assert too_soon == []
