"""The files that the model is trained from."""

import hashlib
import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypedDict

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
MODEL = ROOT / "docs/assets/search-model.json"


class Phrasing(NamedTuple):
    text: str
    target: str  # an answer's id, a page's address, or "none"
    group: str  # the answer's rule, or else the target again


class Reading(TypedDict):
    words: list[str]
    stems: list[str]
    features: list[str]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


def phrasings() -> list[Phrasing]:
    found = []
    for path in sorted(HERE.glob("phrasings/*.txt")):
        heading: list[str] = []
        for line in _lines(path):
            if line.startswith("["):
                heading = line.strip("[]").split()
            else:
                found.append(Phrasing(line, heading[-1], heading[0]))
    return found


def asides() -> list[str]:
    return _lines(HERE / "asides.txt")


def lexicon() -> dict[str, dict[str, list[str]]]:
    """Returns the lexicon as terms.js takes it."""
    tables: dict[str, dict[str, list[str]]] = {"misheard": {}, "terms": {}}
    for name, table in tables.items():
        for line in _lines(HERE / f"{name}.txt"):
            key, phrases = line.split(": ")
            table.setdefault(key, []).extend(phrases.split(", "))
    return tables


def read(texts: Iterable[str]) -> list[Reading]:
    """Returns each text as the browser's own code reads it."""
    request = json.dumps({"lexicon": lexicon(), "texts": list(texts)})
    readings: list[Reading] = json.loads(
        subprocess.check_output(["node", HERE / "read.mjs"], input=request, encoding="utf-8")
    )
    return readings


def digest() -> str:
    """Returns a hash that changes whenever the model needs training again."""
    readings = read([*(phrasing.text for phrasing in phrasings()), *asides()])
    return hashlib.sha256(repr((phrasings(), asides(), lexicon(), readings)).encode()).hexdigest()[:16]
