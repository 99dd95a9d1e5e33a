"""The search finds every way to lay down a hand, and no other."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from handfoot.coach.layouts import layouts
from handfoot.engine.errors import Refusal
from handfoot.engine.scoring import tally_of
from handfoot.engine.state import Team
from handfoot.engine.turn import play
from handfoot.notation.moves import move_text
from handfoot.referee.ways import way_to_lay_all
from tests.support.brute_force import HOUSES, every_lay, small_position
from tests.support.positions import position


def result(start, end):
    """The cards that went down, and all that scoring sees of the table."""
    before, after = (Counter(card for meld in each.teams[0].melds for card in meld.cards) for each in (start, end))
    tally = tally_of(Team(end.teams[0].melds), (), None, replace(end.rules, table_cards="all"))
    return frozenset((after - before).items()), tally._replace(
        named_books=tuple(sorted(tally.named_books)), pure_wild_books=()
    )


def by_brute_force(start):
    queue, seen = [start], {start.team.melds}
    for state in queue:
        if state.to_move != 0 or state.is_over or state.player.foot != start.player.foot:
            continue
        for lay in every_lay(state):
            try:
                after = play(state, lay)
            except Refusal:
                continue
            if (melds := tuple(tuple(sorted(meld.cards)) for meld in after.teams[0].melds)) not in seen:
                seen.add(melds)
                queue.append(after)
    return {result(start, end) for end in queue}


@pytest.mark.parametrize("number", range(len(HOUSES)))
def test_the_search_finds_what_brute_force_does(number):
    chance = random.Random(number)
    for _ in range(10):
        start = small_position(HOUSES[number].rules, chance)
        lines = filter(None, (layout.played() for layout in layouts(start, len(start.player.hand))))
        assert {result(start, line.end) for line in lines} == by_brute_force(start), (start.player, start.team)


def way(state, cards):
    line = way_to_lay_all(state, tuple(cards.split()))
    return line and [move_text(move) for move in line.moves]


def test_a_book_is_finished_so_that_a_second_meld_can_take_the_wilds():
    state = position("game-night", hand="KS KS KS KS 2C 2C JK 4D 5D", melds=["6 kings"], drawn=True)
    # Of 3 wilds, one can finish the book, and two can join the second meld.
    line = way_to_lay_all(state, ("KS",) * 4 + ("2C", "2C", "JK"))
    assert sorted(line.end.player.hand) == ["4D", "5D"]


def test_cards_that_cannot_go_down_have_no_way():
    state = position(hand="KS KH 2C 2D JK 4D 5D", melds=["5 aces and 2 twos"], drawn=True)
    assert way(state, "KS KH 2C JK") == ["meld KH KS JK 2C"]
    assert way(state, "KS KH 2C 2D JK") is None  # a third wild
    assert way(state, "KS 2C 2D") is None  # one natural


def test_an_opening_must_reach_the_minimum():
    state = position(hand="KS KH KD 4S 4H 4D 4C 9D 8D", drawn=True)
    assert way(state, "KS KH KD 4S 4H 4D") is None  # 45
    assert len(way(state, "KS KH KD 4S 4H 4D 4C")) == 1  # 50, in one move


@pytest.mark.parametrize(("house", "kept"), [("reconciled", [("9D",)]), ("social-club", []), ("twin-cities", [])])
def test_opening_with_the_pile_counts_its_top_card_only_where_the_house_does(house, kept):
    state = position(house, hand="AS AH 9D", pile="AD 4C 4C 5C 5C 6C 6C")
    assert [layout.kept for layout in layouts(state, 3) if (line := layout.played()) and line.moves] == kept
