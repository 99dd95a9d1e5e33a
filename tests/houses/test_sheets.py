"""Each house against its sheet, value by value. The table is model-labeled from the five sheets."""

import pytest

from handfoot.files import resources, toml
from handfoot.houses import MAIN_IDS, built_in
from handfoot.houses.house import RECONCILED_STATUSES, SHEET_STATUSES, STATUSES
from handfoot.subjects.rulebook import OPTIONS, RULES


def marked(status):
    return lambda value: {"status": status, "value": value}


def on_no_sheet(value):
    return (value, *[a(value)] * 5)


r, a, f, t, o = map(marked, ("read", "absent", "filled", "tie", "ruling"))
MOOT = {"status": "moot"}
ANY_TABLE, MORE, SAME = (2, 3, 4, 5, 6), (0, 0, 0, 1, 2), (0, 0, 0, 0, 0)
# Four to king, ace, two, joker.
FROM_EIGHT = (5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 20, 50)
FROM_TEN = (5, 5, 5, 5, 5, 5, 10, 10, 10, 10, 20, 20, 50)

# An unmarked value is the majority's in the first column, and stated by the sheet in the others.
COLUMNS = ("reconciled", "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities")
TABLE = {
    "table_sizes": (ANY_TABLE, ANY_TABLE, r(ANY_TABLE), r(ANY_TABLE), r((3, 4, 5, 6)), (4,)),
    "six_play_as": ("two-teams", r("three-pairs"), "two-teams", "two-teams", f("two-teams"), MOOT),
    "may_play_alone": (False, False, r(True), False, r(False), False),
    "decks": (5, 5, 6, r(5), 5, 4),
    "extra_decks": (t(MORE), r(MORE), a(SAME), r(MORE), a(SAME), MOOT),
    "hand_size": (11, 11, 11, 11, 13, 13),
    "foot_size": (11, 11, 11, 11, 13, 13),
    "dealing": ("cut", "cut", "cut", "dealer", "cut", "dealer"),
    "passing": ("both-ways", "both-ways", "both-ways", MOOT, "foot-left", MOOT),
    "hand_choice": (o("blind"), "bottom-card", "blind", MOOT, "top-card", MOOT),
    "exact_cut_bonus": (100, 100, 100, a(0), 100, a(0)),
    "first_player": ("high-card", "first-cut", "high-card", f("high-card"), "high-card", f("high-card")),
    "first_card_up": (t(True), r(False), True, True, r(False), r(False)),
    "draw": ((2,), (2,), (2,), (1,), (2,), (2,)),
    "never_discarded": on_no_sheet(()),
    "pile_pickup": ("some", "never", "some", "all", "some", "some"),
    "pile_cards": (5, MOOT, 5, MOOT, 7, 5),
    "short_pile": (t("take"), MOOT, "top-up", MOOT, r("refuse"), "take"),
    "pile_needs": ("pair", MOOT, "pair", r("pair"), "pair", a("nothing")),
    "three_blocks": ("any", MOOT, "any", a("none"), "black", "any"),
    "wild_blocks": (o(True), MOOT, True, True, a(False), a(False)),
    "take_to_open": (t("top-counts"), MOOT, a("top-counts"), MOOT, "top-does-not-count", "no"),
    "opening_minimums": (
        o((50, 90, 120, 150, 180)),
        (50, 90, 120, 150),
        (50, 90, 120, 150, 200),
        a((0,)),
        (50, 90, 120, 150, 180),
        (75, 100, 125, 150),
    ),
    "opening_scores": (o(()), (2500, 5000, 7500), (), a(()), (), ()),
    "meld_size": (3, 3, 3, 3, f(3), 3),
    "meld_naturals": (2, 2, 2, 2, f(2), 2),
    "max_wilds": (2, 2, r(3), a(None), 2, 2),
    "wild_ratio": ("any", "any", "fewer", a("any"), "any", r("fewer")),
    "wild_melds": (False, True, r(False), False, True, r(False)),
    "book_size": (7, 7, 7, 7, f(7), 7),
    "books_grow": (True, True, r(True), True, a(True), a(True)),
    "wilds_on_book": ("any", "any", "none", a("any"), a("any"), a("any")),
    "threes_meld": ("none", "any", "none", r("any"), r("none"), "none"),
    "red_threes_laid": (False, False, False, a(False), True, False),
    "clean_books_needed": ((2,), (1,), (2, 2, 3, 3, 4), a((0,)), (2,), (2,)),
    "dirty_books_needed": ((2,), (0,), (2, 2, 3, 3, 4), a((0,)), (2,), (2,)),
    "foot_needed": ("nobody", a("nobody"), "team", a("nobody"), "partners", a("nobody")),
    "last_card": ("either", "either", a("either"), r("either"), "either", a("either")),
    "last_turns": ("none", "after-discard", a("none"), a("none"), "none", "none"),
    "reshuffles": (o(1), None, f(1), f(1), f(1), f(1)),
    "card_values": (FROM_EIGHT, FROM_EIGHT, FROM_EIGHT, f(FROM_EIGHT), f(FROM_EIGHT), FROM_TEN),
    "three_value": (MOOT, 5, MOOT, r(5), MOOT, MOOT),
    "clean_book_bonus": (t(500), 300, 500, f(500), f(500), 300),
    "dirty_book_bonus": (t(300), 100, 300, f(300), f(300), 200),
    "wild_book_bonus": (MOOT, 1000, MOOT, MOOT, r(1500), MOOT),
    "wild_book_stands_in": (MOOT, True, MOOT, MOOT, r(False), MOOT),
    "open_wild_penalty": (MOOT, 1000, MOOT, MOOT, a(0), MOOT),
    "red_three_bonus": (MOOT, MOOT, MOOT, MOOT, 100, MOOT),
    "open_red_three_penalty": (MOOT, 100, MOOT, a(0), MOOT, MOOT),
    "red_three_penalty": (100, r(100), 500, 100, r(100), 300),
    "red_three_counts_twice": (False, r(True), False, False, r(False), False),
    "black_three_penalty": (5, 5, 5, 100, 5, 0),
    "meld_out_bonus": ((100,), (500,), (100,), f((100,)), a((0,)), (100,)),
    "discard_out_bonus": ((100,), (250,), (100,), f((100,)), a((0,)), (100,)),
    "leftovers_forgiven": (False, False, True, False, False, False),
    "counting": ("base-first", "base-first", f("base-first"), "cards-first", "base-first", f("base-first")),
    "rounds": (4, MOOT, 4, MOOT, 4, 4),
    "extra_round": (True, False, True, False, True, False),
    "target_score": (0, 10_000, 0, 5000, 0, 0),
    "table_talk": ("none", "wilds", "none", r("none"), f("none"), f("none")),
    "may_ask_to_go_out": (o(True), True, r(False), r(False), True, a(True)),
    "jokers": on_no_sheet(2),
    "knee_size": on_no_sheet(0),
    "earned_by": on_no_sheet("nothing"),
    "first_card_refused": ((), MOOT, a(()), a(()), MOOT, MOOT),
    "opening_must_exceed": (False, a(False), a(False), MOOT, a(False), a(False)),
    "opening_counts_books": (False, a(False), a(False), MOOT, a(False), a(False)),
    "second_meld": (o("after-book"), *[f("after-book")] * 5),
    "black_threes_laid": on_no_sheet(False),
    "black_three_bonus": on_no_sheet(0),
    "open_black_three_penalty": (MOOT, a(0), MOOT, a(0), MOOT, MOOT),
    "red_three_set": (MOOT, MOOT, MOOT, MOOT, a(7), MOOT),
    "red_three_set_bonus": (MOOT, MOOT, MOOT, MOOT, a(0), MOOT),
    "bonus_books": on_no_sheet((0,) * 12),
    "bonus_books_needed": on_no_sheet(()),
    "wild_books_needed": on_no_sheet((0,)),
    "always_alone": on_no_sheet(False),
    "permission_needed": on_no_sheet(False),
    "table_cards": on_no_sheet("all"),
    "book_blocks": (False, MOOT, *[a(False)] * 4),
    "score_lines": on_no_sheet(()),
    "foot_ends_turn": on_no_sheet(False),
    "held_discards": on_no_sheet(()),
    "held_until": on_no_sheet("every-book"),
    "buried_wild": ("nothing", MOOT, *[a("nothing")] * 4),
    "each_player_opens": (False, a(False), a(False), MOOT, a(False), a(False)),
    "first_opening_bonus": on_no_sheet(0),
    "any_books_needed": on_no_sheet((0,)),
    "never_last_discard": on_no_sheet(()),
    "bonus_books_take_wilds": (MOOT,) * 6,
    "pure_wild_bonus": (MOOT, a((0, 0)), MOOT, MOOT, a((0, 0)), MOOT),
    "red_threes_need": (MOOT, MOOT, MOOT, MOOT, a("nothing"), MOOT),
    "large_table_decks": (MOOT,) * 6,
}
each_house = pytest.mark.parametrize("name", COLUMNS)


