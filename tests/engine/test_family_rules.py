"""Rules that families play and none of the five sheets has. Each outcome is worked out from the rule."""

from itertools import islice

import pytest

from handfoot import ImpossibleError, Refusal, new_game, read_record, score_round, view_from
from handfoot.coach.selfplay import LEVELS, rounds_played, summary
from handfoot.engine.cards import RANK
from handfoot.engine.deal import deal
from handfoot.engine.stock import shuffler
from handfoot.houses import house_from_text
from handfoot.houses.file import compact_toml
from handfoot.pad.sheet import read_sheet
from handfoot.practice.record import position_toml
from tests.support.computer_play import positions
from tests.support.pad import one_round, page_sheet
from tests.support.positions import BOOKS, after, position, record

SEVENS = "bonus_books = { 7 = 1500 }"
LAID = "red_threes_laid = true"
PURE = "wild_melds = true; pure_wild_bonus = { 2 = 2000, joker = 3000 }"
ANY_TWO = "clean_books_needed = 1; dirty_books_needed = 0; any_books_needed = 2"
DIRTY_SEVENS = "6 sevens 1 joker"


def house(text):
    return house_from_text(text.replace("; ", "\n"))


def outcome(text, *moves, **table):
    """The round after the moves, or the code of the refusal."""
    usual = {"stock": "4D 6C 8D JD 10S 10H", "melds": None if "teams" in table else ["4 aces"]}
    try:
        return after(position(house(text).rules, **usual | table), *moves)
    except Refusal as refusal:
        return refusal.code


def verdict(text, *moves, **table):
    found = outcome(text, *moves, **table)
    return found if isinstance(found, str) else "allowed"


def scored(text, **team):
    return record(teams=[team])._replace(house=house(text)).score()[0].total


@pytest.mark.parametrize(
    ("until", "allowed"),
    [("opening", "0111"), ("own-book", "0011"), ("any-book", "1011"), ("every-book", "0001")],
)
def test_a_seven_is_held_until_something_is_on_the_table(until, allowed):
    book, meld = ["7 sevens"], ["6 sevens"]
    tables = [([], book), (meld, []), ([DIRTY_SEVENS], meld), (book, book)]
    text = f'decks = 6; held_discards = ["7"]; held_until = "{until}"'
    found = [
        verdict(text, "discard 7C", hand="7C 9C", drawn=True, teams=[{"melds": ours}, {"melds": theirs}])
        for ours, theirs in tables
    ]
    assert found == [{"1": "allowed", "0": "not-discardable-yet"}[each] for each in allowed]


def test_a_held_card_goes_when_nothing_else_can():
    assert verdict('held_discards = ["7"]', "discard 7C", hand="7C 7S", drawn=True) == "allowed"


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("AS AH AD 7C", ["meld AS AH AD"], "barred-card-kept"),
        ("AS AH AD 9C", ["meld AS AH AD", "discard 9C"], "allowed"),
        ("7S 7H 7C", ["meld 7S 7H 7C"], "allowed"),
        ("7S 9C", ["discard 7S"], "allowed"),
    ],
)
def test_a_seven_is_not_the_last_discard(hand, moves, expected):
    assert verdict('never_last_discard = ["7"]', *moves, hand=hand, foot="", melds=BOOKS, drawn=True) == expected


@pytest.mark.parametrize(("passing", "giver"), [("foot-left", 3), ("foot-right", 1), ("none", 0)])
def test_the_foot_comes_from_the_seat_that_passes_it(passing, giver):
    rules = house(f'passing = "{passing}"; hand_size = 13').rules
    cards = list(rules.all_cards(4))
    shuffler(5, 1).shuffle(cards)
    first = new_game(rules, seed=5).round.players[0]
    assert (list(first.hand), list(first.foot)) == (cards[:13], cards[24 * giver + 13 : 24 * giver + 24])


def test_the_lower_bottom_card_picks_the_hand():
    order = ["A", "2", *map(str, range(3, 11)), "J", "Q", "K", "JK"]
    rules = house('passing = "none"; hand_choice = "lower-bottom-card"').rules
    for player in (player for seed in range(5) for player in new_game(rules, seed=seed).round.players):
        assert order.index(RANK[player.hand[-1]]) <= order.index(RANK[player.foot[-1]])


def test_the_start_moves_left_with_the_cut():
    rules = house('first_player = "left-of-dealer"').rules
    assert [deal(rules, 4, [0, 0], number, 0).to_move for number in (1, 2, 3, 4)] == [1, 2, 3, 0]


def test_stack_sizes_go_by_round():
    rules = house("hand_size = [11, 13, 15]; knee_size = [3, 5]").rules
    players = [deal(rules, 4, [0, 0], number, 0).player for number in (1, 2, 3, 4)]
    sizes = [(len(each.hand), len(each.knee), len(each.foot)) for each in players]
    assert sizes == [(11, 3, 11), (13, 5, 11), (15, 5, 11), (15, 5, 11)]
    assert len(position(rules, round=3).player.hand) == 15


