"""What sets each game in the catalogue apart. The cases are model-labeled, worked out from the published facts."""

import pytest

from handfoot import new_game
from handfoot.houses import built_in
from handfoot.houses.sources import source_of
from handfoot.subjects.rulebook import TOPIC_OF
from tests.support.outcomes import (
    CLOSING,
    ONE_EACH,
    OUT,
    SPECIAL,
    TWO_EACH,
    dealt,
    in_foot,
    laid,
    on_an_empty_stock,
    played,
    scored,
    stacks,
    taken,
    turned_up,
    won,
)


def decks(players):
    return lambda house: len(house.rules.all_cards(players)) / 54


def sides(players):
    return lambda house: len(new_game(house.rules, players=players).round.teams)


def opens(cards, **table):
    return laid(cards, **{"melds": []} | table)


def opens_at(score, cards):
    return opens(cards, melds=None, teams=[{"score": score}])


def discarding_a_seven(ours, theirs):
    return played("discard 7S", hand="7S 9C 5D", drawn=True, melds=None, teams=[{"melds": ours}, {"melds": theirs}])


FIVE_BOOKS = [*ONE_EACH, *SPECIAL, "7 fives"]
CASES = {
    "classic": [
        ("the deal", dealt(stacks), (13, 0, 13)),
        ("270 cards for four", decks(4), 5),
        ("three decks for two", decks(2), 3),
        ("six make two teams", sides(6), 2),
        ("no wild starts the pile", turned_up("2", "JK"), False),
        ("seven cards are taken", taken(), 8),
        ("a black 3 blocks", taken(pile="3S 7H"), "blocked-pile"),
        ("a wild is taken with its pair", taken("take 2S 2H", hand="2S 2H 9C 5D", pile="2D 4S"), 3),
        ("five cards hold one wild", laid("3 kings 2 jokers"), "wild-limit"),
        ("six cards hold two", laid("4 kings 2 jokers"), 2),
        ("a book stops at seven", laid("KS", "to K", melds=["7 kings"]), "adding-to-books"),
        ("a wild book is needed", in_foot("ask yes", OUT, melds=TWO_EACH), "going-out"),
        ("the partner says no", in_foot("ask no", OUT, melds=[*TWO_EACH, "7 deuces"]), "asking"),
        ("the partner says yes", in_foot("ask yes", OUT, melds=[*TWO_EACH, "7 deuces"]), "over"),
        ("a wild book", scored(melds=["7 deuces"]), 1500 + 140),
        ("three red 3s laid, and one not", scored(red_threes=3, left="3H"), 200),
        ("the round ends with the draw pile", on_an_empty_stock, True),
        ("four rounds", won(100, 4), True),
    ],
    "short-game": [
        ("the deal", dealt(stacks), (11, 0, 11)),
        ("seven cards are taken", taken(), 8),
        ("only the top card counts to open", taken(melds=[]), "opening-minimum"),
        ("four naturals and three wilds", laid("4 kings 3 jokers"), 2),
        ("three naturals and four wilds", laid("3 kings 4 jokers"), "wild-limit"),
        ("no melding out", in_foot(OUT, melds=ONE_EACH), "last-card"),
        ("one of each goes out", in_foot("discard 9C", hand="9C", melds=ONE_EACH), "over"),
        ("a round", scored(melds=ONE_EACH, red_threes=2, left="3S"), 500 + 70 + 300 + 110 + 200 - 5),
    ],
    "cutthroat": [
        ("four play alone", sides(4), 4),
        ("six play alone", sides(6), 6),
        ("a deck more than players", decks(3), 4),
        ("the deal", dealt(stacks), (11, 0, 11)),
        ("120 opens round 3", opens("6 aces", round=3), 2),
        ("but not round 4", opens("6 aces", round=4), "opening-minimum"),
        ("no wild books", laid("3 deuces"), "wild-melds"),
        ("no melding out", in_foot(OUT, melds=ONE_EACH), "last-card"),
        ("one of each goes out", in_foot("discard 9C", hand="9C", melds=ONE_EACH), "over"),
        ("going out", scored(melds=ONE_EACH, out="discard"), 300 + 70 + 100 + 110 + 100),
        ("a red 3", scored(left="3H"), -500),
    ],
    "pennies-from-heaven": [
        ("the deal", dealt(stacks, 6), (13, 0, 11)),
        ("216 cards", decks(6), 4),
        ("two teams", sides(6), 2),
        ("the whole pile", taken(), 10),
        ("a book brings the 11 cards", played("meld KS", foot="11 fours", **CLOSING), 13),
        ("50 opens at 495", opens_at(495, "3 aces"), 2),
        ("but not at 500", opens_at(500, "3 aces"), "opening-minimum"),
        ("a 7 is held while the others lack theirs", discarding_a_seven(["7 sevens"], ["3 aces"]), "discard"),
        ("and while we lack ours", discarding_a_seven(["3 aces"], ["7 sevens"]), "discard"),
        ("until both have one", discarding_a_seven(["7 sevens"], ["6 sevens 1 joker"]), 2),
        ("sevens may hold wilds", scored(melds=["5 sevens 2 deuces"]), 1500 + 25 + 40),
        ("all eight red 3s", scored(melds=["7 sevens"], red_threes=8), 1500 + 35 + 1000),
        ("red 3s without sevens", scored(melds=["7 kings"], red_threes=3), 500 + 70 - 300),
        ("sevens are not the clean book", in_foot(OUT, melds=[ONE_EACH[1], *SPECIAL]), "going-out"),
        ("the four books", in_foot("discard 9C", hand="9C", melds=ONE_EACH + SPECIAL), "over"),
        ("no 7 as the last card", in_foot("discard 7C", hand="7C", melds=ONE_EACH + SPECIAL), "last-card"),
        ("19,995 plays on", won(19_995, 9), False),
        ("20,000 wins", won(20_000, 2), True),
    ],
    "hand-knee-foot": [
        ("the deal", dealt(stacks), (15, 13, 11)),
        ("six decks for four", decks(4), 6),
        ("seven for three", decks(3), 7),
        ("seven for six", decks(6), 7),
        ("the first card", turned_up("2", "JK", "3", "5", "7"), False),
        (
            "a book earns the knee",
            played("meld KS", players=[{"hand": "KS 9C", "knee": "13 fours"}], **CLOSING | {"hand": None}),
            14,
        ),
        ("the whole pile", taken(), 10),
        ("50 opens at 14,995", opens_at(14_995, "3 aces"), 2),
        ("but not at 15,000", opens_at(15_000, "3 aces"), "opening-minimum"),
        ("the five books", scored(melds=FIVE_BOOKS, out="meld"), 11_300 + 70 + 110 + 140 + 35 + 35 + 200),
        ("fives are needed", in_foot("ask yes", OUT, melds=ONE_EACH + SPECIAL), "going-out"),
        ("the partner is asked", in_foot(OUT, melds=FIVE_BOOKS), "asking"),
        ("and agrees", in_foot("ask yes", OUT, melds=FIVE_BOOKS), "over"),
        ("seven red 3s, and one caught", scored(red_threes=7, left="3H"), 500),
    ],
}


@pytest.mark.parametrize(
    ("game", "outcome", "expected"),
    [pytest.param(game, *case, id=f"{game}: {name}") for game, cases in CASES.items() for name, *case in cases],
)
def test_it_plays_and_scores_as_published(game, outcome, expected):
    assert outcome(built_in(game)) == expected


@pytest.mark.parametrize("game", CASES)
def test_the_published_length_of_the_game_is_not_marked_as_filled(game):
    assert source_of(TOPIC_OF["target_score"], built_in(game)).status == "stated"
