"""Answering the page while the reader plays on from a step. Each request carries every seat's moves since that step."""

from typing import NamedTuple

from handfoot.coach.taps import chosen_text
from handfoot.coach.wire import Taps
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.hands.file import load_hand
from handfoot.hands.onward import Line, OnwardReply, answer_to, onward, tapped_move
from handfoot.hands.page import frames_of, story_html
from handfoot.hands.story import story_for
from handfoot.houses.chosen import chosen_in
from handfoot.houses.wire import HouseRequest
from handfoot.views.html import Html, tag, with_figures
from handfoot.wording.words import points


class HandRequest(HouseRequest):
    hand: str


class BranchRequest(HandRequest):
    step: str  # the anchor that the reader played on from
    moves: list[str]


class BranchCardsRequest(BranchRequest):
    cards: list[str]


class BranchTapsRequest(BranchRequest, Taps):
    pass


class _Example(NamedTuple):
    lines: dict[str, Line]  # by anchor
    end: Round


_latest: dict[object, _Example] = {}


def forget_latest() -> None:
    _latest.clear()


def _example(request: HandRequest) -> _Example:
    house = chosen_in(request)
    key = (request["hand"], house.id, house.rules)
    if key not in _latest:
        story = story_for(load_hand(request["hand"]), house)
        forget_latest()
        _latest[key] = _Example(
            {frame.anchor: Line(frame.state) for frame in frames_of(story) if frame.state}, story.end
        )
    return _latest[key]


def _now(request: BranchRequest) -> Round:
    lines = _example(request).lines
    if request["step"] not in lines:
        raise ImpossibleError("You can’t play on from that step.")
    return lines[request["step"]].after(request["moves"])


def _compared(request: BranchRequest, reply: OnwardReply) -> OnwardReply:
    """Return the reply, with the example's own scores after any count."""
    if "count" in reply:
        ours, theirs = (points(score.total) for score in score_round(_example(request).end))
        compared = f"In the example, your team scored {ours} and their team {theirs}."
        last = reply["count"][-1]
        last["say"] = Html(last["say"] + tag("p", with_figures(compared)))
    return reply


def page(request: HandRequest) -> str:
    """Return the hand for a reader's own house."""
    house = chosen_in(request)
    return story_html(story_for(load_hand(request["hand"]), house), house)


def show(request: BranchRequest) -> OnwardReply:
    now = _now(request)
    told = "You took that move back." if request["moves"] else "Play it your way. The example will wait for you."
    return _compared(request, onward(request["moves"], now, now, (), told))


def chosen(request: BranchCardsRequest) -> str:
    return chosen_text(_now(request), tuple(request["cards"]))


def act(request: BranchTapsRequest) -> OnwardReply:
    before = _now(request)
    return _compared(request, answer_to(request["moves"], before, tapped_move(before, request)))


OPERATIONS = (page, show, chosen, act)
