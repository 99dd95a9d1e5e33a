"""A first-time visitor's phone, with the probes in each of its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

READY = "handfoot:engine-ready"
LESSON = "learn/books/"


@contextmanager
def new_visitor(browser: Browser, *, offline_cache: bool = True) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": 390, "height": 844},
        has_touch=True,
        service_workers="allow" if offline_cache else "block",
    ) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        yield context.new_page()


def seconds_to(page: Page, mark: str) -> float:
    """Return the seconds from the start of the navigation."""
    return float(page.wait_for_function("mark => probes.marked(mark)", arg=mark).json_value()) / 1000


def wait_for_offline_cache(page: Page) -> None:
    """Wait for the cache. A first visit fills it in the background, which would disturb what is measured next."""
    page.wait_for_function("probes.offlineCacheFilled()")
