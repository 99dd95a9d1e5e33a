"""The browser's one entry: a JSON request in, a JSON answer out."""

import json
from collections.abc import Callable
from typing import Any

from handfoot import __version__
from handfoot.engine.errors import InputError
from handfoot.engine.rules import Rules
from handfoot.houses import all_built_in, built_in
from handfoot.lessons import live
from handfoot.pad import live as pad
from handfoot.records.record import read_record
from handfoot.records.report import replay_json, score_json

Request = dict[str, Any]


def _rules(request: Request) -> Rules:
    return built_in(request["house"]).rules


_OPERATIONS: dict[str, Callable[[Request], object]] = {
    "hello": lambda request: {"version": __version__},
    "replay": lambda request: replay_json(read_record(request["record"]).replay()),
    "score": lambda request: score_json(read_record(request["record"]).score()),
    "pad-show": pad.show,
    "pad-steps": pad.steps,
    "pad-compare": lambda request: pad.compare(request, all_built_in()),
    "pad-opening": pad.opening,
    "pad-export": pad.export,
    "lesson-show": lambda request: live.show(request, _rules(request)),
    "lesson-chosen": lambda request: live.chosen(request, _rules(request)),
    "lesson-act": lambda request: live.act(request, _rules(request)),
    "lesson-solution": lambda request: live.solution(request, _rules(request)),
    "lesson-compare": lambda request: live.compare(request, _rules(request), all_built_in()),
}


def handle(request: str) -> str:
    """`{"op": NAME, …}` gives `{"answer": …}`, or `{"error": MESSAGE}` when the input is at fault."""
    parsed = json.loads(request)
    try:
        return json.dumps({"answer": _OPERATIONS[parsed["op"]](parsed)})
    except InputError as error:
        return json.dumps({"error": str(error)})
