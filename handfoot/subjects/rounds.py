"""Figures that change from round to round."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from handfoot.engine.rules import Rules

_Value = TypeVar("_Value")


def per_round(r: Rules, figure: Callable[[int], _Value]) -> tuple[_Value, ...]:
    """Return the figure for each round, up to its last change."""
    values = list(map(figure, r.distinct_rounds))
    while values[1:] and values[-1] == values[-2]:
        values.pop()
    return tuple(values)


def round_lines(r: Rules, changes: int) -> Iterator[tuple[str, int]]:
    """Yield the form and the round for each line of a table by round. A race stops at its last change."""
    if r.target_score:
        yield from (("round", number) for number in range(1, changes))
        yield "onward", changes
    else:
        yield from (("optional" if number > r.rounds else "round", number) for number in range(1, r.last_round + 1))


ROUND_LABELS = {"round": "Round {number}", "optional": "Round {number} (optional)", "onward": "Round {number} on"}
