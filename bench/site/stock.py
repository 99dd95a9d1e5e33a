"""The yardstick: Pyodide as it is published, in a module worker, up to its first answer."""

import shutil
from pathlib import Path

from bench.site.pages import READY
from handfoot.site.pyodide.runtime import runtime_folder

ADDRESS = "stock/"

_PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<script>new Worker("worker.js", {{ type: "module" }}).onmessage = () => performance.mark("{READY}")</script>
"""
_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));
"""


def add_to(site: Path) -> None:
    folder = shutil.copytree(runtime_folder(), site / ADDRESS)
    (folder / "index.html").write_text(_PAGE)
    (folder / "worker.js").write_text(_WORKER)
