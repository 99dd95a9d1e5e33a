"""Results as Markdown."""

import math
import os
import platform
import re
import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from handfoot import __version__


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    is_met: bool | None = None


def latency(measure: str, milliseconds: Sequence[float], limit: int) -> Row:
    """Return a row that is judged at the 95th percentile, by nearest rank."""
    high = sorted(milliseconds)[math.ceil(0.95 * len(milliseconds)) - 1]
    result = (
        f"{high:.0f} ms (median {median(milliseconds):.0f}, worst {max(milliseconds):.0f}, of {len(milliseconds):,})"
    )
    return Row(measure, result, f"under {limit} ms at the 95th percentile", high < limit)


def or_missed(name: str, rows: Iterator[Row]) -> Iterator[Row]:
    """Yield the rows, and then a missed one if measuring fails, so that the rest of a long run is not lost."""
    try:
        yield from rows
    except Exception as error:
        traceback.print_exc()
        yield Row(name, f"failed with {type(error).__name__}", "runs to the end", is_met=False)


def table(rows: Iterable[Row]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = (f"| {row.measure} | {row.result} | {row.target} | {verdicts[row.is_met]} |" for row in rows)
    return "\n".join(["| Measure | Result | Target | Met |", "|---|---|---|---|", *lines])


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}; "
        f"Python {platform.python_version()}, handfoot {__version__}."
    )
