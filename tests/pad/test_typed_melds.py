"""Several melds in one box score as the sum of their parts, or the pad asks. The figures come from the rule sheets."""

import random
import re
from itertools import pairwise

import pytest

from handfoot.wording.words import RANK_WORDS, plural, spelled
from tests.support.pad import one_round, page_sheet, sheet

RANKS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
VALUES = dict.fromkeys(RANKS[:4], 5) | dict.fromkeys(RANKS[4:], 10) | {"A": 20, "2": 20, "JK": 50}
NAMES = RANK_WORDS | {"2": "deuce"}
ALWAYS_CLEAR = ["\n", "\r\n", "; ", ";", " | ", "\t", ". ", " / ", " - ", " then "]
MAY_ASK = [", ", ",", " and ", " + ", " & ", ", and ", "/", " "]


def typed(text, house="reconciled", **more):
    (played,) = sheet(one_round({"mode": "cards", "melds": text, **more}), house).rounds
    return played.scores[0].total if played.scores[0] else played.entries[0].errors["melds"]


def by_count(write, between):
    return lambda groups: between.join(write(rank, count) for rank, count in groups)


def one_by_one(write, between):
    return lambda groups: between.join(write(rank) for rank, count in groups for _ in range(count))


def in_figures(rank, count):
    return f"{count} {plural(NAMES[rank])}" if count > 1 else f"a {NAMES[rank]}"


SPELLINGS = [
    by_count(in_figures, " and "),
    by_count(in_figures, ", "),
    by_count(in_figures, " + "),
    by_count(in_figures, " with "),
    by_count(in_figures, " "),
    by_count(lambda rank, count: spelled(count, NAMES[rank]), " and "),
    by_count(lambda rank, count: f"{count} {rank}'s", " "),
    by_count(lambda rank, count: f"{plural(NAMES[rank])} x{count}", " "),
    by_count(lambda rank, count: f"{count}-{plural(NAMES[rank])}", ", "),
    by_count(lambda rank, count: f"{plural(NAMES[rank])}: {count}", ", "),
    one_by_one(str, ", "),
    one_by_one(str, " "),
    one_by_one(str, ""),
    one_by_one(str, "-"),
    one_by_one(lambda rank: rank if rank == "JK" else f"{rank}H", " "),
    one_by_one(lambda rank: "joker" if rank == "JK" else f"{rank.lower()}♣", " "),
]


def a_table(chance, *, wilds_may_lead):
    """Melds that Reconciled allows, each as its ranks with their counts, and what they score together."""
    melds, total, unfinished = [], 0, set()
    for rank in chance.choices(chance.sample(RANKS, 3), k=chance.randint(2, 5)):
        wilds = chance.choice([[], [], [("2", 1)], [("JK", 1)], [("2", 2)], [("JK", 2)], [("2", 1), ("JK", 1)]])
        size = 7 if rank in unfinished else chance.choice([5, 6, 7, 7, 7, 8, 9])
        unfinished |= {rank} if size < 7 else set()
        naturals = [(rank, size - sum(count for _, count in wilds))]
        melds.append(wilds + naturals if wilds_may_lead and chance.random() < 0.3 else naturals + wilds)
        total += sum(VALUES[each] * count for each, count in melds[-1]) + (size >= 7) * (300 if wilds else 500)
    return melds, total


@pytest.mark.parametrize("separator", ALWAYS_CLEAR)
def test_melds_that_are_set_well_apart_score_as_the_sum_of_their_parts(separator):
    chance = random.Random(separator)
    for spell in SPELLINGS * 6:
        melds, total = a_table(chance, wilds_may_lead=True)
        parts = [chance.choice([spell, *SPELLINGS])(meld) for meld in melds]
        # A spelling may have two readings by itself, as "2 JK" has.
        if all(isinstance(typed(part), int) for part in parts):
            assert typed(separator.join(parts)) == total, separator.join(parts)


