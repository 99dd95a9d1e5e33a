"""The browser's one entry: a JSON request in, a JSON answer out. An operation's signature defines both."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, TypedDict

from handfoot import __version__
from handfoot.engine.errors import InputError
from handfoot.houses.chosen import played_under
from handfoot.records.record import read_record
from handfoot.records.report import replay_json, score_json
from handfoot.records.wire import ReplayReport, ScoreReport
from handfoot.views.club_words import reply_in_club_words

Page = Literal["lesson", "hand", "puzzle", "referee", "position", "pad", "practice", "editor", "pages"]

# Each is imported on first use, so a page loads only its own.
MODULES: dict[str, str] = {
    "lesson": "handfoot.lessons.live",
    "hand": "handfoot.hands.live",
    "puzzle": "handfoot.puzzles.live",
    "referee": "handfoot.referee.live",
    "position": "handfoot.position.live",
    "pad": "handfoot.pad.live",
    "practice": "handfoot.practice.live",
    "editor": "handfoot.editor.live",
    "pages": "handfoot.pages.live",
}
# Any other part of a page holds several houses, and has each in its own words already.
_PARTS_FOR_ONE_HOUSE = ("pages-lesson", "pages-rule")


class Greeting(TypedDict):
    version: str


class LoadRequest(TypedDict):
    page: Page


class RecordRequest(TypedDict):
    record: str


def hello(request: object) -> Greeting:
    return {"version": __version__}


def load(request: LoadRequest) -> str:
    return import_module(MODULES[request["page"]]).__name__


def replay(request: RecordRequest) -> ReplayReport:
    return replay_json(read_record(request["record"]).replay())


def score(request: RecordRequest) -> ScoreReport:
    return score_json(read_record(request["record"]).score())


def operations(page: str = "") -> dict[str, Callable[..., object]]:
    """Return a page's operations by name, or else the bridge's own. "pad-show" is `show` in the pad's `OPERATIONS`."""
    if page in MODULES:
        return {f"{page}-{each.__name__}": each for each in import_module(MODULES[page]).OPERATIONS}
    return {each.__name__: each for each in (hello, load, replay, score)}


def _in_club_words(answer: object, request: Any) -> object:
    """Return the answer in the words of the house that the request is played under."""
    is_worded = request["op"].startswith("pages-") and request["op"] not in _PARTS_FOR_ONE_HOUSE
    house = None if is_worded else played_under(request)
    if not (house and house.words):
        return answer
    # A comparison may name the reader's own house beside it.
    own = request.get("own") and played_under(request["own"])
    return reply_in_club_words(answer, house, [own] if own else [])


def handle(text: str) -> str:
    """Answer `{"op": NAME, …}` with `{"answer": …}`, or with `{"error": MESSAGE}` if the reader's input is at fault."""
    request = json.loads(text)
    operation = operations(request["op"].partition("-")[0]).get(request["op"])
    if not operation:
        raise LookupError(f"The bridge has no operation called {request['op']!r}.")
    try:
        return json.dumps({"answer": _in_club_words(operation(request), request)})
    except InputError as error:
        return json.dumps({"error": str(error)})
