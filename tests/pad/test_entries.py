"""A round as typed. The figures here come from the rule sheets."""

import random
from collections import Counter

import pytest

from handfoot.houses import built_in
from handfoot.pad.data import pad_data
from handfoot.pad.sheet import read_sheet
from tests.support.markup import elements
from tests.support.pad import ask, finished, on_the_page, one_round, page_round, page_sheet, sheet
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
    tables = [legal_table(house, chance) for _ in range(60)]
    games = [one_round(cards, counts) for cards, counts, _ in tables]
    for entries, page, (*_, total) in zip(games, on_the_page(games, house), tables, strict=True):
        assert [score.total for score in sheet(entries, house).rounds[0].scores] == [total] * 2, entries
        assert page.rounds[0].scores == [total] * 2, entries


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
    assert page_round({"mode": "cards", "melds": melds}, counts, house=house).scores == [total] * 2


@pytest.mark.parametrize("house", HOUSES)
def test_any_text_in_any_field_gives_a_score_or_a_message(house):
    chance = random.Random(2)
    fields = [box["key"] for box in pad_data(built_in(house).rules)["boxes"]] + ["out", "melds", "left"]
    bits = ["3", "7", "999", "-", "+", ",", " ", " ", "\n", "kings", "K", "2", "joker", "red", "threes", "3H", "x"]
    bits += ["²", "٣", "½", "1e9", "👵", "<script>", "\0", "\ud800", "שרה"]

    def text():
        return "".join(chance.choices(bits, k=chance.randrange(5)))

    def a_game():
        team = {key: text() for key in [*chance.sample(fields, 2), "melds", "left"]}
        settings = ("teams", "players", "first", "team1.name", "round1.done", "extra_round", "ended_after", text())
        return one_round(team | {"mode": chance.choice(["", "cards", "by_cards"])}) | {key: text() for key in settings}

    games = [a_game() for _ in range(60)]
    for entries, page in zip(games, on_the_page(games, house), strict=True):
        played, scores = page.rounds[0], sheet(entries, house).rounds[0].scores
        assert played.scores == [score and score.total for score in scores], entries
        assert (played.scores[0] is None) == any(played.errors[0].values())
        html = [ask("read", house, box=box, text=entries[f"round1.team1.{box}"])["html"] for box in ("melds", "left")]
        html += [ask("compare", house, entries=entries, round=1, team=1)]
        html += [ask("opening", house, cards=text(), round=1, total=0)]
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
    played = page_round(team)
    assert words in played.errors[0][list(team)[-1]]
    assert played.scores == [None, 0]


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
    assert sheet(one_round({key: text})).rounds[0].scores[0].total == page_round({key: text}).scores[0] == total


def test_any_sum_scores_what_its_terms_come_to():
    chance, sums = random.Random(3), {}
    for _ in range(300):
        terms = [chance.randint(-3000, 3000) for _ in range(chance.randint(1, 8))]
        minus, space, style = chance.choice("-−–"), chance.choice(["", " ", "\xa0"]), chance.choice(["", ","])
        text = "".join(f"{minus if term < 0 else '+'}{space}{abs(term):{style}}{space}" for term in terms)
        sums[text.lstrip("+")] = sum(terms)
    pages = on_the_page([one_round({"melded_points": text}) for text in sums])
    assert {text: page.rounds[0].scores[0] for text, page in zip(sums, pages, strict=True)} == sums


@pytest.mark.parametrize("mode", ["quick", "by_value", "by_cards"])
@pytest.mark.parametrize(
    ("team", "total"),
    [
        ({"clean_books": 1, "melded_points": 70, "left_points": 10}, 560),
        ({"clean_books": 1, "melded_10s": 7, "left_10s": 1}, 560),
        ({"melds": "7 kings", "left": "K"}, 560),
        ({"clean_books": 1, "melded_points": 70, "left": "K"}, 560),
        ({"melds": "7 kings", "red_threes_left": 1, "exact_cuts": 1}, 570),
    ],
)
def test_changing_the_way_of_counting_drops_nothing(mode, team, total):
    played = page_round(team | {"mode": mode})
    assert (played.scores[0], played.warnings) == (total, [])


@pytest.mark.parametrize(
    ("team", "total", "words"),
    [
        ({"mode": "by_cards", "melded_points": 30, "melds": "7 kings"}, 570, "and not “Card points”"),
        ({"mode": "quick", "melded_points": 30, "melds": "7 kings"}, 30, "and not the melds"),
        # The first release's two modes choose for the whole entry.
        ({"mode": "cards", "clean_books": 1, "left": "K"}, -10, "and not “Clean books”"),
        ({"melded_points": 30, "left": "K"}, 30, "and not the leftover cards"),
    ],
)
def test_what_is_entered_both_ways_counts_once_and_says_which(team, total, words):
    played = page_round(team)
    assert played.scores[0] == total
    assert words in played.warnings[0]


