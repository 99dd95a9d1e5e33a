"""How long the site takes to build."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from bench.report import Row
from handfoot.site import cache
from handfoot.site.downloads import folder_of
from handfoot.site.pyodide.runtime import runtime_folder
from handfoot.site.typesetter import COMPILER

MOST_SECONDS = 30


def cold_build(out: Path, new_cache: Path) -> Row:
    """Time a build. The cache starts with the downloads alone, so the bytecode and every PDF are made afresh."""
    for download in (runtime_folder(), folder_of(COMPILER)):
        shutil.copytree(download, new_cache / download.name)
    command = [sys.executable, "-m", "handfoot", "build", "--out", str(out)]
    started = time.perf_counter()
    run = subprocess.run(command, env=os.environ | {cache.SETTING: str(new_cache)}, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if run.returncode:
        sys.exit(run.stderr)
    return Row("Cold build, downloads cached", f"{seconds:.1f} s", f"under {MOST_SECONDS} s", seconds < MOST_SECONDS)
