"""What the referee says: a ruling, or a question that has to be answered first."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.cards import Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Move

_WHY_IS_IN_THE_ADVICE = ("too-few-naturals", "too-many-wilds")


class Play(NamedTuple):
    """Cards that go down together, as they are shown."""

    cards: Cards
    caption: str
    is_discard: bool = False


class Ruling(NamedTuple):
    allowed: bool | None  # None where the question does not arise, or is really another one
    reason: str
    rule: str
    remedy: str = ""  # what would make a No a Yes
    moves: tuple[Move, ...] = ()  # which the engine has accepted
    plays: tuple[Play, ...] = ()
    code: str = ""  # of the engine's refusal


def refused(refusal: Refusal, remedy: str = "") -> Ruling:
    reason = refusal.message if refusal.code in _WHY_IS_IN_THE_ADVICE else refusal.cause
    return Ruling(False, reason, refusal.rule, remedy, code=refusal.code)


class Option(NamedTuple):
    value: int
    label: str
    summary: str  # stands for the question and this answer afterward


class Unknown(Exception):
    """A fact that would change the ruling has not been given."""

    def __init__(self, fact: str, question: str, options: Sequence[Option] = (), hint: str = "") -> None:
        super().__init__(fact)
        self.fact, self.question, self.options, self.hint = fact, question, options, hint
