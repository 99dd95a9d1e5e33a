"""The browser's one entry: a JSON request in, a JSON answer out."""

import json
from collections.abc import Callable
from typing import Any

from handfoot import __version__
from handfoot.engine.errors import InputError
from handfoot.records.record import read_record
from handfoot.records.report import replay_json, score_json

Request = dict[str, Any]

_OPERATIONS: dict[str, Callable[[Request], object]] = {
    "hello": lambda request: {"version": __version__},
    "replay": lambda request: replay_json(read_record(request["record"]).replay()),
    "score": lambda request: score_json(read_record(request["record"]).score()),
}


def handle(request: str) -> str:
    """`{"op": NAME, …}` gives `{"answer": …}`, or `{"error": MESSAGE}` when the input is at fault."""
    parsed = json.loads(request)
    try:
        return json.dumps({"answer": _OPERATIONS[parsed["op"]](parsed)})
    except InputError as error:
        return json.dumps({"error": str(error)})
