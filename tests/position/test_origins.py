"""Each table that another page shows opens as that very position, under the same house."""

import pytest

from handfoot.hands.file import all_hands
from handfoot.hands.page import frames_of
from handfoot.hands.story import story_for
from handfoot.houses import built_in, house_from_text
from handfoot.lessons.course import all_lessons, fit
from handfoot.lessons.tasks import Task
from handfoot.position.dealing import round_of
from handfoot.position.link import link_to, read_link
from handfoot.practice.table import table_of
from handfoot.puzzles.proof import offers
from tests.support import practice
from tests.support.setups import ask, code_in

HOUSES = ["reconciled", "ten-thousand"]


def opened(house_id, request=None, **origin):
    """The round that the page ends up with, having been through its link."""
    found = ask("find", house_id, origin={"moves": []} | origin, **request or {})
    setup, house = read_link(code_in(link_to(found["setup"], house_from_text(found["kept"]["rules"]))))
    return round_of(setup, house.rules)


@pytest.mark.parametrize("house_id", HOUSES)
def test_every_lesson_step_and_exercise(house_id):
    for lesson in all_lessons():
        fitted = fit(lesson, built_in(house_id))
        shown = {f"step-{n}": frame.state for n, frame in enumerate(fitted.frames, 1)}
        shown |= {f"try-{each.id}": each.start if isinstance(each, Task) else each.state for each in fitted.exercises}
        for part, state in shown.items():
            assert not state or opened(house_id, kind="lesson", id=lesson.id, part=part) == state, (lesson.id, part)


@pytest.mark.parametrize("hand", all_hands(), ids=lambda hand: hand.id)
def test_the_steps_of_an_example_hand(hand):
    story = story_for(hand, built_in("game-night"))
    frames = list(frames_of(story))
    for frame in (*frames[::5], frames[-1]):
        state = opened("game-night", kind="hand", id=hand.id, part=frame.anchor)
        assert state == frame.state if frame.state else state.is_over
    assert state == story.end


@pytest.mark.parametrize("house_id", HOUSES)
def test_every_puzzle(house_id):
    for offer in offers(built_in(house_id).rules):
        origin = {"kind": "puzzle", "id": offer.puzzle.id}
        if offer.goal:
            assert opened(house_id, **origin, part="") == offer.goal.start
        for n, play in enumerate(offer.plays):
            setup = ask("find", house_id, origin=origin | {"part": str(n), "moves": []})["setup"]
            move = f"meld {', '.join(map(' '.join, play.groups))}{' to meld 1' if play.onto else ''}"
            reply = ask("accept", house_id, setup=setup, move=move)
            assert ("board" in reply) is play.allowed, (offer.puzzle.id, n, reply["say"])


def test_a_lesson_has_no_partners_in_a_house_that_has_none():
    own = {"id": "own-a", "rules": "always_alone = true"}
    state = opened("own-a", {"own": own}, kind="lesson", id=all_lessons()[0].id, part="step-1")
    assert (len(state.players), len(state.teams)) == (4, 4)


def test_a_practice_game_keeps_its_own_house():
    game = practice.new_game(built_in("twin-cities"), moves=["draw"])
    assert opened("reconciled", kind="practice", game=game) == table_of(game).now


def test_a_saved_round_opens_at_the_turn_that_is_showing():
    game = practice.careless_game(built_in("reconciled"), 1)
    text, states = practice.ask("share", game)["record"], table_of(game).states
    starts = [state for state in states if state.phase == "draw"]
    assert [opened("reconciled", kind="record", text=text, turns=n) for n in (0, 3, 999)] == [
        starts[0],
        starts[3],
        states[-1],
    ]


@pytest.mark.parametrize(
    "origin",
    [None, [], {"kind": "x"}, {"kind": "lesson", "id": "nowhere", "part": "", "moves": []}, {"kind": "practice"}],
)
def test_an_origin_that_makes_no_sense_gets_a_message(origin):
    assert "couldn’t be found" in ask("find", origin=origin)["error"]
