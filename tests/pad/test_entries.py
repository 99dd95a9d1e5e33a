"""A round as typed. The figures here come from the rule sheets."""

import json
import random
from collections import Counter

import pytest

from handfoot.bridge import handle
from handfoot.houses import built_in
from handfoot.pad.form import new_game_json
from handfoot.pad.sheet import read_sheet
from tests.support.markup import elements
from tests.support.pad import finished, one_round, sheet
from tests.support.pages import HOUSES

# Clean book, dirty book, red three left, black three left, exact cut, out by discarding, lowest ten-point card.
FIGURES = {
    "reconciled": (500, 300, 100, 5, 100, 100, "8"),
    "ten-thousand": (300, 100, 105, 5, 100, 250, "8"),
    "game-night": (500, 300, 500, 5, 100, 100, "8"),
    "foot-and-hand": (500, 300, 100, 100, 0, 100, "8"),
    "social-club": (500, 300, 100, 5, 100, 0, "8"),
    "twin-cities": (300, 200, 300, 0, 0, 100, "10"),
}
RANKS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
BOOKS = {"clean_books": 2, "dirty_books": 2, "melded_points": 300}


def ask(op, entries, house="reconciled", **more):
    rules = new_game_json(built_in(house))["house"]["rules"]
    return json.loads(handle(json.dumps({"op": f"pad-{op}", "rules": rules, "entries": entries, **more})))["answer"]


def legal_table(house, chance):
    """The same table as cards and as counts, and its score."""
    clean, dirty, red, black, cut, out_bonus, lowest_ten = FIGURES[house]

    def value(rank):
        return {"JK": 50, "2": 20, "A": 20}.get(rank) or (10 if RANKS.index(rank) >= RANKS.index(lowest_ten) else 5)

    melds, counts = [], Counter()
    for rank in chance.sample(RANKS, chance.randrange(9)):
        meld = [rank] * chance.randint(3, 9) + chance.choice([[], [], ["2"], ["2", "2"], ["2", "JK"]])
        counts["clean_books" if meld[-1] == rank else "dirty_books"] += len(meld) >= 7
        melds.append(meld)
    laid, left = [card for meld in melds for card in meld], chance.choices([*RANKS, "2", "JK"], k=chance.randrange(8))
    reds, blacks, cuts, is_out = (chance.randrange(n) for n in (3, 3, 3, 2))
    counts.update([f"melded_{value(card)}s" for card in laid] + [f"left_{value(card)}s" for card in left])
    both = {"exact_cuts": cuts, "out": "discard" * is_out}
    penalty = sum(map(value, left)) + reds * red + blacks * black
    total = counts["clean_books"] * clean + counts["dirty_books"] * dirty + sum(map(value, laid))
    total += cuts * cut + is_out * out_bonus - (0 if is_out and house == "game-night" else penalty)
    cards = {
        "mode": "cards",
        "melds": "\n".join(map(", ".join, melds)),
        "left": ", ".join(left + ["3H"] * reds + ["3S"] * blacks),
    }
    return cards | both, {**counts, **both, "red_threes_left": reds, "black_threes_left": blacks}, total


@pytest.mark.parametrize("house", HOUSES)
def test_counts_and_cards_both_give_the_score_in_the_rules(house):
    chance = random.Random(1)
    for _ in range(60):
        cards, counts, total = legal_table(house, chance)
        assert [score.total for score in sheet(one_round(cards, counts), house).rounds[0].scores] == [total] * 2, cards


@pytest.mark.parametrize(
    ("house", "melds", "counts", "total"),
    [
        ("social-club", "7 deuces", {"wild_books": 1, "melded_20s": 7}, 1500 + 140),
        ("ten-thousand", "7 deuces", {"wild_books": 1, "melded_20s": 7}, 300 + 140),
        ("ten-thousand", "7 deuces\n7 kings", {"wild_books": 1, "clean_books": 1, "melded_points": 210}, 1510),
        ("ten-thousand", "3 jokers", {"open_wild_melds": 1, "melded_50s": 3}, 150 - 1000),
        ("ten-thousand", "3H 3S 3C", {"red_threes_in_open_melds": 1, "melded_5s": 3}, 15 - 100),
    ],
)
def test_wild_melds_and_melded_threes(house, melds, counts, total):
    scores = sheet(one_round({"mode": "cards", "melds": melds}, counts), house).rounds[0].scores
    assert [score.total for score in scores] == [total] * 2


