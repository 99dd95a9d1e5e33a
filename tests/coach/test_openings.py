"""The pad, the table and the computer agree with the engine on whether a book's bonus helps to open."""

from dataclasses import replace

import pytest

from handfoot.coach.selfplay import LEVELS
from handfoot.coach.taps import chosen_text
from handfoot.engine.moves import Lay, Take
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.houses import built_in
from handfoot.pad.opening import opening_verdict
from tests.support.computer_play import best
from tests.support.positions import position

# Seven fours are 35 points, and a clean book is 500 more. The minimum is 50.
PLAIN = built_in("reconciled").rules
COUNTING = replace(PLAIN, opening_counts_books=True)


def test_the_pad():
    assert "Enough." in opening_verdict("seven fours", 1, 0, COUNTING)
    assert "<b>535</b>" in opening_verdict("seven fours", 1, 0, COUNTING)
    assert "Not allowed." in opening_verdict("seven fours", 1, 0, PLAIN)


@pytest.mark.parametrize(
    ("rules", "text"), [(COUNTING, "535 points: enough to open."), (PLAIN, "35 points: 15 short of 50.")]
)
def test_the_running_total(rules, text):
    state = position(rules, hand="7 fours, 9C 6D", drawn=True)
    assert chosen_text(state, state.player.hand[:7]) == text


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "opens"), [(COUNTING, True), (PLAIN, False)])
def test_the_computer(level, rules, opens):
    state = position(rules, hand="7 fours, 9C 6D 8S", drawn=True)
    move = LEVELS[level](view_from(state, 0))[0]
    assert isinstance(move, Lay) == opens
    assert bool(play(state, move).teams[0].melds) == opens


def test_a_book_made_with_the_top_card_counts_too():
    state = position(COUNTING, hand="6 fours, 9C 6D 8S", pile="4H 5S")
    assert chosen_text(state, state.player.hand[:6]) == "535 points with the top card: enough to open."
    assert isinstance(best(state), Take)
    assert play(state, best(state)).team.melds


def test_the_top_card_of_a_blocked_pile_does_not_count():
    assert chosen_text(position(hand="2S 2H 9C", pile="2D"), ("2S", "2H")) == "40 points: 10 short of 50."
