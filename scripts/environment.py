"""Make .venv, with Python 3.14 if it can be had, because only that version compiles the browser's bytecode.

An existing .venv is kept, whichever Python made it.
"""

from __future__ import annotations  # this runs on any Python, if only to say that it is too old

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from scripts.tools import ROOT, TOOLS, from_conda_forge, from_pypi, output, succeeds

WANTED = "3.14"
VENV = ROOT / ".venv"
_UV = "uv==0.13.15"


def _is_wanted(python: str | Path) -> bool:
    return output(python, "--version").startswith(f"Python {WANTED}.")


def _candidates() -> Iterator[str | Path]:
    """Yield the candidates, cheapest first. Nothing is downloaded until the ones before it have been turned down."""
    own = TOOLS / "python" / "bin" / "python"
    yield from (sys.executable, f"python{WANTED}", own)
    uv = shutil.which("uv")
    if uv and (known_to_uv := output(uv, "python", "find", "--no-project", "--system", WANTED)):
        yield known_to_uv
    if from_conda_forge(TOOLS / "python", f"python={WANTED}"):
        yield own
    downloads = TOOLS / "uv-python"
    if from_pypi(TOOLS / "uv", _UV):
        succeeds(TOOLS / "uv" / "bin" / "uv", "python", "install", "--no-bin", "--install-dir", downloads, WANTED)
        yield from downloads.glob(f"*/bin/python{WANTED}")


def _create(python: str | Path) -> bool:
    return succeeds(python, "-m", "venv", "--clear", VENV)


def main() -> None:
    existing = VENV / "bin" / "python"
    if output(existing, "--version"):
        # uv makes environments without pip.
        if output(existing, "-m", "pip", "--version") or succeeds(existing, "-m", "ensurepip"):
            return
        sys.exit("The existing .venv has no pip. Delete it and try again.")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")
    if any(_is_wanted(python) and _create(python) for python in _candidates()):
        return
    print(f"Python {WANTED} is not to be had. The site will work the same, but start more slowly.", file=sys.stderr)
    if not _create(sys.executable):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Cannot make a virtual environment. On Debian and Ubuntu, install python3-venv.")


if __name__ == "__main__":
    main()
