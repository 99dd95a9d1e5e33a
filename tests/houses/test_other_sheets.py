"""What sets each of twelve published sheets apart. The cases are model-labeled, worked out from the sheets."""

import pytest

from handfoot import new_game, read_record
from handfoot.answers.questions import QUESTIONS
from handfoot.cli import main
from handfoot.houses import house_from_text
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
from tests.support.pdfs import LIMITS, Pdf
from tests.support.sheets import SHEET_FILES, SHEETS

CASES = {
    "partnership": [
        ("no wild starts the pile", turned_up("2", "JK"), False),
        ("seven cards are taken", taken(), 8),
        ("a wild is taken with its pair", taken("take 2S 2H", hand="2S 2H 9C 5D", pile="2D 4S"), 3),
        ("five cards hold one wild", laid("3 kings 2 jokers"), "wild-limit"),
        ("six cards hold two", laid("4 kings 2 jokers"), 2),
        ("a book stops at seven", laid("KS", "to K", melds=["7 kings"]), "adding-to-books"),
        ("a wild book is needed", in_foot("ask yes", OUT, melds=TWO_EACH), "going-out"),
        ("the partner says no", in_foot("ask no", OUT, melds=[*TWO_EACH, "7 deuces"]), "asking"),
        ("the partner says yes", in_foot("ask yes", OUT, melds=[*TWO_EACH, "7 deuces"]), "over"),
        ("red threes", scored(red_threes=3, left="3H"), 200),
        ("the round ends with the stock", on_an_empty_stock, True),
    ],
    "card-maker": [
        ("four naturals and three wilds", laid("4 kings 3 jokers"), 2),
        ("three naturals and four wilds", laid("3 kings 4 jokers"), "wild-limit"),
        ("no melding out", in_foot(OUT, melds=ONE_EACH), "last-card"),
        ("discarding out", in_foot("discard 9C", hand="9C", melds=ONE_EACH), "over"),
    ],
    "earned-foot": [
        ("the deal", dealt(stacks, 6), (13, 0, 11)),
        ("a book earns the foot", played("meld KS", foot="11 fours", **CLOSING), 13),
        ("a partner's book does not", played("draw", melds=["7 kings"]), 4),
        ("no running out before it", played("meld AS AH", hand="AS AH", drawn=True), "foot"),
        ("50 opens at 495", laid("3 aces", melds=None, teams=[{"score": 495}]), 2),
        ("but not at 500", laid("3 aces", melds=None, teams=[{"score": 500}]), "opening-minimum"),
        ("all eight red threes", scored(melds=["7 sevens"], red_threes=8), 1500 + 35 + 1000),
        ("red threes with no sevens", scored(melds=["7 kings"], red_threes=8), 500 + 70 - 1000),
        ("no seven is thrown early", played("discard 7C", hand="7C 9C", melds=["7 sevens"], drawn=True), "discard"),
        ("no seven is thrown last", in_foot("discard 7C", hand="7C", melds=ONE_EACH + SPECIAL), "last-card"),
        ("sevens are not the clean book", in_foot(OUT, melds=[ONE_EACH[1], *SPECIAL]), "going-out"),
        ("black threes to go out", in_foot("meld 3S 3C 3S", hand="3S 3C 3S", melds=ONE_EACH + SPECIAL), "over"),
        ("black threes before that", laid("3S 3C 3S"), "melding-threes"),
    ],
    "three-stacks": [
        ("the deal", dealt(stacks), (15, 13, 11)),
        ("the first card", turned_up("2", "JK", "3", "5", "7"), False),
        (
            "a book earns the knee",
            played("meld KS", players=[{"hand": "KS 9C", "knee": "13 fours"}], **CLOSING | {"hand": None}),
            14,
        ),
        ("the whole pile", taken(), 10),
        ("seven red threes, and one caught", scored(red_threes=7, left="3H"), 500),
    ],
    "rising-draw": [
        ("round 1", played("draw"), 4),
        ("round 2", played("draw", round=2), 5),
        ("a second meld", laid("3 kings", melds=["7 kings"]), 2),
        ("partner in the hand", in_foot("ask yes", OUT, melds=TWO_EACH, partner="4S"), "partner-in-foot"),
        ("partner not asked", in_foot(OUT, melds=TWO_EACH), "asking"),
    ],
    "open-deal": [
        ("no take to open", taken("take AS AH", hand="AS AH 9C", pile="AD", melds=[]), "pile-before-opening"),
        ("50 does not open", laid("5 kings", melds=[]), "opening-minimum"),
        ("one of each goes out", in_foot(OUT, melds=ONE_EACH), "over"),
    ],
    "fourteen-cards": [
        ("the deal", dealt(stacks), (14, 0, 14)),
        ("no pair", taken("take 7S JK", hand="7S JK 9C 5D"), 8),
        ("the top card must be played", taken("take"), "pile-pair"),
        ("threes", scored(left="3H 3S"), -500),
    ],
    "book-of-sevens": [
        ("sevens and wilds", scored(melds=SPECIAL), 1000 + 35 + 1500 + 140),
        ("a book of red threes", scored(red_threes=7), 1700),
        ("sevens are not a third clean book", in_foot(OUT, melds=TWO_EACH + SPECIAL), "going-out"),
        ("all seven books", in_foot(OUT, melds=[*TWO_EACH, *SPECIAL, "7 jacks"]), "over"),
        ("a fifth round", won(9000, 4), False),
    ],
    "whole-pile": [
        ("onto a meld", taken("take top", melds=["3 sevens"]), 12),
        ("a book's bonus opens", laid("7 fours", melds=[]), 2),
        ("no wild on a clean book", laid("JK", "to K", melds=["7 kings"]), "adding-to-books"),
        ("a wild on a dirty book", laid("JK", "to 8", melds=ONE_EACH), 2),
        ("aces and nines", scored(melds=["3 aces", "3 nines"]), 60),
        ("melding out leaves a last turn", in_foot(OUT, melds=TWO_EACH[1:]), 0),
        ("discarding out does not", in_foot("discard 9C", hand="9C", melds=TWO_EACH[1:]), "over"),
    ],
    "draw-three": [
        ("the draw", played("draw"), 5),
        ("the top card counts to open", taken("take KS JK", hand="KS JK 9C", pile="KD 4S", melds=[]), 2),
        ("fourteen cards are one book", scored(melds=["14 kings"]), 640),
        ("as many wilds as naturals", laid("2 kings 2 jokers"), "wild-limit"),
    ],
    "book-of-threes": [
        ("a book of threes", scored(melds=["3H 3D 3H 3S 3C 3S 3C"]), 1035),
        ("threes outside a book", scored(melds=["3H 3S 3C"], left="3D 3S"), 15 - 200 - 150),
        ("dirty sevens", scored(melds=["6 sevens 1 joker"]), 380),
        ("sevens count as clean", in_foot(OUT, melds=[*ONE_EACH, "7 sevens"]), "over"),
        ("round 5 needs 250", laid("12 aces", melds=[], round=5), "opening-minimum"),
    ],
    "long-race": [
        ("three decks of 56 for two", dealt(lambda state: len(state.stock), 2), 168 - 44 - 1),
        ("six cards are taken", taken(), 7),
        ("round 7 needs 240", laid("11 aces", melds=[], round=7), "opening-minimum"),
        ("four and four", laid("4 kings 4 jokers"), 2),
        ("a lone king joins the book", laid("KS", melds=["7 kings"]), 2),
        ("the race", won(8500, 2), True),
    ],
}


