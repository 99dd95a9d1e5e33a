"""Answering the page while the reader plays. Each request carries all the moves so far."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from handfoot.coach.taps import Unclear, chosen_text, move_from_taps
from handfoot.coach.wire import Taps
from handfoot.engine.errors import Refusal
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.houses.chosen import chosen_in, houses_in
from handfoot.houses.wire import HouseRequest
from handfoot.lessons.course import exercise_tables
from handfoot.lessons.example import example_frames, read_move
from handfoot.lessons.file import load_lesson
from handfoot.lessons.goals import Attempt
from handfoot.lessons.tasks import Outcome, Status, Task, build_task
from handfoot.notation.moves import move_text
from handfoot.views.across_houses import move_comparison
from handfoot.views.html import tag, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.stage import refusal_view
from handfoot.views.table import table

_LEADS = {
    "solved": tag("b.verdict.yes", "Well played."),
    "slip": tag("b.verdict.slip", "Allowed, but you can do better."),
}


class PrepareRequest(HouseRequest):
    lesson: str
    parts: list[str]


class AttemptRequest(HouseRequest):
    lesson: str
    part: str
    moves: list[str]


class AttemptCardsRequest(AttemptRequest):
    cards: list[str]


class AttemptTapsRequest(AttemptRequest, Taps):
    pass


class Board(TypedDict):
    board: str


class Judgment(TypedDict):
    status: Status | Literal["unclear", "refused"]
    say: str
    move: NotRequired[str]
    board: NotRequired[str]  # only if the move was made


@lru_cache(maxsize=8)
def _task(lesson_id: str, part: str, rules: Rules) -> Task:
    """Return the task for a part: "try-ID" for an exercise, or "step-N" to branch off from the example."""
    lesson, (kind, _, name) = load_lesson(lesson_id), part.partition("-")
    if kind == "step":
        frame = example_frames(lesson, rules)[int(name) - 1]
        # From a step that shows a move, the reader plays in place of that move.
        return Task(frame.before or frame.state)
    exercise = next(each for each in exercise_tables(lesson, rules) if each["id"] == name)
    return build_task(exercise, rules)


def _attempt(request: AttemptRequest) -> tuple[Task, Attempt]:
    task = _task(request["lesson"], request["part"], chosen_in(request).rules)
    return task, task.after(request.get("moves", ()))


def prepare(request: PrepareRequest) -> None:
    """Read the house and the lesson, and set out the request's parts, so that the reader's first tap finds them."""
    for part in request["parts"]:
        table(_task(request["lesson"], part, chosen_in(request).rules).after(()).now, Look(playable=True))


def show(request: AttemptRequest) -> Board:
    return {"board": table(_attempt(request)[1].now, Look(playable=True))}


def chosen(request: AttemptCardsRequest) -> str:
    return chosen_text(_attempt(request)[1].now, tuple(request["cards"]))


def act(request: AttemptTapsRequest) -> Judgment:
    task, attempt = _attempt(request)
    if attempt.meets("turn_over"):
        return {"status": "unclear", "say": tag("p", "Your turn is over. Tap Undo to try something else.")}
    try:
        move = move_from_taps(attempt.now, request["action"], tuple(request["cards"]), request.get("place"))
    except Unclear as unclear:
        return {"status": "unclear", "say": tag("p", str(unclear))}
    try:
        return _told(attempt.now, task.judge(attempt, move))
    except Refusal as refusal:
        return {"status": "refused", "say": refusal_view(refusal), "move": move_text(move)}


def solution(request: AttemptRequest) -> list[Judgment]:
    task, _ = _attempt(request)
    outcomes = task.played(task.solution)
    befores = [task.start, *(outcome.attempt.now for outcome in outcomes)]
    return [_told(before, outcome, is_shown=True) for before, outcome in zip(befores, outcomes, strict=False)]


def compare(request: AttemptRequest) -> str:
    """Return the request's last move, under every house."""
    *earlier, last = request["moves"]
    _, attempt = _attempt(request | {"moves": earlier})
    return move_comparison(attempt.now, read_move(last, attempt.now), houses_in(request))


def _told(before: Round, outcome: Outcome, is_shown: bool = False) -> Judgment:
    now = outcome.attempt.now
    lead = None if is_shown else _LEADS.get(outcome.status)
    return {
        "status": outcome.status,
        "move": move_text(outcome.attempt.moves[-1]),
        "say": tag("p", lead, " ", with_figures(outcome.say)),
        "board": table(now, what_changed(before, now)._replace(playable=outcome.status == "going")),
    }


OPERATIONS = (prepare, show, chosen, act, solution, compare)