@pytest.mark.parametrize("written", ["13", "[13]", "[13, 13]"])
def test_one_stack_size_is_still_a_plain_number(written):
    own = house(f"hand_size = {written}")
    assert own.rules.hand_size == 13
    assert "\nhand_size = 13\n" in compact_toml(own)


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("take 7S JK", "allowed"),
        ("take 7S 7D", "allowed"),
        ("take 7S", "match-needed"),
        ("take top", "match-needed"),
        ("take JK 2C", "match-needed"),
    ],
)
def test_one_match_and_a_wild_take_the_pile_but_the_top_card_alone_does_not(move, expected):
    table = {"hand": "7S 7D JK 2C 9C", "pile": "7H 4S", "melds": ["4 sevens"]}
    assert verdict('pile_needs = "match-and-wild"', move, **table) == expected


def test_the_top_discard_is_one_of_the_cards_drawn():
    text = 'pile_pickup = "top-and-draw"; pile_needs = "nothing"; draw = [2, 3]'
    ends = [outcome(text, "take", hand="9C", pile="7H 4S", round=number) for number in (1, 2)]
    assert [(end.player.hand, end.pile) for end in ends] == [
        (("9C", "7H", "4D"), ("4S",)),
        (("9C", "7H", "4D", "6C"), ("4S",)),
    ]


@pytest.mark.parametrize(
    ("freeze", "pile", "move", "expected"),
    [
        ("needs-pair", "7H 4S", "take top", "allowed"),
        ("needs-pair", "7H 4S 2S", "take top", "frozen-needs-pair"),
        ("needs-pair", "7H 4S 2S", "take 7S 7D", "allowed"),
        ("blocks", "7H 4S", "take 7S 7D", "allowed"),
        ("blocks", "7H 4S JK", "take 7S 7D", "pile-frozen"),
    ],
)
def test_a_buried_wild_freezes_the_pile(freeze, pile, move, expected):
    text = f'buried_wild = "{freeze}"; pile_needs = "any-meld"'
    assert verdict(text, move, hand="7S 7D 9C 5D", pile=pile, melds=["4 sevens"]) == expected


def test_every_seat_can_see_that_the_pile_is_frozen():
    assert view_from(position(house('buried_wild = "blocks"').rules, pile="7H JK"), 2).is_frozen


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["meld AC"], "short-of-opening"),
        (["meld KS KH KD"], "short-of-opening"),
        (["meld AC, KS KH KD"], "allowed"),
        (["meld AC, KS KH KD", "meld 4S 4H 4C"], "allowed"),
    ],
)
def test_a_partner_opens_with_fifty_points_of_their_own(moves, expected):
    partner = {"hand": "AC KS KH KD 4S 4H 4C 9C 5D", "has_opened": False}
    assert verdict("each_player_opens = true", *moves, players=[partner], drawn=True) == expected


def test_only_the_first_team_to_open_scores_for_it():
    players = [{"hand": "AS AH AD 9C 5D"}, {"hand": "AC AS AH 9S 5S"}]
    moves = ("meld AS AH AD", "discard 9C", "draw", "meld AC AS AH")
    end = outcome("first_opening_bonus = 100", *moves, players=players, melds=None, drawn=True)
    assert [[line.points for line in each.lines if line.key == "opened_first"] for each in score_round(end)] == [
        [100],
        [],
    ]


def test_a_record_keeps_who_has_opened():
    own = house("each_player_opens = true; first_opening_bonus = 100")
    states = [state for state in positions(own.rules) if any(team.unopened for team in state.teams)]
    for state in (states[0], states[-1]):
        assert read_record(position_toml(state, own, ())).position().teams == state.teams


def test_melding_into_the_foot_ends_the_turn_with_no_discard():
    end = outcome("foot_ends_turn = true", "meld AS", hand="AS", foot="KS KH KD", pile="4S", drawn=True)
    assert (end.players[0].hand, end.pile, end.to_move, end.phase) == (("KS", "KH", "KD"), ("4S",), 1, "draw")


@pytest.mark.parametrize(("hand", "move"), [("KS", "discard KS"), ("AS AH AD", "meld AS AH AD")])
def test_everyone_else_has_a_last_turn_however_one_goes_out(hand, move):
    turns = [each for card in ("4D", "8D", "10S") for each in ("draw", f"discard {card}")]
    table = {"hand": hand, "foot": "", "melds": BOOKS, "drawn": True}
    ends = [outcome('last_turns = "always"', move, *turns[:count], **table) for count in (0, 4, 6)]
    assert [(end.is_over, end.out.seat) for end in ends] == [(False, 0), (False, 0), (True, 0)]


