"""Players, hints and slips take their discards from the engine, so they follow it if it forbids some."""

from dataclasses import replace
from itertools import islice

import pytest

from handfoot.coach.hints import reason_for
from handfoot.coach.selfplay import LEVELS, rounds_played, summary
from handfoot.coach.slips import slip_in
from handfoot.coach.steps import next_step
from handfoot.editor import live
from handfoot.engine.cards import NATURAL_RANKS, RANKS
from handfoot.engine.moves import Discard
from handfoot.engine.turn import play, refusal_of
from handfoot.houses import house_from_text, main_houses
from handfoot.subjects.rulebook import RULES
from handfoot.views.compare import comparison
from handfoot.views.rules import rule_for
from tests.support.positions import position
from tests.support.random_houses import random_house


def barring(rules, *kinds):
    return replace(rules, never_discarded=kinds, held_discards=())


def holding(hand, *kinds):
    state = position(hand=hand, drawn=True)
    return state._replace(rules=barring(state.rules, *kinds))


@pytest.mark.parametrize(
    ("kinds", "hand", "allowed"),
    [
        (["wild"], "2C JK 7S 3H", "7S 3H"),
        (["JK"], "2C JK 7S", "2C 7S"),
        (["7", "A"], "7S AH 2C", "2C"),
        (["wild", "7"], "2C JK 7S", "2C JK 7S"),
    ],
)
def test_a_barred_card_is_refused_unless_nothing_else_is_held(kinds, hand, allowed):
    state = holding(hand, *kinds)
    assert [card for card in hand.split() if not refusal_of(state, Discard(card))] == allowed.split()


@pytest.mark.parametrize("kinds", [("wild",), ("7", "A"), NATURAL_RANKS[1:], RANKS[1:]], ids="-".join)
def test_every_player_stays_legal_and_finishes(kinds):
    for house in [*main_houses(), *map(random_house, range(4))]:
        rules = barring(house.rules, *kinds)
        for level, player in LEVELS.items():
            counts = summary(islice(rounds_played(rules, rules.usual_seats, 1, player), 2))
            assert (counts["refused"], counts["unfinished"]) == (0, 0), f"{house.name}, {level}"


@pytest.mark.parametrize(
    ("kinds", "hand", "words"),
    [
        (["7"], "7C 4C 4D", "Discard a 4. Of the sets you’re allowed to discard from, none is smaller than your 4s."),
        (["7", "9"], "7C 9D 2C", "Discard the 2. You aren’t allowed to discard any of your naturals."),
        (["wild"], "2C 2D", "Discard the 2. You have nothing but wilds."),
    ],
)
def test_a_hint_stays_true(kinds, hand, words):
    state = holding(hand, *kinds)
    assert words in reason_for(state, next_step(state).move)


def test_keeping_a_card_that_may_not_be_discarded_is_no_slip():
    move = Discard("2C")
    slips = [bool(slip_in(state, move, play(state, move))) for state in (holding("7C 2C"), holding("7C 2C", "7"))]
    assert slips == [True, False]


def test_the_option_reaches_the_rulebook_editor_comparison_and_cheat_sheet():
    draft = live.check({"base": "reconciled", "fields": {"never_discarded.wild": "on", "never_discarded.7": "on"}})
    house = house_from_text(draft["house"]["rules"])
    assert "Never discard a wild or a 7, unless" in rule_for(RULES["discard"], house)
    assert "even a wild" not in rule_for(RULES["discard"], house)
    assert "Never a wild or a 7" in draft["sheet"]
    assert "A wild or a 7" in comparison([*main_houses(), house])
    assert "Not to be discarded" not in comparison(main_houses())
