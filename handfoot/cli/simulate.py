"""`handfoot simulate`."""

import argparse
import json
import sys
import time
from collections.abc import Iterable
from itertools import islice

from handfoot.cli.command import HOUSE_HELP, Commands, add_command
from handfoot.coach.selfplay import LEVELS, Played, rounds_played, summary
from handfoot.engine.errors import InputError
from handfoot.houses import DEFAULT_HOUSE, load_house

MOST_ROUNDS = 10_000_000
_BAR = 30


def add_commands(commands: Commands) -> None:
    example = "example:\n  handfoot simulate --rules game-night --rounds 1000 --seed 1 --json"
    parser = add_command(
        commands, "simulate", _simulate, "let the computer play itself, and count what happens", example
    )
    parser.add_argument("--rules", metavar="ID", default=DEFAULT_HOUSE, help=HOUSE_HELP)
    parser.add_argument(
        "--rounds", metavar="N", type=int, default=100, help="rounds to play, game after game (default 100)"
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, default=0, help="the same seed plays the same rounds (default 0)"
    )
    parser.add_argument(
        "--players", metavar="N", type=int, help="seats at the table (default 4, or the house's nearest)"
    )
    parser.add_argument("--level", choices=LEVELS, default="strong", help="default strong")
    parser.add_argument("--json", action="store_true", help="print JSON for programs")


def _simulate(options: argparse.Namespace) -> int:
    if not 1 <= options.rounds <= MOST_ROUNDS:
        raise InputError(f"--rounds must be from 1 to {MOST_ROUNDS:,}, not {options.rounds:,}.")
    rules = load_house(options.rules).rules
    seats = rules.usual_seats if options.players is None else options.players
    rounds = islice(rounds_played(rules, seats, options.seed, LEVELS[options.level]), options.rounds)
    started = time.perf_counter()
    counts = summary(_with_progress(rounds, options.rounds) if sys.stderr.isatty() else rounds)
    figures = {**counts, "seconds": round(time.perf_counter() - started, 3)}
    if options.json:
        print(json.dumps(figures))
    else:
        for name, figure in figures.items():
            print(f"{name.replace('_', ' '):<18}{figure:>12,}")
    return 1 if figures["refused"] else 0


def _with_progress(rounds: Iterable[Played], total: int) -> Iterable[Played]:
    for n, played in enumerate(rounds, 1):
        if n % (total // 200 + 1) == 0:
            print(
                f"\r[{'#' * (_BAR * n // total):<{_BAR}}] {n:,} of {total:,} rounds",
                end="",
                file=sys.stderr,
                flush=True,
            )
        yield played
    print("\r\033[K", end="", file=sys.stderr, flush=True)
