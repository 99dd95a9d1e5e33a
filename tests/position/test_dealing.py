"""A setup becomes a round with the named cards where they were put, or a message that names the cause."""

from collections import Counter

import pytest

from handfoot.engine.cards import RANK
from handfoot.houses import MAIN_IDS, built_in
from handfoot.position.dealing import round_of
from handfoot.position.setup import for_editing, setup_of
from handfoot.practice.record import has_every_card
from tests.support.computer_play import positions
from tests.support.random_houses import random_house
from tests.support.setups import ask, keys, set_up
from tests.support.sheets import SHEETS

RULES = built_in("reconciled").rules


def ranks(cards):
    return " ".join(RANK[card] for card in cards)


def every_card(state):
    held = [card for player in state.players for card in player.hand + player.knee + player.foot]
    laid = [card for team in state.teams for meld in team.melds for card in meld.cards]
    return Counter([*held, *laid, *state.stock, *state.pile, *(c for team in state.teams for c in team.laid_threes)])


def test_named_cards_are_where_they_were_put_and_the_rest_are_dealt():
    setup = set_up("K K 2", ["Q Q Q JK"], ["8 8 8"], "K", round=3)
    setup["pile"]["size"], setup["teams"][1]["score"] = 9, -450
    setup["players"][0]["foot"]["cards"] = keys("A A")
    setup["players"][2] |= {"hasPlayedFoot": True, "foot": {"cards": [], "size": 0, "hidden": []}}
    setup["players"][2]["hand"]["size"] = 4
    state = round_of(setup, RULES)
    assert (ranks(state.player.hand), ranks(state.pile[:1]), len(state.pile)) == ("K K 2", "K", 9)
    assert [ranks(team.melds[0].cards) for team in state.teams] == ["Q Q Q JK", "8 8 8"]
    assert ranks(state.player.foot[:2]) == "A A"
    assert [(len(player.hand), len(player.foot)) for player in state.players] == [(3, 11), (11, 11), (4, 0), (11, 11)]
    assert (state.number, state.phase, state.teams[1].score, state.players[2].has_played_foot) == (
        3,
        "draw",
        -450,
        True,
    )
    assert every_card(state) == Counter(RULES.all_cards(4))


@pytest.mark.parametrize("rules", [*(built_in(name).rules for name in MAIN_IDS), SHEETS["three-stacks"].rules])
def test_any_moment_of_a_round_comes_back_exactly(rules):
    states = list(positions(rules))[::7]
    assert [round_of(setup_of(state), rules) for state in states] == states


def test_a_face_down_card_gives_way_to_one_that_is_named():
    state = next(positions(RULES))
    setup = setup_of(state)
    setup["players"][0]["hand"]["cards"], setup["pile"]["cards"] = keys("JK " * 10), keys("4")
    edited = round_of(setup, RULES)
    assert edited.player.hand == ("JK",) * 10
    assert every_card(edited) == Counter(RULES.all_cards(4))
    kept = [card for card in state.players[1].hand if card != "JK"]
    assert [card for card in edited.players[1].hand if card in kept][: len(kept)] == kept


def test_editing_a_finished_round_gives_the_reader_a_turn():
    state = next(positions(RULES))
    state = state.with_player(state.player._replace(hand=(), foot=()), phase="over", to_move=1)
    edited = round_of(for_editing(setup_of(state)), RULES)
    assert (edited.to_move, edited.phase, len(edited.player.hand), edited.out) == (0, "draw", 11, None)


# Four players use 5 decks, which hold 20 of a rank, 10 red 3s and 10 jokers.
@pytest.mark.parametrize(
    ("setup", "words", "zone"),
    [
        (
            set_up("K " * 14, ["K " * 7]),
            "There are <b>21</b> kings here, and only <b>20</b> in <b>5</b> decks",
            "hand-0",
        ),
        (set_up("JK " * 10, top="JK"), "<b>11</b> jokers here, and only <b>10</b>", "hand-0"),
        (set_up("3H " * 11), "<b>11</b> red 3s here", "hand-0"),
        (set_up(ours=["Q Q Q", "K K"]), "Your team, two kings: ", "meld-0-1"),
        (set_up(theirs=["K 2 2"]), "Their team, a king and two 2s: ", "meld-1-0"),
        (set_up(ours=["K K K", "Q Q Q", "K K K"]), "Your team: ", "meld-0-2"),
        (set_up(round=9), "There is no round <b>9</b>", ""),
        (set_up(seating=[7, 7]), "<b>7</b>", ""),
        (set_up(pile={"cards": [], "size": 200, "hidden": []}), "aren’t enough cards in <b>5</b> decks", ""),
    ],
)
def test_a_table_that_cannot_exist_is_explained(setup, words, zone):
    checked = ask("check", setup=setup)
    assert words in checked["fault"]["say"]
    assert checked["fault"]["zone"] == zone
    assert "#position=1." in checked["link"]


def test_an_illegal_meld_links_to_its_rule_and_a_short_one_may_yet_be_finished():
    short, wild = (ask("check", setup=set_up(ours=[meld]))["fault"] for meld in ("K K", "K K K K 2 2 2 2 2"))
    assert (short["isUnfinished"], wild["isUnfinished"]) == (True, False)
    assert "rules/#melds" in short["say"]
    assert "rules/#wild-limit" in wild["say"]


@pytest.mark.parametrize("seed", range(20))
def test_a_blank_table_is_dealt_in_full_under_any_house(seed):
    rules = random_house(seed).rules
    state = round_of(set_up(), rules)
    assert has_every_card(state)
    assert {(len(p.hand), len(p.knee), len(p.foot)) for p in state.players} == {tuple(rules.stack_sizes.values())}
