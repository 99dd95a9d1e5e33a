from dataclasses import replace

import pytest

from handfoot import ImpossibleError, new_game
from handfoot.engine.cards import RANK
from handfoot.houses import built_in


def dealt(house, seed=0, players=4, teams=None, **changes):
    return new_game(replace(built_in(house).rules, **changes), players=players, teams=teams, seed=seed).round


@pytest.mark.parametrize(
    ("house", "each", "pile", "cards"),
    [
        ("reconciled", 11, 1, 270),
        ("ten-thousand", 11, 0, 270),
        ("game-night", 11, 1, 324),
        ("foot-and-hand", 11, 1, 270),
        ("social-club", 13, 0, 270),
        ("twin-cities", 13, 0, 216),
    ],
)
def test_the_deal_for_four(house, each, pile, cards):
    state = dealt(house)
    assert [(len(player.hand), len(player.foot)) for player in state.players] == [(each, each)] * 4
    assert (len(state.pile), len(state.stock)) == (pile, cards - 8 * each - pile)
    assert (state.number, state.phase) == (1, "draw")


@pytest.mark.parametrize(
    ("house", "teams_for_two_to_six"),
    [
        ("reconciled", (2, 3, 2, 5, 2)),
        ("ten-thousand", (2, 3, 2, 5, 3)),
        ("game-night", (2, 3, 2, 5, 2)),
        ("foot-and-hand", (2, 3, 2, 5, 2)),
        ("social-club", (None, 3, 2, 5, 2)),
        ("twin-cities", (None, None, 2, None, None)),
    ],
)
def test_table_sizes(house, teams_for_two_to_six):
    for players, teams in enumerate((None, *teams_for_two_to_six, None), 1):
        if teams:
            assert len(dealt(house, players=players).teams) == teams
        else:
            with pytest.raises(ImpossibleError, match=f"players, not {players}"):
                dealt(house, players=players)


def test_four_play_alone_only_where_teams_are_a_choice():
    assert len(dealt("game-night", teams=4).teams) == 4
    with pytest.raises(ImpossibleError, match="4 players make 2 teams, not 4"):
        dealt("reconciled", teams=4)


def test_partners_sit_opposite_and_teams_alternate():
    assert list(dealt("ten-thousand", players=6).seats_of(1)) == [1, 4]
    assert list(dealt("game-night", players=6).seats_of(1)) == [1, 3, 5]


def test_the_seed_decides_the_deal():
    assert dealt("reconciled", 7) == dealt("reconciled", 7)
    assert len({dealt("reconciled", seed).players for seed in range(20)}) == 20


def test_one_stack_goes_each_way():
    cut, passed = dealt("game-night", dealing="dealer").players, dealt("game-night").players
    for seat, player in enumerate(passed):
        assert {player.hand, player.foot} == {cut[seat - 1].hand, cut[(seat + 1) % 4].foot}


def test_one_stack_is_kept_and_the_other_is_the_next_players_foot():
    cut, passed = dealt("social-club", dealing="dealer").players, dealt("social-club").players
    for seat, player in enumerate(cut):
        assert {player.hand, player.foot} == {passed[seat].hand, passed[(seat + 1) % 4].foot}


def test_the_higher_bottom_card_makes_the_hand_and_the_next_card_breaks_a_tie():
    def heights(stack):
        return [[*"A23456789", "10", *"JQK", "JK"].index(RANK[card]) for card in reversed(stack)]

    stacks = [(heights(p.hand), heights(p.foot)) for seed in range(20) for p in dealt("ten-thousand", seed).players]
    assert all(hand > foot for hand, foot in stacks)
    assert any(hand[0] == foot[0] for hand, foot in stacks)


@pytest.mark.parametrize(("house", "cuts"), [("reconciled", {0, 1, 2}), ("twin-cities", {0}), ("foot-and-hand", {0})])
def test_exact_cuts_happen_only_where_players_cut(house, cuts):
    assert {team.exact_cuts for seed in range(200) for team in dealt(house, seed).teams} == cuts
