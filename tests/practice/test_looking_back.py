"""The review's screens, and a new try at one of its decisions."""

import re

import pytest

from handfoot.houses import main_houses
from handfoot.practice.table import table_of
from handfoot.wording.review import comparison
from tests.support.practice import ask, careless_game
from tests.support.sheets import SHEETS

HOUSES = [*main_houses(), *(SHEETS[name] for name in ("three-stacks", "partnership", "earned-foot"))]
each_house = pytest.mark.parametrize("house", HOUSES, ids=lambda house: house.name)


def verdict(game, moment, moves):
    return ask("compare", game | {"moves": moves}, at=moment["at"], played=moment["played"])


@each_house
def test_each_decision_is_shown_with_the_hand_as_it_was(house):
    game = careless_game(house, seed=3)
    moments = ask("ending", game)["moments"]
    assert len(moments) == 3
    for moment in moments:
        held = len(table_of(game).states[moment["at"]].players[0].hand)
        mine, coachs = moment["frames"]
        assert moment["title"] in mine["say"]
        assert "The coach" in coachs["say"]
        assert f"</b> ({held})" in mine["board"]
        assert all(re.search(r'class="[^"]*\blit\b', frame["board"]) for frame in (mine, coachs))


@each_house
def test_the_same_try_is_no_better_and_following_the_hints_is_as_good_as_the_coach(house):
    games = [careless_game(house, seed) for seed in range(3)]
    faults = [(game, moment) for game in games for moment in ask("ending", game)["moments"] if moment["isFault"]]
    assert faults
    for game, moment in faults:
        moves = game["moves"][: moment["at"]]
        assert verdict(game, moment, moves) is None
        assert "about the same as your first try" in verdict(game, moment, moves + moment["played"])["say"]
        while not (heard := verdict(game, moment, moves)):
            moves = [*moves, ask("hint", game | {"moves": moves})["move"]]
        assert "as good as the coach’s play" in heard["say"]
        assert "better than your first try" in heard["say"]


@pytest.mark.parametrize(
    ("over_first", "under_coach", "words"),
    [
        (0, 0, "That’s as good as the coach’s play."),
        (62, 140, "That’s about 60 points better than your first try. The coach’s play is about 150 points better"),
        (-240, 240, "That’s about 250 points worse than your first try."),
    ],
)
def test_a_comparison_rounds_its_estimates(over_first, under_coach, words):
    assert comparison(over_first, under_coach).startswith(words)
