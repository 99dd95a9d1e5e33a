"""Narration names each meld, so that a listener knows where every wild went."""

import pytest

from handfoot import read_move
from handfoot.engine.turn import play
from handfoot.wording.narration import narrate
from tests.support.positions import position


@pytest.mark.parametrize(
    ("melds", "move", "told"),
    [
        ([], "meld JS JH 2C, 7S 7H 2D", "You opened with two jacks plus a 2, and two 7s plus a 2."),
        ([], "meld KS KH KD, QS QH QD", "You opened with three kings and three queens."),
        (["3 aces"], "meld JS JH 2C", "You melded two jacks plus a 2."),
        (["3 jacks", "3 sevens"], "meld 2C to 7", "You added a 2 to the 7s."),
        (["3 jacks", "3 sevens"], "meld JS, 7S 2C", "You added a jack to the jacks and a 7 plus a 2 to the 7s."),
        (["3 jacks", "3 sevens"], "meld JS, 7S", "You added a jack and a 7 to their melds."),
        (["3 jacks"], "meld KS KH KD, JS", "You melded three kings and then added a jack to the jacks."),
    ],
)
def test_a_lay_is_told_meld_by_meld(melds, move, told):
    state = position(hand="JS JH 7S 7H 2C 2D KS KH KD QS QH QD 4C 9D", melds=melds, drawn=True)
    move = read_move(move, state)
    assert narrate(state, move, play(state, move)) == told
