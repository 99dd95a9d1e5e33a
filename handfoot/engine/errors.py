"""What can go wrong: input that makes no sense, and moves that the rules forbid."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""


class UnreadableError(InputError):
    """Text or a file that cannot be understood."""


class AmbiguousError(InputError):
    """Text with two readings. The message offers both."""


class ImpossibleError(InputError):
    """A position or setting that is understood but cannot exist."""


class Refusal(Exception):
    """A move that the rules forbid. `rule` is the permanent id of the rule on the site."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        self.message = message

    def __str__(self) -> str:
        return self.message
