"""Find WebKit, the engine of Safari, for the browser tests, or install it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

from scripts.tools import from_apt

_PACKAGES = ("webkit2gtk-driver", "xvfb", "xauth")


def _mini_browser() -> Path | None:
    places = ("lib/*/webkit2gtk-4.1", "libexec/webkit2gtk-4.1", "lib/*/webkit*gtk-*")
    return next((path for place in places for path in Path("/usr").glob(f"{place}/MiniBrowser")), None)


@contextmanager
def _screen() -> Iterator[str]:
    """Provide a screen that nobody sees, since WebKitGTK cannot run headless."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """Yield a browser with fresh storage: WebKitGTK, or Safari itself on a Mac."""
    if sys.platform == "darwin":
        with webdriver.Safari() as safari:
            yield safari
        return
    options = Options()
    options.binary_location = str(_mini_browser())
    options.add_argument("--automation")
    with _screen() as screen:
        settings = os.environ | {"DISPLAY": screen, "GDK_BACKEND": "x11", "LANG": "en_US.UTF-8"}
        # Optimizing Pyodide's code takes many seconds of CPU, and no test's page lives long enough to gain by it.
        settings |= {"JSC_useOMGJIT": "false"}
        service = Service(shutil.which("WebKitWebDriver") or "WebKitWebDriver", env=settings)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


def main() -> None:
    if sys.platform == "linux" and not (_mini_browser() and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        from_apt(*_PACKAGES)
    try:
        with webkit():
            pass
    except (WebDriverException, OSError, ValueError) as error:
        advice = "Run `safaridriver --enable`" if sys.platform == "darwin" else f"Install {', '.join(_PACKAGES)}"
        sys.exit(f"{error}\nWebKit does not start. {advice}.")


if __name__ == "__main__":
    main()
