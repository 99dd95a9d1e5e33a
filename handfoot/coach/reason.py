"""One thing that the coach has to say, as a code and facts."""

from collections.abc import Iterable
from typing import Any

from handfoot.wording.hints import HINTS

# The letters that a phone has room for beside a full table.
ROOM = 190


class Reason:
    def __init__(self, code: str, **facts: Any) -> None:
        self.code, self.facts, self.is_extra = code, facts, False

    def as_extra(self) -> "Reason":
        """Return this reason, to be told only if there is room."""
        self.is_extra = True
        return self

    def words(self, is_brief: bool = False) -> str:
        """Return the reason in words. Brief ones point to the cards that are lit, and do not name them."""
        words = HINTS[self.code](**self.facts)
        if is_brief and "lay" in self.facts:
            return min(words, HINTS[self.code](**self.facts | {"lay": None}), key=len)
        return words


def in_words(reasons: Iterable[Reason], room: int = ROOM, *, is_thorough: bool = False) -> str:
    """Return the reasons as a paragraph. A thorough one would rather leave cards unnamed than drop an extra reason."""
    reasons = list(reasons)
    needed = [reason for reason in reasons if not reason.is_extra]
    is_brief = sum(len(reason.words()) + 1 for reason in (reasons if is_thorough else needed)) > room
    room -= sum(len(reason.words(is_brief)) + 1 for reason in needed)
    told = []
    for reason in reasons:
        words = reason.words(is_brief)
        if reason.is_extra:
            if len(words) > room:
                continue
            room -= len(words) + 1
        told.append(words)
    return " ".join(told)