@pytest.mark.parametrize("house", HOUSES)
def test_any_text_in_any_field_gives_a_score_or_a_message(house):
    chance = random.Random(2)
    form = new_game_json(built_in(house))["form"]
    fields = [field["key"] for group in form["groups"] for field in group["fields"]] + ["out", "melds", "left"]
    bits = ["3", "7", "999", "-", "+", ",", " ", " ", "\n", "kings", "K", "2", "joker", "red", "threes", "3H", "x"]
    bits += ["²", "٣", "½", "1e9", "👵", "<script>", "\0", "\ud800", "שרה"]

    def text():
        return "".join(chance.choices(bits, k=chance.randrange(5)))

    for _ in range(60):
        team = {key: text() for key in [*chance.sample(fields, 2), "melds", "left"]}
        entries = one_round(team | {"mode": chance.choice(["", "cards"])})
        entries |= {key: text() for key in ("teams", "players", "team1.name", "round1.done", "extra_round", text())}
        shown = ask("show", entries, house, round=1)
        assert bool(shown["lines"]) != bool(shown["errors"]), entries
        assert all(message.partition(": ")[2] for message in shown["errors"].values())
        assert bool(ask("steps", entries, house, round=1)) == shown["hasSteps"]
        html = [shown["scoreboard"], shown["warnings"], ask("export", entries, house)["itemized"]]
        html += [ask("compare", entries, house, round=1), ask("opening", entries, house, cards=text())]
        assert "script" not in {element.name for element in elements("".join(html))}


@pytest.mark.parametrize(
    ("team", "words"),
    [
        ({"clean_books": "two"}, "isn’t a whole number"),
        ({"clean_books": "-1"}, "isn’t a whole number"),
        ({"clean_books": "1000"}, "limit of 999"),
        ({"melded_points": "12.5"}, "isn’t a whole number"),
        ({"melded_points": "120 85"}, "isn’t a whole number"),
        ({"melded_points": "10²"}, "isn’t a whole number"),
        ({"melded_points": "45-"}, "isn’t a whole number"),
        ({"melded_points": "20 100"}, "“20100” or “20 + 100”"),
        ({"melded_points": "5+" * 501}, "1,000 characters"),
        ({"left_points": "-45 + 10"}, "“35” or “55”"),
        ({"left_points": "10 - 45"}, "for you or against you"),
        ({"mode": "cards", "left": "45"}, "points or cards"),
        ({"mode": "cards", "left": "-5"}, "points or cards"),
        ({"mode": "cards", "melds": "20 kings\n" * 21}, "400 cards"),
        ({"mode": "cards", "melds": "K " * 5001}, "10,000"),
        ({"mode": "cards", "left": "K " * 5001}, "10,000"),
    ],
)
def test_unreadable_text_is_named_and_not_scored(team, words):
    shown = ask("show", one_round(team))
    assert words in shown["errors"][list(team)[-1]]
    assert (shown["scores"], shown["unreadable"]) == (["?", "0"], [1])


@pytest.mark.parametrize(
    ("key", "text", "total"),
    [
        ("melded_points", "120 + 85", 205),
        ("melded_points", "1,200", 1200),
        ("melded_points", "1 200", 1200),
        ("melded_points", "１２", 12),
        ("melded_points", "40+", 40),
        ("melded_points", "-900 + 340", -560),
        ("melded_points", "340 − 900", -560),
        ("melded_points", "340 + -900", -560),
        ("melded_points", "–45", -45),
        ("melded_points", "-", 0),
        ("melded_points", "100 plus 50 minus 5 points.", 145),
        ("melded_points", "100+50=", 150),
        ("melded_points", "+".join(["10"] * 300), 3000),
        ("left_points", "45", -45),
        ("left_points", "-45", -45),
        ("left_points", "-45 - 10", -55),
        ("left_points", "45 + 10 - 5", -50),
        ("melded_10s", "7 + 5", 120),
    ],
)
def test_a_box_takes_signs_and_sums(key, text, total):
    assert sheet(one_round({key: text})).rounds[0].scores[0].total == total


def test_any_sum_scores_what_its_terms_come_to():
    chance = random.Random(3)
    for _ in range(300):
        terms = [chance.randint(-3000, 3000) for _ in range(chance.randint(1, 8))]
        minus, space, style = chance.choice("-−–"), chance.choice(["", " ", "\xa0"]), chance.choice(["", ","])
        text = "".join(f"{minus if term < 0 else '+'}{space}{abs(term):{style}}{space}" for term in terms)
        assert sheet(one_round({"melded_points": text.lstrip("+")})).rounds[0].scores[0].total == sum(terms), text


