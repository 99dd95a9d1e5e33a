"""The engine's one way to English. It reports codes and facts, and `handfoot/__init__.py` supplies their words."""

from collections.abc import Callable, Mapping, Sequence


class Wording:
    """The tables of words. Each holds a function for each code, which takes that code's facts."""

    refusals: Mapping[str, Callable[..., tuple[str, str]]]  # the cause, then the advice
    bad_input: Mapping[str, Callable[..., str]]
    contradictions: Mapping[str, Callable[..., str]]
    naming_options: Callable[[str, Sequence[str]], str]
    score_lines: Mapping[str, Callable[..., str]]


WORDING = Wording()
