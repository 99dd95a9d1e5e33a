"""Find nginx, on which a test serves the site, or install it."""

import os
import shutil
import sys

from scripts.tools import TOOLS, from_apt, from_conda_forge

_FOLDER = TOOLS / "nginx"


def installed_nginx() -> str | None:
    return shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(_FOLDER / "bin")]))


def main() -> None:
    if not (installed_nginx() or from_apt("nginx-light") or from_conda_forge(_FOLDER, "nginx")):
        sys.exit("A test needs nginx. Install it.")


if __name__ == "__main__":
    main()
