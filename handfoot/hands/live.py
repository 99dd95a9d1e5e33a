"""Answering the page while the reader plays on from a step. Each request carries every seat's moves since that step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from handfoot.coach.player import choose_move
from handfoot.coach.taps import Unclear, chosen_text, move_from_taps
from handfoot.coach.wire import Taps
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.moves import Move
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.hands.file import load_hand
from handfoot.hands.page import frames_of, story_html
from handfoot.hands.story import story_for
from handfoot.houses.chosen import chosen_in
from handfoot.houses.wire import HouseRequest
from handfoot.notation.moves import move_text, parse_move
from handfoot.views.count import count_steps
from handfoot.views.html import Html, tag, with_figures
from handfoot.views.stage import refusal_view
from handfoot.views.table import table, what_changed
from handfoot.wording.narration import narrate, narrate_briefly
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


class BranchFrame(TypedDict):
    say: Html
    board: Html


class BranchReply(TypedDict):
    say: Html
    board: NotRequired[Html]  # with the moves, only if the table has changed
    moves: NotRequired[list[str]]
    count: NotRequired[list[BranchFrame]]  # once the round is over


class _Example(NamedTuple):
    starts: dict[str, Round]  # by anchor
    end: Round
    reached: dict[tuple[str, ...], Round]  # by anchor and moves, so that a request replays only what is new


_latest: dict[object, _Example] = {}


def forget_latest() -> None:
    _latest.clear()


def _example(request: HandRequest) -> _Example:
    house = chosen_in(request)
    key = (request["hand"], house.id, house.rules)
    if key not in _latest:
        story = story_for(load_hand(request["hand"]), house)
        forget_latest()
        _latest[key] = _Example({frame.anchor: frame.state for frame in frames_of(story) if frame.state}, story.end, {})
    return _latest[key]


def _now(request: BranchRequest) -> Round:
    example, route = _example(request), (request["step"], *request["moves"])
    if route[0] not in example.starts:
        raise ImpossibleError("You can’t play on from that step.")
    known = next((n for n in range(len(route), 1, -1) if route[:n] in example.reached), 1)
    state = example.reached.get(route[:known], example.starts[route[0]])
    for text in route[known:]:
        try:
            state = play(state, parse_move(text).for_hand(state.player.hand))
        except Refusal as refusal:
            raise ImpossibleError(f"These moves don’t fit this hand. {refusal}") from None
    example.reached[route] = state
    return state


def _computer_turns(state: Round) -> Iterator[tuple[list[Round], list[Move]]]:
    """Yield each turn until the reader's next: the position before it and after each move, and the moves."""
    while state.to_move and not state.is_over:
        states, moves = [state], list[Move]()
        while state.to_move == states[0].to_move and not state.is_over:
            moves.append(choose_move(view_from(state, state.to_move)))
            states.append(state := play(state, moves[-1]))
        yield states, moves


def _onward(request: BranchRequest, before: Round, now: Round, moves: Sequence[Move], told: str) -> BranchReply:
    """Return the table once the computer has played the other seats, if it is their turn."""
    turns = list(_computer_turns(now))
    if turns:
        now = turns[-1][0][-1]
        # Four turns told in full would not fit on a phone, and the reader has just seen their own.
        told = " ".join(narrate_briefly(*turn) for turn in turns)
    played = [*moves, *(move for _, its_moves in turns for move in its_moves)]
    prompt = {"draw": "Your turn: draw.", "play": "Meld or discard.", "over": "Time to count."}[now.phase]
    look = what_changed(before, now)._replace(playable=not now.is_over, whole=True)
    reply: BranchReply = {
        "say": tag("p", with_figures(told), " ", tag("b.to-do", prompt)),
        "board": table(now, look),
        "moves": [*request["moves"], *map(move_text, played)],
    }
    if now.is_over:
        reply["count"] = _count(now, _example(request).end)
    return reply


def _count(end: Round, example_end: Round) -> list[BranchFrame]:
    frames: list[BranchFrame] = [{"say": say, "board": board} for say, board in count_steps(end)]
    ours, theirs = (points(score.total) for score in score_round(example_end))
    compared = f"In the example, your team scored {ours} and their team {theirs}."
    frames[-1]["say"] = Html(frames[-1]["say"] + tag("p", with_figures(compared)))
    return frames


def page(request: HandRequest) -> str:
    """Return the hand for a reader's own house."""
    house = chosen_in(request)
    return story_html(story_for(load_hand(request["hand"]), house), house)


def show(request: BranchRequest) -> BranchReply:
    now = _now(request)
    told = "You took that move back." if request["moves"] else "Play it your way. The example will wait for you."
    return _onward(request, now, now, (), told)


def chosen(request: BranchCardsRequest) -> str:
    return chosen_text(_now(request), tuple(request["cards"]))


def act(request: BranchTapsRequest) -> BranchReply:
    before = _now(request)
    try:
        move = move_from_taps(before, request["action"], tuple(request["cards"]), request.get("place"))
        now = play(before, move)
    except Unclear as unclear:
        return {"say": tag("p", str(unclear))}
    except Refusal as refusal:
        return {"say": refusal_view(refusal)}
    return _onward(request, before, now, (move,), narrate(before, move, now))


OPERATIONS = (page, show, chosen, act)
