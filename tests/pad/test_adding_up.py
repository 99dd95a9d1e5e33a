"""The page adds up from the engine's data, in JavaScript. These hold what it finds against the engine itself."""

import random

import pytest

from handfoot import InputError, new_game
from handfoot.engine.deal import deal
from handfoot.engine.going_out import books_missing
from handfoot.houses import HOUSE_IDS, built_in, house_from_text
from handfoot.pad.boxes import read_count, read_points, read_points_against
from handfoot.pad.form import boxes_of
from handfoot.pad.sheet import read_sheet
from tests.support.pad import finished, in_node, on_the_page, one_round
from tests.support.random_houses import random_house

# Several of the rules that depend on one another, together. Few random houses have them all.
TANGLED = """base = "ten-thousand"
wild_book_stands_in = true
pure_wild_bonus = {{ "2" = 2000, joker = 3000 }}
bonus_books = {{ "7" = 1500, "5" = 700 }}
bonus_books_needed = ["7"]
any_books_needed = [1, 2]
bonus_books_take_wilds = {}
threes_meld = "none"
red_threes_laid = true
red_three_bonus = 100
red_three_set = 3
red_three_set_bonus = 400
red_threes_need = "{}"
leftovers_forgiven = true
"""
NEEDS = ("opening", "book", "clean-and-dirty", "bonus-book", "books-to-go-out")
MELDS = ["7 kings", "5 sevens and 2 deuces", "7 sevens", "7 fives", "7 deuces", "7 jokers", "4 deuces and 3 jokers"]
MELDS += ["3 jokers", "3H 3H 3S", "4 aces", "K K 2 2 2", "7 kings, 2 jokers, 5 queens", "seven lemons"]
LEFT = ["a red 3", "2 black 3s, joker", "K, 4, A", "a three", "45"]


def a_side(rules, chance):
    side = {}
    for box in boxes_of(rules):
        if box["kind"] != "count" and chance.random() < 0.7:
            side[box["key"]] = "+".join(str(5 * chance.randrange(200)) for _ in range(chance.randint(1, 2)))
        elif box["kind"] == "count" and chance.random() < (0.1 if "addsTo" in box else 0.45):
            side[box["key"]] = chance.choice([0, 1, 1, 1, 2, 2, 3, 4, 8])
    if chance.random() < 0.3:
        cards = {"melds": "\n".join(chance.sample(MELDS[:-1] * 9 + MELDS[-1:], chance.randrange(3)))}
        cards |= {"left": chance.choice(LEFT[:3] * 9 + LEFT + [""] * 20)}
        side = {key: text for key, text in side.items() if chance.random() < 0.25} | cards
    if chance.random() < 0.01:
        side["clean_books"] = "some"
    modes = ["", "cards", "quick", "by_value", "by_cards"]
    return side | {"out": chance.choice(["", "", "meld", "discard"]), "mode": chance.choice(modes)}


def a_game(rules, chance):
    sides, rounds = chance.choice([2, 2, 2, 3, 5, 8]), chance.randint(1, min(rules.last_round, 13))
    entries = {"teams": str(sides), "extra_round": chance.choice(["", "yes"])}
    if chance.random() < 0.15:
        entries["ended_after"] = str(chance.randint(1, rounds))
    for number in range(1, rounds + 1):
        entries |= one_round(*(a_side(rules, chance) for _ in range(sides)), number=number)
        entries[f"round{number}.done"] = "yes" if number < rounds or chance.random() < 0.8 else ""
    return entries


def hold_against_the_engine(house, seed):
    rules, chance = house.rules, random.Random(seed)
    games = [a_game(rules, chance) for _ in range(8)]
    for entries, page in zip(games, on_the_page(games, house), strict=True):
        engine = read_sheet(entries, rules)
        for mine, theirs in zip(page.rounds, engine.rounds, strict=False):
            assert mine.scores == [score and score.total for score in theirs.scores], (entries, theirs.number)
            assert mine.errors == [entry.errors for entry in theirs.entries]
        if not engine.is_readable:
            assert (page.winners, None in page.totals) == ([], True)
            continue
        assert (page.totals, page.winners) == (list(engine.totals), list(engine.winners)), entries
        for mine, theirs in zip(page.rounds, engine.rounds, strict=True):
            assert mine.minimums == [rules.opening_minimum(theirs.number, total) for total in theirs.before]
            missing = (books_missing(entry.tally.books, theirs.number, rules) for entry in theirs.entries)
            assert mine.mayGoOut == [not any(books) for books in missing]


@pytest.mark.parametrize("seed", range(60))
def test_totals_minimums_and_the_winner_under_a_random_house(seed):
    hold_against_the_engine(random_house(seed), seed)


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_the_same_under_each_built_in_house(house):
    hold_against_the_engine(built_in(house), house)


@pytest.mark.parametrize("need", NEEDS)
@pytest.mark.parametrize("takes_wilds", ["true", "false"])
def test_the_same_where_rules_depend_on_one_another(takes_wilds, need):
    hold_against_the_engine(house_from_text(TANGLED.format(takes_wilds, need)), need)


@pytest.mark.parametrize("dealing", ["cut", "dealer"])
@pytest.mark.parametrize("first", ["first-cut", "left-of-dealer"])
def test_the_side_that_starts_is_the_one_that_the_engine_starts(dealing, first):
    house = house_from_text(f'dealing = "{dealing}"\nfirst_player = "{first}"')
    # The engine's first seat cuts first, or has the dealer on its right.
    entries = finished(*[(5, 5, 5)] * 3) | {"teams": "3", "first": "1" if dealing == "cut" else "3"}
    (page,) = on_the_page([entries], house)
    seed = new_game(house.rules, players=3).round.seed
    starters = [deal(house.rules, 3, [0] * 3, number, seed).to_move for number in range(1, 5)]
    assert [played.turns["Start"] for played in page.rounds] == [f"Player {seat + 1}" for seat in starters]


def test_a_box_reads_any_text_as_the_engine_does():
    chance = random.Random(4)
    bits = ["0", "1", "5", "20", "100", "050", "999", "1,200", "2 500", "-", "−", "–", "+", "+", ",", " ", " ", "\xa0"]
    bits += [".", "=", "plus", " Minus ", "points", " pts", "１２", "²", "½", "٣", "x", "\u200b", "\n", "👵", "e"]
    readers = {"count": read_count, "points": read_points, "against": read_points_against}
    texts = ["".join(chance.choices(bits, k=chance.randint(1, 6))) for _ in range(6000)] + ["5+" * 501, "x" * 70]
    typed = [(text, chance.choice(list(readers))) for text in texts]

    def by_the_engine(text, kind):
        try:
            return {"value": readers[kind](text)}
        except InputError as error:
            return {"error": str(error)}

    found = in_node("boxes", typed)
    assert [each for each, read in zip(typed, found, strict=True) if read != by_the_engine(*each)] == []
    assert sum("value" in read for read in found) > 1000
