"""Whether the time to replay a round grows in step with its moves."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from bench.report import Row
from handfoot import read_record
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.files.toml import written
from handfoot.houses import house_from_text
from handfoot.notation.moves import move_text
from handfoot.practice import table
from tests.support.practice import new_game

FEW, MANY = 100, 1000
MOST_RATIO = 12
# The most decks, and nobody melds, so the hands grow as large as hands can.
_HOUSE = 'decks = 12\nreshuffles = "no-limit"'


def _moves_from(state: Round) -> list[str]:
    moves: list[str] = []
    while len(moves) < MANY:
        state = play(state, Draw())
        state = play(state, discard := Discard(state.player.hand[-1]))
        moves += ["draw", move_text(discard)]
    return moves


def _record(count: int) -> Callable[[], object]:
    head = f"house = {written(_HOUSE)}\n"
    text = f"{head}moves = {written(_moves_from(read_record(head).position())[:count])}"
    return lambda: read_record(text).replay()


def _practice_game(count: int) -> Callable[[], object]:
    game = new_game(house_from_text(_HOUSE))
    game["moves"] = _moves_from(table.table_of(game).now)[:count]
    return partial(_afresh, game)


def _afresh(game: dict[str, object]) -> None:
    table.forget_latest()
    table.table_of(game)


def _seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def rows(quick: bool) -> Iterator[Row]:
    for name, job_of in (("a record", _record), ("a saved practice game", _practice_game)):
        jobs = job_of(FEW), job_of(MANY)
        # In turns, so that both meet the same load on the machine.
        few, many = map(median, zip(*([_seconds(job) for job in jobs] for _ in range(5 if quick else 41)), strict=True))
        yield Row(
            f"Ten times the moves, {name}",
            f"{many / few:.1f} times: {many * 1000:.0f} ms for {MANY:,} moves to {few * 1000:.1f} ms for {FEW}",
            f"{MOST_RATIO} times or less",
            many <= MOST_RATIO * few,
        )
