"""Every option changes some outcome."""

from dataclasses import replace

import pytest

from handfoot import ImpossibleError, Refusal, new_game, read_move, score_round
from handfoot.engine.cards import WILDS
from handfoot.engine.game import winners_of
from handfoot.engine.turn import refusal_of
from handfoot.houses import built_in, house_from_text
from handfoot.records.finished import build_finished
from handfoot.subjects.rulebook import OPTIONS, RULES
from tests.support.positions import BOOKS, after, position

NOT_ENFORCED = {"table_talk": "wilds"}
PILE = "7H 4S 6D 8C JH QD 4H 6S 10C"


def dealt(players=4, teams=None, seed=0):
    return lambda rules: new_game(rules, players=players, teams=teams, seed=seed).round


def sides(players, teams=None):
    def count(rules):
        try:
            return len(dealt(players, teams)(rules).teams)
        except ImpossibleError:
            return None

    return count


def played(*moves, see=lambda state: len(state.players[0].hand), **table):
    """What is seen after the moves, by default the size of the first hand; or the rule that refuses one."""

    def outcome(rules):
        try:
            return see(after(position(rules, **{"stock": "4D 6C 8D JD", "melds": ["4 aces"]} | table), *moves))
        except Refusal as refusal:
            return refusal.rule

    return outcome


def laid(cards, target="", **table):
    return played(f"meld {cards} {target}", hand=f"{cards}, 9C 5D", drawn=True, **table)


def taken(move="take 7S 7D", **table):
    return played(move, **{"hand": "7S 7D 9C 5D", "pile": PILE} | table)


def gone_out(move="meld AS AH AD", hand="AS AH AD", melds=BOOKS):
    return played(move, hand=hand, foot="", melds=melds, drawn=True, see=lambda state: state.is_over)


def scored(see=lambda score: score.total, **team):
    return lambda rules: see(build_finished({"teams": [team]}, rules)[0].score(rules, 1))


def won(rounds, extra=False):
    return lambda rules: winners_of(rules, (3000, 2000), rounds, extra)


def ends_on_an_empty_stock(rules):
    return after(position(rules, pile=PILE)._replace(stock=()), "draw").is_over


def someone_cuts_exactly(rules):
    return any(team.exact_cuts for seed in range(20) for team in dealt(seed=seed)(rules).teams)


def a_wild_is_turned_up(rules):
    return any(dealt(seed=seed)(rules).pile[0] in WILDS for seed in range(40))


def same_cards_as_reconciled(see):
    return lambda rules: see(dealt()(rules)) == see(dealt()(built_in("reconciled").rules))


def partner_melds_after_an_opening(rules):
    opened = after(
        position(rules, hand="AS AH AD 9C 5D", others=[{}, {"hand": "AC 9S 5S"}], drawn=True), "meld AS AH AD"
    )
    partners_turn = opened._replace(to_move=2)
    return not refusal_of(partners_turn, read_move("meld AC", partners_turn))


def first_seat(state):
    return sorted(state.players[0].hand + state.players[0].foot)


