"""How much a page downloads, and how soon it can be used."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.report import Row
from bench.site import stock
from bench.site.host import Host
from bench.site.pages import LESSON, READY, new_visitor, seconds_to, wait_for_offline_cache

SLOW_LINE = 10_000_000
MOST_RULES_BYTES = 200_000
MOST_ENGINE_BYTES = 5_500_000


class _Visits(NamedTuple):
    cold: float
    warm: float
    cold_bytes: int


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    # The host gzips each file when first asked, which no measured visit should wait for.
    for address in (stock.ADDRESS, LESSON):
        _first_answer(browser, host, address)
    with host.limited_to(SLOW_LINE):
        yield from _rules_page(browser, host)
        pairs = [
            (_first_step(browser, host), _first_answer(browser, host, stock.ADDRESS)) for _ in range(1 if quick else 3)
        ]
    yield _ratio("First example step usable, cold, at 10 Mbit/s", pairs, 0.1)
    yield from _engine(browser, host, 2 if quick else 11)
    yield _next_lessons(browser, host)


def _ratio(measure: str, pairs: Sequence[tuple[float, float]], most: float) -> Row:
    ours, theirs = map(median, zip(*pairs, strict=True))
    result = f"{ours / theirs:.2f}: {ours:.2f} s to stock’s {theirs:.2f} s"
    return Row(measure, result, f"{most} of stock Pyodide or less", ours <= most * theirs)


def _rules_page(browser: Browser, host: Host) -> Iterator[Row]:
    with new_visitor(browser, offline_cache=False) as page:
        bytes_before, requests_before = host.sent, len(host.requests)
        page.goto(host.url + "rules/", wait_until="networkidle")
        shift = page.evaluate("probes.layoutShift()")
    sent = host.sent - bytes_before
    python = sum("/assets/python/" in path for path in host.requests[requests_before:])
    yield Row("Rules page, cold, gzipped", f"{sent / 1e3:.0f} kB", "200 kB or less", sent <= MOST_RULES_BYTES)
    yield Row("Rules page, Pyodide requests", str(python), "none", not python)
    yield Row("Rules page, layout shift", f"{shift:.2g}", "none", not shift)


def _first_answer(browser: Browser, host: Host, address: str) -> float:
    with new_visitor(browser) as page:
        page.goto(host.url + address, wait_until="commit")
        return seconds_to(page, READY)


def _first_step(browser: Browser, host: Host) -> float:
    with new_visitor(browser) as page:
        # On the context, where scripts run in the order that they were added.
        page.context.add_init_script("probes.markFirstStep('stepped')")
        page.goto(host.url + LESSON, wait_until="commit")
        return seconds_to(page, "stepped")


def _visit_twice(browser: Browser, host: Host, address: str) -> _Visits:
    with new_visitor(browser) as page:
        before = host.sent
        page.goto(host.url + address, wait_until="commit")
        cold, sent = seconds_to(page, READY), host.sent - before
        if address != stock.ADDRESS:
            wait_for_offline_cache(page)
        page.goto("about:blank")
        before = len(host.requests)
        page.goto(host.url + address, wait_until="commit")
        warm = seconds_to(page, READY)
        if any(path.endswith((".wasm", ".zip")) for path in host.requests[before:]):
            raise RuntimeError(f"The second visit to {address} downloaded Python again, so it was not warm.")
    return _Visits(cold, warm, sent)


def _engine(browser: Browser, host: Host, runs: int) -> Iterator[Row]:
    pairs = [(_visit_twice(browser, host, LESSON), _visit_twice(browser, host, stock.ADDRESS)) for _ in range(runs)]
    yield _ratio("Engine ready, cold", [(ours.cold, theirs.cold) for ours, theirs in pairs], 0.45)
    yield _ratio("Engine ready, warm", [(ours.warm, theirs.warm) for ours, theirs in pairs], 0.45)
    sent, stock_sent = (median(visit.cold_bytes for visit in side) for side in zip(*pairs, strict=True))
    result = f"{sent / 1e6:.2f} MB (stock {stock_sent / 1e6:.2f} MB)"
    yield Row("Bytes to engine ready, gzipped", result, "5.5 MB or less", sent <= MOST_ENGINE_BYTES)


def _next_lessons(browser: Browser, host: Host) -> Row:
    with new_visitor(browser) as page:
        page.goto(host.url + LESSON)
        seconds_to(page, READY)
        born = page.evaluate("performance.timeOrigin")
        for _ in range(3):
            title = page.title()
            page.locator(".onward [rel=next]:visible").tap()
            page.wait_for_function("was => document.title !== was", arg=title)
        is_kept = page.evaluate("born => performance.timeOrigin === born && probes.workersStarted === 1", born)
    return Row(
        "Python over four lessons in a row", "starts once" if is_kept else "starts again", "starts once", is_kept
    )
