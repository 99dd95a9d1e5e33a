"""How soon a first visit to the score pad shows a total."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from bench.report import Row
from bench.site.host import Host
from bench.site.pages import new_visitor, seconds_to

WEAK_SIGNAL = 1_600_000
MOST_SECONDS = 2
# A game from the catalogue is the slower kind, since its data is a further download.
VISITS = {"Reconciled": "score/", "Pennies from Heaven": "score/?rules=pennies-from-heaven"}


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    for name, address in VISITS.items():
        # The host gzips each file when first asked, which no measured visit should wait for.
        _first_total(browser, host, address)
        requests_before = len(host.requests)
        with host.limited_to(WEAK_SIGNAL):
            seconds = median(_first_total(browser, host, address) for _ in range(1 if quick else 5))
        python = sum("/assets/python/" in path for path in host.requests[requests_before:])
        yield Row(
            f"The score pad’s first total, cold, at 1.6 Mbit/s: {name}",
            f"{seconds:.2f} s, with {python} Pyodide requests",
            f"within {MOST_SECONDS} s, with none",
            seconds <= MOST_SECONDS and not python,
        )


def _first_total(browser: Browser, host: Host, address: str) -> float:
    with new_visitor(browser) as page:
        page.context.add_init_script("probes.markFirstTotal('totaled')")
        page.goto(host.url + address, wait_until="commit")
        return seconds_to(page, "totaled")