T, S = "ten-thousand", "social-club"
R = "reconciled"
SEVENS = house_from_text("bonus_books = { 7 = 1500 }").rules
RED_SET = house_from_text("red_threes_laid = true\nred_three_set_bonus = 1000").rules
HELD = house_from_text('held_discards = ["7"]').rules
RUN = house_from_text('score_lines = { "A run" = 1500 }').rules
BLACK_LAID = house_from_text("black_threes_laid = true").rules
# option: house, another value, the outcome looked at, what it is in that house, and what it becomes
SCENARIOS = {
    "table_sizes": (R, (4,), sides(3), 3, None),
    "six_play_as": (R, "three-pairs", sides(6), 2, 3),
    "always_alone": (R, True, sides(4, 4), None, 4),
    "may_play_alone": (R, True, sides(4, 4), None, 4),
    "decks": (R, 6, lambda rules: len(dealt()(rules).stock), 270 - 88 - 1, 324 - 88 - 1),
    "large_table_decks": (R, 8, lambda rules: replace(rules, table_sizes=(8,)).decks_for(8), 9, 8),
    "extra_decks": (R, (-2, 0, 0, 0, 0), lambda rules: len(dealt(2)(rules).stock), 270 - 44 - 1, 162 - 44 - 1),
    "hand_size": (R, 15, lambda rules: len(dealt()(rules).player.hand), 11, 15),
    "foot_size": (R, 15, lambda rules: len(dealt()(rules).player.foot), 11, 15),
    "dealing": (R, "dealer", someone_cuts_exactly, True, False),
    "passing": (R, "foot-left", same_cards_as_reconciled(first_seat), True, False),
    "hand_choice": (R, "bottom-card", same_cards_as_reconciled(lambda state: state.players), True, False),
    "exact_cut_bonus": (R, 50, scored(exact_cuts=2), 200, 100),
    "first_player": (R, "first-cut", lambda rules: len({dealt(seed=n)(rules).to_move for n in range(30)}), 4, 1),
    "first_card_up": (R, False, lambda rules: len(dealt()(rules).pile), 1, 0),
    "draw": (R, (3,), played("draw", hand="9C"), 3, 4),
    "never_discarded": (R, ("wild",), played("discard 2C", hand="2C 9C", drawn=True), 1, "discard"),
    "pile_pickup": (R, "all", taken(), 6, 10),
    "pile_cards": (R, 3, taken(), 6, 4),
    "short_pile": (R, "top-up", taken(pile="7H"), 2, 6),
    "pile_needs": (R, "nothing", taken("take"), "pile-pair", 9),
    "three_blocks": ("twin-cities", "black", taken("take", pile="3H"), "blocked-pile", 5),
    "wild_blocks": ("twin-cities", True, taken("take", pile="JK"), 5, "blocked-pile"),
    "take_to_open": (R, "no", taken("take AS AH", hand="AS AH 9C", pile="AD", melds=[]), 1, "pile-before-opening"),
    "opening_minimums": (R, (30,), laid("3 kings", melds=[]), "opening-minimum", 2),
    "opening_scores": (T, (100, 5000, 7500), laid("5 kings", melds=None, teams=[{"score": 100}]), 2, "opening-minimum"),
    "meld_size": (R, 4, laid("3 kings"), 2, "melds"),
    "meld_naturals": (R, 1, laid("KS JK JK"), "melds", 2),
    "max_wilds": (R, 3, laid("4 kings 3 jokers"), "wild-limit", 2),
    "wild_ratio": (R, "fewer", laid("KS KH JK JK"), 2, "wild-limit"),
    "wild_melds": (R, True, laid("3 jokers"), "wild-melds", 2),
    "book_size": (R, 8, scored(melds=["7 kings"]), 570, 70),
    "books_grow": (R, False, laid("KS", "to K", melds=["7 kings"]), 2, "adding-to-books"),
    "wilds_on_book": (R, "none", laid("JK", "to K", melds=["7 kings"]), 2, "adding-to-books"),
    "threes_meld": (R, "any", laid("3S 3C 3S"), "melding-threes", 2),
    "red_threes_laid": (R, True, played("draw", "discard 3H", hand="3H 9C"), 3, "red-threes"),
    "clean_books_needed": (R, (3,), gone_out(), True, "going-out"),
    "dirty_books_needed": (R, (3,), gone_out(), True, "going-out"),
    "foot_needed": (R, "partners", gone_out(), True, "partner-in-foot"),
    "last_card": (R, "discard", gone_out(), True, "last-card"),
    "last_turns": (R, "after-discard", gone_out("discard 9C", "9C"), True, False),
    "reshuffles": (R, 0, ends_on_an_empty_stock, False, True),
    "card_values": (R, (1,) * 13, scored(melds=["3 aces"], left="KS"), 50, 2),
    "three_value": (T, 10, scored(melds=["3S 3C 3S"]), 15, 30),
    "clean_book_bonus": (R, 700, scored(melds=["7 kings"]), 570, 770),
    "dirty_book_bonus": (R, 100, scored(melds=["6 kings 1 joker"]), 410, 210),
    "wild_book_bonus": (S, 2000, scored(melds=["7 deuces"]), 1640, 2140),
    "wild_book_stands_in": (S, True, scored(melds=["7 deuces"]), 1640, 640),
    "open_wild_penalty": (S, 200, scored(melds=["3 deuces"]), 60, -140),
    "red_three_bonus": (S, 300, scored(red_threes=2), 200, 600),
    "open_red_three_penalty": (T, 0, scored(melds=["3H 3S 3C"]), -85, 15),
    "red_three_penalty": (R, 500, scored(left="3H"), -100, -500),
    "red_three_counts_twice": (T, False, scored(left="3H"), -105, -100),
    "black_three_penalty": (R, 50, scored(left="3S"), -5, -50),
    "meld_out_bonus": (R, (0,), scored(melds=BOOKS, out="meld"), 2040, 1940),
    "discard_out_bonus": (R, (0,), scored(melds=BOOKS, out="discard"), 2040, 1940),
    "leftovers_forgiven": (R, True, scored(melds=BOOKS, out="meld", left="JK"), 1990, 2040),
    "counting": (R, "cards-first", scored(lambda score: score.lines[0].points, melds=["7 kings"]), 500, 70),
    "rounds": (R, 3, won(3), (), (0,)),
    "extra_round": (R, False, won(4, extra=True), (), (0,)),
    "jokers": (R, 4, lambda rules: len(dealt()(rules).stock), 270 - 88 - 1, 280 - 88 - 1),
    "knee_size": (R, 9, lambda rules: len(dealt()(rules).player.knee), 0, 9),
    "earned_by": (R, "team-book", played("draw", hand="9C", melds=["7 kings"]), 3, 14),
    "first_card_refused": (R, ("wild",), a_wild_is_turned_up, True, False),
    "opening_must_exceed": (R, True, laid("5 kings", melds=[]), 2, "opening-minimum"),
    "opening_counts_books": (R, True, laid("7 fours", melds=[]), "opening-minimum", 2),
    "second_meld": (R, "never", laid("KS", melds=["7 kings"]), "adding-to-books", 2),
    "black_threes_laid": (R, True, played("draw", "discard 3S", hand="3S 9C"), 3, "red-threes"),
    "wild_books_needed": (S, (1,), gone_out(), "partner-in-foot", "going-out"),
    "bonus_books_needed": (SEVENS, ("7",), gone_out(), True, "going-out"),
    "may_ask_to_go_out": (R, False, played("ask yes", see=lambda state: state.permission), True, "asking"),
    "permission_needed": (R, True, gone_out(), True, "asking"),
    "bonus_books": (R, SEVENS.bonus_books, scored(melds=["7 sevens"]), 535, 1535),
    "red_three_set": (RED_SET, 3, scored(red_threes=3), 300, 1300),
    "red_three_set_bonus": (S, 1000, scored(red_threes=7), 700, 1700),
    "black_three_bonus": (BLACK_LAID, 50, scored(black_threes=2), 0, 100),
    "open_black_three_penalty": (T, 50, scored(melds=["3S 3C 3S"]), 15, -135),
    "score_lines": (RUN, (("A run", -200),), scored(score_lines={"a RUN": 2}), 3000, -400),
    "foot_ends_turn": (R, True, played("meld AS", hand="AS", drawn=True, see=lambda state: state.to_move), 0, 1),
    "held_discards": (R, ("7",), played("discard 7C", hand="7C 9C", drawn=True), 1, "discard"),
    "held_until": (HELD, "own-book", played("discard 7C", hand="7C 9C", melds=["7 sevens"], drawn=True), "discard", 1),
    "buried_wild": (R, "blocks", taken(pile="7H 2S"), 3, "blocked-pile"),
    "each_player_opens": (R, True, partner_melds_after_an_opening, True, False),
    "first_opening_bonus": (R, 100, scored(melds=["3 aces"], opened_first=True), 60, 160),
    "any_books_needed": (R, (1,), gone_out(), True, "going-out"),
    "never_last_discard": (R, ("9",), gone_out("discard 9C", "9C"), True, "last-card"),
    "bonus_books_take_wilds": (SEVENS, True, scored(melds=["6 sevens 1 joker"]), 380, 1580),
    "pure_wild_bonus": (S, (2000, 0), scored(melds=["7 deuces"]), 1640, 2140),
    "red_threes_need": (S, "book", scored(melds=["3 aces"], red_threes=2), 260, -140),
    "book_blocks": (R, True, taken(melds=["7 sevens"]), 6, "blocked-pile"),
    "table_cards": (R, "books", scored(melds=["7 kings", "3 aces"]), 630, 570),
    "target_score": (R, 3000, won(1), (), (0,)),
}


