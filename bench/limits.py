"""How quickly, and in how little memory, the commands refuse input that is past a limit."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.report import Row
from tests.support.bad_records import PAST_A_LIMIT

MOST_SECONDS = 2
MOST_MEGABYTES = 500


def _refusal(command: str, path: Path) -> tuple[float, float]:
    """Return the seconds and megabytes that a refusal takes, with Python's own start."""
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "handfoot", command, path], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 2, path
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def row(where: str, seconds: float, megabytes: float) -> Row:
    return Row(
        f"Refusing input past a limit, {where}",
        f"{seconds:.2f} s and {megabytes:.0f} MB at worst, of {len(PAST_A_LIMIT)} inputs",
        f"within {MOST_SECONDS} s and {MOST_MEGABYTES} MB",
        seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES,
    )


def rows(quick: bool) -> Iterator[Row]:
    results = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "record.toml")
        for command, text, _ in PAST_A_LIMIT:
            path.write_text(text, encoding="utf-8")
            results.append(_refusal(command, path))
    yield row("on the command line", *map(max, zip(*results, strict=True)))
