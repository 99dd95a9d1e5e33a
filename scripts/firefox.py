"""Find Firefox and its driver for the smoke test, or install them."""

import os
import shutil
import sys

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.firefox.options import Options
from selenium.webdriver.firefox.service import Service
from selenium.webdriver.firefox.webdriver import WebDriver

from scripts.tools import TOOLS, from_apt, from_conda_forge

BROWSER_SETTING = "HANDFOOT_FIREFOX"
DRIVER_SETTING = "HANDFOOT_GECKODRIVER"
_FOLDER = TOOLS / "geckodriver"
# The driver turns off updates and telemetry. With no name resolving either, nothing leaves the machine.
_QUIET: dict[str, bool | int] = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def _installed(setting: str, *names: str) -> str | None:
    if chosen := os.environ.get(setting):
        return shutil.which(chosen) or chosen
    return next(filter(None, map(shutil.which, names)), None)


def _browser() -> str | None:
    return _installed(BROWSER_SETTING, "firefox-esr", "firefox")


def _driver() -> str | None:
    return _installed(DRIVER_SETTING, "geckodriver", str(_FOLDER / "bin" / "geckodriver"))


def start_firefox() -> WebDriver:
    """Start Firefox headless, with a new profile. Selenium Manager finds or downloads whatever is not installed."""
    os.environ.setdefault("SE_AVOID_STATS", "true")
    options = Options()
    options.add_argument("-headless")
    for name, value in _QUIET.items():
        options.set_preference(name, value)
    if browser := _browser():
        options.binary_location = browser
    return WebDriver(options, Service(_driver()))


def main() -> None:
    if not _browser():
        from_apt("firefox-esr")
    # Selenium Manager is not asked for a browser once it is handed a driver.
    if _browser() and not _driver():
        from_conda_forge(_FOLDER, "geckodriver")
    try:
        start_firefox().quit()
    except (WebDriverException, OSError, ValueError) as error:
        sys.exit(
            f"{error}\nFirefox does not start. Install it and geckodriver, "
            f"or set {BROWSER_SETTING} and {DRIVER_SETTING} to their paths."
        )


if __name__ == "__main__":
    main()
