"""Holding a lesson's own words to what they assume of the house."""

import re

from handfoot.engine.errors import ImpossibleError, UnreadableError
from handfoot.files.toml import Table
from handfoot.lessons.facts import QUOTING
from handfoot.lessons.goals import Attempt

_FIGURE = re.compile(r"\{((?:[^{}]|\{[^{}]*\})*)\}")
# A numeral that names a card, as in "your 2" or "7s", is no figure of the house.
_CARD = re.compile(
    r"\b(?:10|[2-9])s\b|\b(?:an?|the|your|red|black) (?:10|[2-9])\b(?![-,]\w| (?:card|point|deck|book|wild|round))",
    re.IGNORECASE,
)
_TYPED = re.compile(r"(?<!round )\b\d+")


def _prose_of(table: Table) -> list[str]:
    """Return a step's or an exercise's own words, before their figures are filled in."""
    replies = [mistake.get("say", "") for mistake in table.get("mistakes", ())]
    return [*(table.get(key, "") for key in ("say", "ask", "answer", "then")), *table.get("hints", ()), *replies]


def check_declared(table: Table) -> None:
    """Raise UnreadableError if the words give a figure that is typed in, or that `assumes` does not name."""
    prose = " ".join(_prose_of(table))
    if typed := _TYPED.search(_CARD.sub("", _FIGURE.sub("", prose))):
        raise UnreadableError(f"Its words have a figure typed in: {typed[0]}. Take it from the house.")
    for figure in _FIGURE.findall(prose):
        named = re.escape(figure.removeprefix("cards "))
        if figure.split()[0] not in QUOTING and not re.search(rf"(?<![\w.]){named}(?![\w.])", table.get("assumes", "")):
            raise UnreadableError(f"Its words give {{{figure}}}. Say in `assumes` what that must equal.")


def check_assumed(table: Table, played: Attempt) -> None:
    """Raise ImpossibleError if `assumes` is false of the house, or of the table once the moves are played."""
    if clause := played.failing(table.get("assumes", "")):
        raise ImpossibleError(f"Its words assume “{clause}”, which does not hold.")