@pytest.mark.parametrize(
    ("team", "total", "words"),
    [
        ({"mode": "cards", "clean_books": 1, "melded_10s": 7}, 570, "There’s nothing under Cards"),
        ({"melds": "7 kings"}, 570, "There’s nothing under Counts"),
        ({"mode": "cards", "clean_books": 1, "left": "K"}, -10, "Clear what’s under Counts"),
        ({"melded_points": 30, "melds": "7 kings"}, 30, "Clear what’s under Cards"),
    ],
)
def test_changing_between_counts_and_cards_drops_nothing_unsaid(team, total, words):
    (played,) = sheet(one_round(team)).rounds
    assert played.scores[0].total == total
    assert words in played.warnings[0]


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        (one_round(BOOKS | {"out": "meld", "clean_books": 1}), "Going out takes 1 more clean book"),
        (one_round(*[BOOKS | {"out": "meld"}] * 2), "We and They are both marked as going out"),
        (one_round({"melded_50s": 6}, {"left_50s": 5}), "11 jokers here, and 5 decks hold only 10"),
        (one_round({"mode": "cards", "left": "6 jokers"}, {"left_50s": 5}), "11 jokers"),
        (one_round({"mode": "cards", "melds": "21 kings"}), "21 kings"),
        (one_round({"red_threes_left": 11}), "11 red 3s"),
        (one_round({"black_threes_left": 11}), "11 black 3s"),
        (one_round({}, {}, {"melded_points": 30}), "Team 3 has a score, but you’re keeping only 2"),
        (one_round({"exact_cuts": 3}), "2 players can’t make 3 perfect cuts"),
        (one_round({"clean_books": 1}), "haven’t counted the cards"),
        (one_round({"clean_books": 1, "melded_10s": 6}), "have 7 cards, but you counted only 6"),
        (one_round({"melded_10s": 6, "melded_points": 60}), "also typed a total"),
        (one_round({"mode": "cards", "melds": "4 kings, 3 deuces"}), "3 wilds"),
        (one_round({"mode": "cards", "melds": "3 kings\n3 kings"}), "only one unfinished meld of kings"),
        (one_round(BOOKS | {"out": "meld", "left_5s": 1}) | {"players": "2"}, "can’t have cards left"),
    ],
)
def test_an_impossible_entry_is_named_and_still_scored(entries, words):
    (played,) = sheet(entries).rounds
    assert words in " ".join(played.warnings)
    assert None not in played.scores


def test_a_sound_round_has_no_warning():
    assert sheet(one_round(BOOKS | {"out": "meld"}, {"left_50s": 10})).rounds[0].warnings == ()


@pytest.mark.parametrize(("cards", "is_enough"), [("5 kings", True), ("4 kings", False), ("2 aces, joker", True)])
def test_the_opening_check(cards, is_enough):
    assert ("Enough." in ask("opening", {}, cards=cards)) == is_enough


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ("ten-thousand", "To open: 50. To go out: 1 clean book."),
        ("foot-and-hand", "To open: no minimum. To go out: no books needed."),
    ],
)
def test_the_first_rounds_needs_are_known_without_python(house, words):
    assert new_game_json(built_in(house))["form"]["firstNeeds"] == words


def test_a_total_is_unknown_while_a_round_of_it_cannot_be_read():
    shown = ask("show", finished((100, 50), (300, 60)) | {"round1.team1.melded_points": "150 20"})
    assert shown["standing"] == "We ?, They 110."
    assert "<td>?</td><td>110</td></tr></tfoot>" in shown["scoreboard"]


@pytest.mark.parametrize(
    ("house", "typed", "names"),
    [
        ("cutthroat", {}, ("Player 1", "Player 2", "Player 3", "Player 4")),
        ("cutthroat", {"teams": "2"}, ("Player 1", "Player 2")),
        ("pennies-from-heaven", {}, ("We", "They")),
    ],
)
def test_a_new_game_starts_at_the_house_s_table_and_a_stored_one_keeps_its_own(house, typed, names):
    start, rules = new_game_json(built_in(house))["form"]["usualTable"], built_in(house).rules
    assert read_sheet(start | typed, rules).names == names
    assert read_sheet({}, rules).names == ("We", "They")


@pytest.mark.parametrize(
    ("house", "label"), [("hand-knee-foot", "Books of 7s (clean only)"), ("pennies-from-heaven", "Books of 7s")]
)
def test_a_bonus_book_s_box_says_whether_it_must_be_clean(house, label):
    groups = new_game_json(built_in(house))["form"]["groups"]
    assert [field["label"] for group in groups for field in group["fields"] if field["key"] == "books_of_7"] == [label]
