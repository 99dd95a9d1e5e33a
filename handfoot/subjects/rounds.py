"""Figures that change from round to round."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import LONGEST_SERIES

_Value = TypeVar("_Value")


def rounds_of(r: Rules) -> range:
    """The rounds of a game, as far as any figure can change."""
    return range(1, min(r.last_round, LONGEST_SERIES) + 1)


def per_round(r: Rules, figure: Callable[[int], _Value]) -> tuple[_Value, ...]:
    """The figure for each round, up to its last change."""
    values = list(map(figure, rounds_of(r)))
    while values[1:] and values[-1] == values[-2]:
        values.pop()
    return tuple(values)


def round_lines(r: Rules, changes: int) -> Iterator[tuple[str, int]]:
    """The form and the round for each line of a table by round. A race has lines up to its figure's last change."""
    if r.target_score:
        yield from (("round", number) for number in range(1, changes))
        yield "onward", changes
    else:
        yield from (("optional" if number > r.rounds else "round", number) for number in range(1, r.last_round + 1))


ROUND_LABELS = {"round": "Round {number}", "optional": "Round {number} (optional)", "onward": "Round {number} on"}
