"""Making a zip that the browser's Python can import from, as bytecode where this Python can make it."""

import importlib.util
import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from handfoot.site.pyodide.errors import PyodideError
from handfoot.site.pyodide.runtime import PYTHON

# `pyodide py-compile`, without the second that it takes to load every other subcommand.
_PY_COMPILE = "from pyodide_build.cli.py_compile import main; main()"


def can_compile() -> bool:
    """Return whether this Python makes the browser's bytecode. Any other's would fail there, with no warning here."""
    matches = sys.implementation.name == "cpython" and sys.version_info[:2] == PYTHON
    return matches and sys.version_info.releaselevel == "final" and bool(importlib.util.find_spec("pyodide_build"))


def pack(files: Mapping[str, bytes], *, compiled: bool) -> bytes:
    """Return the files as a zip. The same files give the same bytes, so an address changes only with its content."""
    return _zipped(_bytecode(files) if compiled else files)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def _bytecode(files: Mapping[str, bytes]) -> dict[str, bytes]:
    # SOURCE_DATE_EPOCH keeps the time of the build out of the bytecode. The others drop docstrings, assertions and
    # column numbers; a traceback still has its lines.
    settings = os.environ | {"SOURCE_DATE_EPOCH": "315532800", "PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "code.zip")
        path.write_bytes(_zipped(files))
        command = [sys.executable, "-c", _PY_COMPILE, "--silent", "--compression-level=0", str(path)]
        run = subprocess.run(command, env=settings, capture_output=True, errors="replace")
        if run.returncode:
            cause = run.stderr.strip().rpartition("PyCompileError:")[2]
            raise PyodideError(f"pyodide-build cannot compile the browser's code:\n{cause}")
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
