"""The browser's one entry: a JSON request in, a JSON answer out."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from handfoot import __version__
from handfoot.engine.errors import InputError
from handfoot.records.record import read_record
from handfoot.records.report import replay_json, score_json

Request = dict[str, Any]

_OPERATIONS: dict[str, Callable[[Request], object]] = {
    "hello": lambda request: {"version": __version__},
    "load": lambda request: import_module(_MODULES[request["page"]]).__name__,
    "replay": lambda request: replay_json(read_record(request["record"]).replay()),
    "score": lambda request: score_json(read_record(request["record"]).score()),
}
# "pad-show" is `show` in the pad's module. Each is imported on first use, so a page loads only its own.
_MODULES: dict[str, str] = {
    "lesson": "handfoot.lessons.live",
    "pad": "handfoot.pad.live",
    "practice": "handfoot.practice.live",
    "editor": "handfoot.editor.live",
    "pages": "handfoot.pages.live",
}


def _answer(request: Request) -> object:
    if request["op"] in _OPERATIONS:
        return _OPERATIONS[request["op"]](request)
    page, _, name = request["op"].partition("-")
    return getattr(import_module(_MODULES[page]), name)(request)


def handle(request: str) -> str:
    """`{"op": NAME, …}` gives `{"answer": …}`, or `{"error": MESSAGE}` when the input is at fault."""
    try:
        return json.dumps({"answer": _answer(json.loads(request))})
    except InputError as error:
        return json.dumps({"error": str(error)})
