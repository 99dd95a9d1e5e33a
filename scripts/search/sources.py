"""The files that the model is trained from."""

import hashlib
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
MODEL = ROOT / "docs/assets/search-model.json"
_READING_CODE = [ROOT / f"docs/assets/js/search/{name}.js" for name in ("plain-words", "terms", "features")]


class Phrasing(NamedTuple):
    text: str
    target: str  # an answer's id, a page's address, or "none"
    group: str  # the answer's rule, or else the target again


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


def digest() -> str:
    """Returns a hash that changes whenever the model needs training again."""
    code = [path.read_text(encoding="utf-8") for path in _READING_CODE]
    return hashlib.sha256(repr((phrasings(), asides(), lexicon(), code)).encode()).hexdigest()[:16]