@pytest.mark.parametrize(
    ("text", "box", "left"),
    [
        ("three kings", "melds", "K, K"),
        ("seven kings\nfour 9s and a joker", "melds", "seven kings\n9, 9, 9, 9"),
        ("three kings, three 4s", "melds", "K, K, K\n4, 4"),
        ("K, K, K\n", "melds", "K, K, K"),
        ("K, K, K\nQ", "melds", "K, K, K\n"),
        ("two red threes, 3S and a joker", "left", "red 3, red 3, black 3"),
        ("4, K, lemons", "left", "4, K"),
        ("K", "left", ""),
        ("", "left", ""),
    ],
)
def test_the_keypad_takes_back_one_card(text, box, left):
    assert ask("erase", "reconciled", box=box, text=text) == left


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        (one_round(BOOKS | {"out": "meld", "clean_books": 1}), "Going out takes 2 clean + 2 dirty"),
        (one_round(*[BOOKS | {"out": "meld"}] * 2), "We and They are both marked as going out"),
        (one_round({"melded_50s": 6}, {"left_50s": 5}), "11 jokers here, and 5 decks have enough for only 10"),
        (one_round({"mode": "cards", "left": "6 jokers"}, {"left_50s": 5}), "11 jokers"),
        (one_round({"mode": "cards", "melds": "21 kings"}), "21 kings"),
        (one_round({"red_threes_left": 11}), "11 red 3s"),
        (one_round({"black_threes_left": 11}), "11 black 3s"),
        (one_round({}, {}, {"melded_points": 30}), "a score for Team 3, but you’re keeping only 2"),
        (one_round({}, {}, {"melded_points": 30}) | {"team3.name": "Mary"}, "a score for Mary"),
        # Four books are 28 cards of at least 5. A deck is 2 × 50 + 8 × 20 + 24 × 10 + 16 × 5, and four 3s.
        (one_round(BOOKS | {"melded_points": 45}), "the cards in 4 books come to at least 140"),
        (one_round(BOOKS | {"melded_points": -50}), "You entered −50 card points"),
        (one_round(BOOKS | {"melded_points": 44555}), "all the cards in the game come to 3,000"),
        # Left over, those 3s cost 2 × 100 + 2 × 5.
        (one_round({"left_points": 8585}), "8,585 points against here, and 5 decks have enough for only 3,950"),
        (one_round({"clean_books": 500, "melded_points": 300}), "500 books"),
        (one_round({"exact_cuts": 3}), "2 players can’t make 3 perfect cuts"),
        (one_round({"clean_books": 1}), "haven’t entered the card points"),
        (one_round({"clean_books": 1, "melded_10s": 6}), "at least 7 cards on the table, but you counted only 6"),
        (one_round({"melded_10s": 6, "melded_points": 60}), "also filled in “Card points”"),
        (one_round({"mode": "cards", "melds": "4 kings, 3 deuces"}), "3 wilds"),
        (one_round({"mode": "cards", "melds": "3 kings\n3 kings"}), "only one unfinished meld of kings"),
        (one_round(BOOKS | {"out": "meld", "left_5s": 1}) | {"players": "2"}, "can’t have cards left"),
    ],
)
def test_an_impossible_entry_is_named_and_still_scored(entries, words):
    (played,) = page_sheet(entries).rounds
    assert words in " ".join(played.warnings)
    assert None not in played.scores


def test_a_sound_round_has_no_warning():
    assert page_round(BOOKS | {"out": "meld"}, {"left_50s": 10}).warnings == []


@pytest.mark.parametrize(
    "team", [BOOKS | {"melded_points": 140}, BOOKS | {"melded_points": "300 − 250"}, {"melded_points": 4200}]
)
def test_low_cards_and_a_score_worked_out_by_hand_have_no_warning(team):
    assert page_round(team).warnings == []


@pytest.mark.parametrize(("cards", "is_enough"), [("5 kings", True), ("4 kings", False), ("2 aces, joker", True)])
def test_the_opening_check(cards, is_enough):
    assert ("Enough." in ask("opening", "reconciled", cards=cards, round=1, total=0)) == is_enough


@pytest.mark.parametrize(
    ("house", "minimum", "books"), [("ten-thousand", 50, "1 clean book"), ("foot-and-hand", 0, "no books needed")]
)
def test_the_first_rounds_needs_are_known_without_python(house, minimum, books):
    data = pad_data(built_in(house).rules)
    assert (data["opening"]["minimums"][0], data["goingOut"][0]["say"]) == (minimum, books)


def test_a_total_is_unknown_while_a_round_of_it_cannot_be_read():
    page = page_sheet(finished((100, 50), (300, 60)) | {"round1.team1.melded_points": "150 20"})
    assert (page.standings, page.headline) == (
        "They 110, We ?",
        "A box in round 1 can’t be read, so that total isn’t known.",
    )


@pytest.mark.parametrize(
    ("house", "typed", "names"),
    [
        ("cutthroat", {}, ("Player 1", "Player 2", "Player 3", "Player 4")),
        ("cutthroat", {"teams": "2"}, ("Player 1", "Player 2")),
        ("pennies-from-heaven", {}, ("We", "They")),
    ],
)
def test_a_new_game_starts_at_the_house_s_table_and_a_stored_one_keeps_its_own(house, typed, names):
    start, rules = pad_data(built_in(house).rules)["usualTable"], built_in(house).rules
    assert read_sheet(start | typed, rules).names == names
    assert page_sheet(start | typed, house).names == list(names)
    assert read_sheet({}, rules).names == ("We", "They")


@pytest.mark.parametrize(
    ("house", "label"), [("hand-knee-foot", "+5,000, clean only"), ("pennies-from-heaven", "+1,500 each")]
)
def test_a_bonus_book_s_box_says_whether_it_must_be_clean(house, label):
    assert [box["say"] for box in pad_data(built_in(house).rules)["boxes"] if box["key"] == "books_of_7"] == [label]