def test_the_table_covers_every_house_and_option():
    assert COLUMNS == MAIN_IDS
    assert TABLE.keys() == OPTIONS.keys()


@each_house
def test_values_and_statuses_are_the_sheets(name):
    house, expected, found = built_in(name), {}, {}
    unmarked = marked("majority" if name == "reconciled" else "stated")
    for option, row in TABLE.items():
        cell, status = row[COLUMNS.index(name)], house.sources[option].status
        expected[option] = cell if isinstance(cell, dict) else unmarked(cell)
        found[option] = MOOT if status == "moot" else marked(status)(getattr(house.rules, option))
    assert found == expected


@each_house
def test_a_file_mentions_an_option_only_to_say_something(name):
    table, house = toml.parse(resources.package_text(f"houses/{name}.toml")), built_in(name)
    blocks = [block for status in STATUSES for block in table.get(status, [])]
    named = {key for block in (table, *blocks) for key in (*block, *block.get("options", [])) if key in OPTIONS}
    assert all(block["reason"].endswith(".") for block in blocks)
    if name == "reconciled":
        assert [key for block in (table, *blocks) for key in block if key in OPTIONS] == []
    else:
        # A gap that is filled needs its reason. A rule that the sheet lacks, or that cannot arise, needs no word.
        assert {house.sources[option].status for option in OPTIONS.keys() - named} == {"absent", "moot"}
        assert [option for option in named if house.sources[option].status == "moot"] == []


@each_house
def test_only_the_reconciled_house_is_decided_by_vote(name):
    allowed = (*RECONCILED_STATUSES, "moot") if name == "reconciled" else SHEET_STATUSES
    assert {source.status for source in built_in(name).sources.values()} <= set(allowed)


@each_house
def test_notes_belong_to_rules(name):
    assert built_in(name).notes.keys() <= RULES.keys()
