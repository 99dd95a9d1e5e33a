"""The command line: which parts to run, and at what length."""

import argparse
import sys
import time

from bench import limits, players, replay, selfplay, site
from bench.report import machine, or_missed, table
from bench.site import search

PARTS = {
    "limits": limits.rows,
    "players": players.rows,
    "replay": replay.rows,
    "search": search.rows,
    "selfplay": selfplay.rows,
    "site": site.rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description="Exits with 1 if a target is missed.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all of them by default")
    parser.add_argument("--quick", action="store_true", help="a few samples, to try a change; not for publishing")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}; choose from {', '.join(PARTS)}")
    is_missed = False
    for name in options.parts or PARTS:
        started = time.perf_counter()
        rows = []
        for row in or_missed(name, PARTS[name](options.quick)):
            print(f"{row.measure}: {row.result}", file=sys.stderr)
            rows.append(row)
        took = f"{'This quick run' if options.quick else 'It'} took {time.perf_counter() - started:.0f} s."
        print(f"## {name}\n\n{table(rows)}\n\n{machine()} {took}\n", flush=True)
        is_missed |= any(row.is_met is False for row in rows)
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
