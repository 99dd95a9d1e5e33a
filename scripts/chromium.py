"""Find Chromium for the browser tests, or install it."""

import os
import shutil
import sys

from playwright.sync_api import Error, sync_playwright

from scripts.tools import from_apt, succeeds

SETTING = "HANDFOOT_CHROMIUM"
# The shell is the same engine without the toolbars, which take a second of CPU for each test.
_SHELL = "chromium-headless-shell"
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed_chromium() -> str | None:
    """Return the browser in the setting or on PATH. None leaves Playwright to use its own."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or chosen
    return next(filter(None, map(shutil.which, _NAMES)), None)


def _why_it_fails() -> str | None:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=installed_chromium()).close()
        except Error as error:
            return error.message
    return None


def main() -> None:
    if not _why_it_fails():
        return
    if not installed_chromium() and not from_apt(_SHELL, "fonts-dejavu-core"):
        succeeds(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium")
    if cause := _why_it_fails():
        sys.exit(f"{cause}\nChromium does not start. Install it, or set {SETTING} to its path.")


if __name__ == "__main__":
    main()