def test_every_option_has_a_scenario():
    assert SCENARIOS.keys() | NOT_ENFORCED.keys() == OPTIONS.keys()


@pytest.mark.parametrize("option", SCENARIOS)
def test_the_option_changes_the_outcome(option):
    house, value, outcome, before, changed = SCENARIOS[option]
    rules = built_in(house).rules if isinstance(house, str) else house
    assert before != changed
    assert (outcome(rules), outcome(replace(rules, **{option: value}))) == (before, changed)


@pytest.mark.parametrize("option", NOT_ENFORCED)
def test_an_option_about_talk_changes_the_wording_alone(option):
    def wording(rules):
        return [rule.said(rules).words() for rule in RULES.values()]

    ours = built_in(R).rules
    theirs = replace(ours, **{option: NOT_ENFORCED[option]})
    assert wording(ours) != wording(theirs)
    assert score_round(dealt()(ours)) == score_round(dealt()(theirs))


@pytest.mark.parametrize(
    ("move", "melds", "expected"),
    [
        ("take top", ["3 sevens"], 8),
        ("take to 7", ["7 sevens"], 8),
        ("take 7S JK", ["7 sevens"], "pile-pair"),
        ("take 7S JK", ["4 aces"], "pile-pair"),
    ],
)
def test_only_joining_a_meld_does_in_place_of_a_pair(move, melds, expected):
    rules = house_from_text('pile_needs = "pair-or-meld"').rules
    assert taken(move, hand="7S JK 9C 5D", melds=melds)(rules) == expected


def test_the_bonus_for_going_out_follows_the_round():
    house = house_from_text("meld_out_bonus = [100, 200]")
    finished = build_finished({"teams": [{"melds": BOOKS, "out": "meld"}]}, house.rules)[0]
    assert [finished.score(house.rules, number).total for number in (1, 2, 4)] == [2040, 2140, 2140]


def test_the_knee_comes_before_the_foot_by_a_meld_or_a_discard():
    rules = house_from_text("knee_size = 3").rules
    state = position(rules, players=[{"hand": "AS", "knee": "KS", "foot": "QS"}], melds=["4 aces"], drawn=True)
    for move in ("meld AS", "discard AS"):
        assert after(state, move).players[0] == (("KS",), ("QS",), False, ())