def test_each_sheet_has_cases():
    assert CASES.keys() == SHEETS.keys()


@pytest.mark.parametrize(
    ("sheet", "outcome", "expected"),
    [pytest.param(sheet, *case, id=f"{sheet}: {name}") for sheet, cases in CASES.items() for name, *case in cases],
)
def test_case(sheet, outcome, expected):
    assert outcome(SHEETS[sheet]) == expected


@pytest.mark.parametrize(
    ("sheet", "question", "words"),
    [
        ("partnership", "need-wild-book", "Yes. You need 2 clean books, 2 dirty books and 1 wild book"),
        ("card-maker", "wild-on-top", "you need a pair just like it"),
        ("three-stacks", "wild-on-top", "No."),
        ("three-stacks", "like-canasta", "the knee and the foot"),
        ("earned-foot", "black-threes", "only as you go out"),
        ("long-race", "how-many-decks", "4 jokers for each deck"),
    ],
)
def test_an_answer_follows_the_sheet(sheet, question, words):
    assert words in QUESTIONS[question].said(SHEETS[sheet].rules).words()


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_printed_item_fits(sheet, tmp_path):
    for item, (most_pages, smallest) in LIMITS.items():
        assert main(["print", item, "--rules", str(SHEET_FILES[sheet]), "--out", str(tmp_path / "out.pdf")]) == 0
        pdf = Pdf((tmp_path / "out.pdf").read_bytes())
        assert len(pdf.pages) <= most_pages + (item == "comparison"), item
        assert min(pdf.type_sizes) >= smallest - 0.1, item


def test_eight_may_play_with_a_deck_more_than_players():
    state = new_game(house_from_text("table_sizes = [8]\nsix_play_as = 'three-pairs'").rules, players=8).round
    assert len(state.teams) == 4
    assert len(state.stock) + len(state.pile) + 8 * 22 == 9 * 54


def test_a_house_with_a_dealer_has_no_exact_cut_whatever_its_base():
    record = read_record("house = \"dealing = 'dealer'\"\nteams = [{ exact_cuts = 1 }]")
    assert record.score()[0].total == 0
