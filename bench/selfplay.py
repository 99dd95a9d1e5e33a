"""The speed of self-play, beside RLCard's gin rummy."""

import time
from collections.abc import Iterator
from statistics import median

from bench import gin_rummy
from bench.report import Row
from handfoot.coach.selfplay import Played, rounds_played
from handfoot.engine.rules import USUAL_SEATS
from handfoot.houses import main_houses

LEAST_RATIO = 2


def _moves_a_second(rounds: Iterator[Played], seconds: float) -> float:
    moves, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < seconds:
        moves += next(rounds).moves
    return moves / elapsed


def rows(quick: bool) -> Iterator[Row]:
    samples, seconds = (3, 0.1) if quick else (5, 0.25)
    with gin_rummy.running() as steps_a_second:
        for house in main_houses():
            rounds = rounds_played(house.rules, USUAL_SEATS, 0)
            # In turns, so that both meet the same load on the machine.
            pairs = [(_moves_a_second(rounds, seconds), steps_a_second(seconds)) for _ in range(samples)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            yield Row(
                f"Self-play, {house.name}",
                f"{ours / theirs:.1f} times: {ours:,.0f} moves a second to {theirs:,.0f} steps",
                f"{LEAST_RATIO} times RLCard {gin_rummy.VERSION} or more",
                ours >= LEAST_RATIO * theirs,
            )
