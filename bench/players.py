"""How well the computer plays, and whether it always finishes its rounds."""

import math
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import islice
from statistics import fmean, stdev

from bench.report import Row
from handfoot.coach.selfplay import LEVELS, play_game, rounds_played, summary
from handfoot.engine.game import new_game
from handfoot.houses import built_in, main_houses

DEALS = 500
ROUNDS = 10_000
LEAST_SHARE = 0.7


def rows(quick: bool) -> Iterator[Row]:
    with ProcessPoolExecutor() as pool:
        yield from _matches(pool, 10 if quick else DEALS)
        yield from _soak(pool, 200 if quick else ROUNDS)


def _share_of_pair(house_id: str, seed: int) -> float:
    """Return the strong side's share of two games on the same cards, one from each side. A tie is not a win."""
    game = new_game(built_in(house_id).rules, seed=seed)
    strong, gentle = LEVELS["strong"], LEVELS["gentle"]
    sides = ([strong, gentle], [gentle, strong])
    return fmean(play_game(game, players).winners == (team,) for team, players in enumerate(sides))


def _matches(pool: Executor, deals: int) -> Iterator[Row]:
    for house in main_houses():
        shares = list(pool.map(partial(_share_of_pair, house.id), range(deals), chunksize=5))
        # A pair's two games share their luck, so the pair is the sample.
        mean, margin = fmean(shares), 1.96 * stdev(shares) / math.sqrt(deals)
        low, high = max(mean - margin, 0), min(mean + margin, 1)
        yield Row(
            f"Strong beats gentle, {house.name}",
            f"{mean:.1%} of {2 * deals:,} games (95% interval {low:.1%} to {high:.1%})",
            f"{LEAST_SHARE:.0%} or more",
            mean >= LEAST_SHARE,
        )


def _counts(rounds: int, table: tuple[str, int]) -> dict[str, int]:
    house_id, seats = table
    return summary(islice(rounds_played(built_in(house_id).rules, seats, 0), rounds))


def _soak(pool: Executor, rounds: int) -> Iterator[Row]:
    tables = [(house.id, seats) for house in main_houses() for seats in house.rules.table_sizes]
    each = math.ceil(rounds / len(tables))
    counts = dict(zip(tables, pool.map(partial(_counts, each), tables), strict=True))
    total = sum(map(Counter, counts.values()), Counter[str]())
    yield Row("Refused moves", f"{total['refused']} of {total['moves']:,}", "none", not total["refused"])
    yield Row("Unfinished rounds", f"{total['unfinished']} of {total['rounds']:,}", "none", not total["unfinished"])
    for house in main_houses():
        shares = (f"{n} players {counts[house.id, n]['stock_ran_out'] / each:.1%}" for n in house.rules.table_sizes)
        yield Row(f"Nobody went out, {house.name} ({each} rounds a size)", ", ".join(shares))
