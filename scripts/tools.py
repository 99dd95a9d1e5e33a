"""What the set-up scripts share. They run before anything is installed, so they use the standard library only."""

from __future__ import annotations  # this runs on any Python, if only to say that it is too old

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"


def succeeds(*command: str | Path) -> bool:
    print("+", *command, file=sys.stderr, flush=True)
    try:
        return subprocess.run(command, cwd=ROOT).returncode == 0
    except OSError:
        return False


def output(*command: str | Path) -> str:
    """Return what a command prints, or nothing if it is missing or fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def from_apt(*packages: str) -> bool:
    # Debian only: Ubuntu's browser packages are stubs for snaps.
    if not (sys.platform == "linux" and os.geteuid() == 0 and _is_debian()):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    succeeds("apt-get", "update", "-qq")
    return succeeds("apt-get", "install", "-qqy", "--no-install-recommends", *packages)


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def from_conda_forge(folder: Path, *packages: str) -> bool:
    if not shutil.which("micromamba"):
        return False
    shutil.rmtree(folder, ignore_errors=True)
    return succeeds("micromamba", "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", *packages)


def from_pypi(folder: Path, package: str) -> bool:
    return succeeds(sys.executable, "-m", "venv", "--clear", folder) and succeeds(
        folder / "bin" / "python", "-m", "pip", "install", "--quiet", package
    )