@pytest.mark.parametrize(
    ("text", "melds", "can"),
    [
        (ANY_TWO, BOOKS[:3], True),
        (ANY_TWO, BOOKS[1:], True),
        (ANY_TWO, BOOKS[:2], False),
        (ANY_TWO, [*BOOKS[2:], "6 jacks 1 joker"], False),
        (f'{SEVENS}; bonus_books_needed = ["7"]', [*BOOKS, DIRTY_SEVENS], False),
        (f'{SEVENS}; bonus_books_needed = ["7"]; bonus_books_take_wilds = true', [*BOOKS, DIRTY_SEVENS], True),
        (f"{SEVENS}; bonus_books_take_wilds = true", [*BOOKS[:3], DIRTY_SEVENS], False),
    ],
)
def test_the_books_to_go_out(text, melds, can):
    found = verdict(text, "discard 4C", hand="4C", foot="", melds=melds, drawn=True)
    assert found == ("allowed" if can else "last-card-too-soon")


@pytest.mark.parametrize(
    ("need", "short", "enough"),
    [
        ("opening", [], ["3 aces"]),
        ("book", ["3 aces"], ["6 aces 1 joker"]),
        ("clean-and-dirty", BOOKS[:2], BOOKS[1:3]),
        ("bonus-book", BOOKS, ["7 sevens"]),
        ("books-to-go-out", BOOKS[:3], BOOKS),
    ],
)
def test_red_threes_count_against_a_team_that_has_not_earned_them(need, short, enough):
    text = f'{LAID}; {SEVENS}; red_threes_need = "{need}"'
    added = [scored(text, melds=melds, red_threes=2) - scored(text, melds=melds) for melds in (short, enough)]
    assert added == [-200, 200]


@pytest.mark.parametrize(
    ("text", "melds", "total"),
    [
        (PURE, ["7 deuces"], 2000 + 140),
        (PURE, ["7 jokers"], 3000 + 350),
        (PURE, ["6 deuces 1 joker"], 1500 + 170),
        (f"{PURE}; wild_book_stands_in = true", ["7 jokers", "7 deuces"], 3000 + 500 + 490),
    ],
)
def test_a_wild_book_of_one_rank(text, melds, total):
    assert scored(text, melds=melds) == total


@pytest.mark.parametrize(
    ("cards", "counts", "total"),
    [
        ("books", {"melded_10s": 7}, 500 + 70),
        ("books-less-unfinished", {"melded_10s": 7, "unfinished_20s": 3}, 500 + 70 - 60),
        ("unfinished", {"melded_20s": 3}, 500 + 60),
        ("none", {}, 500),
    ],
)
def test_only_some_cards_on_the_table_score(cards, counts, total):
    text = f'table_cards = "{cards}"'
    entries = one_round({"clean_books": 1} | counts, {"mode": "cards", "melds": "7 kings\n3 aces"})
    played = read_sheet(entries, house(text).rules).rounds[0]
    assert [scored(text, melds=["7 kings", "3 aces"]), *(score.total for score in played.scores)] == [total] * 3
    assert page_sheet(entries, house(text)).rounds[0].warnings == []


def test_the_pad_scores_them_from_counts_and_from_cards():
    text = f'{PURE}; {LAID}; {SEVENS}; red_threes_need = "bonus-book"; first_opening_bonus = 50'
    both = {"opened_first": 1, "red_threes_laid": 1}
    counts, cards = {"books_of_2": 1, "melded_points": 140}, {"mode": "cards", "melds": "7 deuces"}
    played = page_sheet(one_round(both | counts, both | cards), house(text)).rounds[0]
    assert played.scores == [2000 + 140 + 50 - 100] * 2
    assert any("Only one team can open first" in warning for warning in played.warnings)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("knee_size = [0, 5]", "in every round or in none"),
        ("decks = 2; hand_size = [11, 25]", "Use more decks"),
        ('pile_pickup = "top-and-draw"; draw = 1', "the draw is only one card"),
        ('never_discarded = ["JK"]; held_discards = ["wild"]', "Uncheck it in one of the two"),
        (f'{LAID}; red_threes_need = "bonus-book"', "no rank has one"),
    ],
)
def test_rules_that_cannot_go_together(text, words):
    with pytest.raises(ImpossibleError, match=words):
        house(text)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "text",
    [
        'held_discards = ["wild", "7", "8"]; held_until = "opening"; never_discarded = ["6"]',
        'never_last_discard = ["wild", "3", "7", "K"]; last_card = "discard"; last_turns = "always"',
        'each_player_opens = true; take_to_open = "no"; foot_ends_turn = true; hand_size = [7, 13]',
        'each_player_opens = true; opening_counts_books = true; pile_needs = "match-and-wild"; buried_wild = "blocks"',
        f'{ANY_TWO}; {SEVENS}; bonus_books_take_wilds = true; pile_pickup = "top-and-draw"',
    ],
)
def test_the_computer_plays_them_and_goes_out(text, level):
    counts = summary(islice(rounds_played(house(text).rules, 4, 1, LEVELS[level]), 8))
    assert (counts["refused"], counts["unfinished"]) == (0, 0)
    assert counts["went_out"] >= 4
