"""Players, hints and slips take their discards from the engine, so they follow it if it forbids some."""

from itertools import islice

import pytest

from handfoot.coach.hints import reason_for
from handfoot.coach.selfplay import LEVELS, rounds_played, summary
from handfoot.coach.slips import slip_in
from handfoot.coach.steps import next_step
from handfoot.engine.cards import NATURAL_RANKS, RANKS
from handfoot.engine.moves import Discard
from handfoot.engine.turn import play
from handfoot.houses import all_built_in
from tests.support.discards import never_discarding
from tests.support.positions import position
from tests.support.random_houses import random_house


@pytest.mark.parametrize("ranks", [("2", "JK"), ("3", "7", "A"), NATURAL_RANKS, RANKS[1:]], ids="-".join)
def test_every_player_stays_legal_and_finishes(ranks):
    with never_discarding(*ranks):
        for house in [*all_built_in(), *map(random_house, range(4))]:
            for level, player in LEVELS.items():
                counts = summary(islice(rounds_played(house.rules, house.rules.usual_seats, 1, player), 2))
                assert (counts["refused"], counts["unfinished"]) == (0, 0), f"{house.name}, {level}"


@pytest.mark.parametrize(
    ("ranks", "hand", "words"),
    [
        (["3"], "3H 4C 9D 9S", "Discard the four: it matches nothing"),
        (["7"], "7C 4C 4D", "Discard a four: your fours are the smallest set that you may discard from."),
        (["7", "9"], "7C 9D 2C", "Discard the two: wilds are the only cards of yours that may be discarded."),
        (["2"], "2C 2D", "Discard the two: you hold nothing but wilds."),
    ],
)
def test_a_hint_stays_true(ranks, hand, words):
    state = position(hand=hand, drawn=True)
    with never_discarding(*ranks):
        assert words in reason_for(state, next_step(state).move)


@pytest.mark.parametrize(("rank", "hand", "card"), [("3", "3H 4C", "4C"), ("7", "7C 2C", "2C")])
def test_keeping_a_card_that_may_not_be_discarded_is_no_slip(rank, hand, card):
    state, move = position(hand=hand, drawn=True), Discard(card)
    assert slip_in(state, move, play(state, move))
    with never_discarding(rank):
        assert not slip_in(state, move, play(state, move))