def is_another_tables_text(melds, spell, separator):
    """Two kinds of text have a reading that is settled by custom, and these melds are not it."""
    # "K, K, K" twice over, with a comma between, is how one meld of six is written.
    is_one_by_one = spell([("K", 2)]).count("K") + spell([("K", 2)]).count("k") == 2
    runs_on = is_one_by_one and any(one[0][0] == other[0][0] for one, other in pairwise(melds))
    # "7 kings, 2 jokers" and "5 queens", with "and" between, is how kings and then queens with jokers are written.
    is_comma_inside = ", " in spell([("K", 2), ("JK", 2)])
    return (runs_on and spell([("K", 2)]).count(separator.replace("and ", ""))) or (
        is_comma_inside and not is_one_by_one and "," not in separator
    )


@pytest.mark.parametrize("separator", MAY_ASK)
def test_melds_that_run_on_score_as_the_sum_of_their_parts_or_get_both_readings(separator):
    chance, scored = random.Random(separator), 0
    for spell in SPELLINGS * 10:
        melds, total = a_table(chance, wilds_may_lead=False)
        result = typed(text := separator.join(map(spell, melds)))
        if is_another_tables_text(melds, spell, separator):
            continue
        assert result == total or re.search("could be “.+” or “.+”", str(result)), text
        scored += result == total
    assert scored > 80, "the pad asks too often"


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("seven kings, 5 kings and two deuces", 570 + 390),
        ("7 kings, 2 jokers and 5 queens", 570 + 450),
        ("5 kings, 2 jokers, 7 queens", 450 + 570),
        ("7 kings and 7 kings", 570 + 570),
        ("7 kings, 3 queens, 7 kings", 570 + 30 + 570),
        ("5 kings, 3 queens, 2 kings", 570 + 30),
        ("4 kings and 3 kings", 570),
        ("7 kings, a joker", 420),
        ("K Q K Q K Q", 60),
        ("K, K, K, K, K, K, K, 2, K, K", 410),
        ("KKKKKKK QQQQQJKJK", 570 + 450),
        ("KKKKKKK KK2", 570 + 40),
        ("KKKKKKK 22QQQQQ", 570 + 390),
        ("kings 7, queens - 4", 570 + 40),
        ("5 kings w/ 2 duces", 390),
        ("5 kings, with 2 jokers and 7 queens", 450 + 570),
        ("7 queens and 2 jokers with 5 kings", 570 + 450),
    ],
)
def test_where_one_meld_ends(text, total):
    assert typed(text) == total


def test_a_book_of_wilds_stands_by_itself():
    assert typed("seven kings, seven deuces", "ten-thousand", out="meld") == 300 + 70 + 1000 + 140 + 500


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("7 kings, 2 jokers, 5 queens", {470 + 50, 570 + 450}),
        ("5 kings, 2 jokers and 7 queens", {50 + 470, 450 + 570}),
        ("KKKKKK 2QQQ", {60 + 50, 380 + 30}),
        (", ".join("K" * 14), {640, 570 + 570}),
    ],
)
def test_both_readings_are_offered_in_a_form_that_can_be_typed(text, totals):
    assert set(map(typed, re.findall("“(.*?)”", typed(text)))) == totals


def test_a_round_that_was_finished_with_two_readings_keeps_its_score_and_is_flagged():
    entries = one_round({"mode": "cards", "melds": "7 kings, 2 jokers, 5 queens"}) | {"round1.done": "yes"}
    played = page_sheet(entries).rounds[0]
    assert played.scores[0] == 470 + 50
    assert "could be “seven kings with two jokers; five queens” or" in played.warnings[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("7 kings (2 jokers)", "“five kings with 2 jokers” or “7 kings with 2 jokers”"),
        ("8s: 8 8 8", "How many 8s?"),
        ("7 kings = 570", "isn’t a count of cards"),
    ],
)
def test_text_that_says_more_than_cards_gets_a_message(text, words):
    assert words in typed(text)
