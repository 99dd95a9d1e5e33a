"""Playing on from a step, as the page asks for it."""

import json
import re

import pytest

from handfoot import bridge
from handfoot.hands import live
from handfoot.hands.file import all_hands
from handfoot.hands.page import frames_of
from handfoot.hands.story import story_for
from handfoot.houses import built_in


def ask(op, step, moves=(), hand="keeping-it-clean", house="reconciled", **more):
    request = {"op": f"hand-{op}", "house": house, "hand": hand, "step": step, "moves": moves, **more}
    reply = json.loads(bridge.handle(json.dumps(request)))
    return reply.get("answer", reply)


def held(reply):
    return re.findall(r'<button class="card[^>]*data-card="(\w+)"', reply["board"])


def test_the_reader_takes_over_the_cards_on_the_screen():
    assert sorted(card[:-1] for card in held(ask("show", "step-2"))) == ["10", "2", "3", "4", "J"]


def test_a_refused_move_leaves_the_table_alone():
    reply = ask("act", "step-2", action="meld", cards=held(ask("show", "step-2"))[:2])
    assert "Not allowed." in reply["say"]
    assert "board" not in reply


def test_after_a_discard_the_computer_plays_round_to_the_reader():
    reply = ask("act", "step-2", action="discard", cards=held(ask("show", "step-2"))[:1])
    assert re.search(r"Left .*Partner .*Right .*Your turn: draw", reply["say"])
    assert sum(move.startswith("discard") for move in reply["moves"]) == 4


def test_a_restarted_worker_finds_the_same_table():
    reply = ask("act", "step-2", action="discard", cards=held(ask("show", "step-2"))[:1])
    live.forget_latest()
    assert held(ask("show", "step-2", reply["moves"])) == held(reply)


@pytest.mark.parametrize("house", ["reconciled", "ten-thousand", "foot-and-hand", "social-club"])
@pytest.mark.parametrize("hand", all_hands(), ids=lambda hand: hand.id)
def test_every_step_can_be_taken_over_and_the_last_played_to_the_count(hand, house):
    where = {"hand": hand.id, "house": house}
    for frame in frames_of(story_for(hand, built_in(house))):
        if frame.state:
            step, reply = frame.anchor, ask("show", frame.anchor, **where)
            assert held(reply) or reply["count"]
    while "count" not in reply:
        taps = {"action": "draw", "cards": []}
        if "Your turn: draw" not in reply["say"]:
            taps = {"action": "discard", "cards": held(reply)[:1]}
        reply = ask("act", step, reply["moves"], **where, **taps)
    assert "In the example, your team scored" in reply["count"][-1]["say"]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"hand": "no-such-hand"}, "There’s no such example hand."),
        ({"step": "step-99"}, "You can’t play on from that step."),
        ({"moves": ["draw"]}, "These moves don’t fit this hand."),
    ],
)
def test_a_bad_request_is_told_why(changes, complaint):
    assert complaint in ask("show", **{"step": "step-2"} | changes)["error"]
