"""What can go wrong: input that makes no sense, and moves that the rules forbid."""

from collections.abc import Mapping
from typing import Any, Self

from handfoot.engine.wording import WORDING


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""

    code = ""  # with `facts`, only where the engine raised it
    facts: Mapping[str, Any] = {}

    @classmethod
    def of(cls, code: str, **facts: Any) -> Self:
        error = cls(WORDING.bad_input[code](**facts))
        error.code, error.facts = code, facts
        return error


class UnreadableError(InputError):
    """Text or a file that cannot be understood."""


class AmbiguousError(InputError):
    """Text with two readings. The message offers both."""


class ImpossibleError(InputError):
    """A position or setting that is understood but cannot exist."""


class ContradictionError(ImpossibleError):
    """Options that cannot be played together. `plain` says so in players' words, and `str()` adds their names."""

    options: tuple[str, ...]
    plain: str

    @classmethod
    def of(cls, code: str, *options: str, **facts: Any) -> Self:
        plain = WORDING.contradictions[code](**facts)
        error = cls(WORDING.naming_options(plain, options))
        error.code, error.facts, error.options, error.plain = code, facts, options, plain
        return error


class Refusal(Exception):
    """A move that the rules forbid. `rule` is the permanent id of the rule on the site.

    The engine gives a `code` and `facts`. They are worded as a `cause` and any `advice`, which make up the `message`.
    """

    def __init__(self, rule: str, message: str = "", *, code: str = "", **facts: Any) -> None:
        self.rule, self.code, self.facts = rule, code, facts
        self.cause, self.advice = WORDING.refusals[code](**facts) if code else (message, "")
        self.message = f"{self.cause} {self.advice}" if self.advice else self.cause
        super().__init__(rule, self.message)

    def __str__(self) -> str:
        return self.message
