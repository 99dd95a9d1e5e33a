"""From a keystroke to its painted answer, on a slowed CPU."""

import gzip
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from bench.report import Row, latency
from bench.site.host import Host
from bench.site.pages import new_visitor, wait_for_offline_cache
from bench.site.taps import MOST_MS, devtools, slowdown_of
from scripts.search.score import labeled_in
from scripts.search.sources import ROOT
from tests.support.chromium import chromium

MOST_KB = 210
_DATA = ("search.json", "search-model.json")


def rows(quick: bool) -> Iterator[Row]:
    queries = [row.query for row in labeled_in(ROOT / "tests/search/tuning.tsv")][: 20 if quick else None]
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        subprocess.run([sys.executable, "-m", "handfoot", "build", "--out", site], check=True, capture_output=True)
        size = sum(len(gzip.compress((site / "assets" / name).read_bytes())) for name in _DATA) / 1000
        yield Row("Search’s data, gzipped", f"{size:.0f} kB", f"under {MOST_KB} kB", size < MOST_KB)
        with Host(site) as host, chromium() as browser, new_visitor(browser) as page:
            page.goto(host.url + "rules/")
            wait_for_offline_cache(page)
            slowdown = slowdown_of(page)
            devtools(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            slowed = f"CPU slowed {slowdown:.1f} times"
            for name, box in {"the dialog": "#open-search", "the rulebook’s own box": "form.ask input"}.items():
                _open(page, host, box, 1000)  # a reader thinks before the first key
                times = [_timed(page, query) for query in queries]
                yield latency(f"A question to its painted answer, {slowed}: {name}", times, MOST_MS)
            firsts = []
            for query in queries[:5]:
                _open(page, host, "#open-search", 0)
                firsts.append(_timed(page, query))
            yield Row(f"The same, pasted as search opens and still loads, {slowed}", f"{median(firsts):.0f} ms, median")


def _open(page: Page, host: Host, box: str, pause_ms: int) -> None:
    page.goto(host.url + "rules/")
    page.wait_for_timeout(1000)
    page.tap(box)
    page.wait_for_timeout(pause_ms)


def _timed(page: Page, query: str) -> float:
    """Enters the whole question at once, as dictation does. A keystroke costs less, as its other words are mended."""
    page.evaluate("document.activeElement.select(), probes.timeSearch()")
    with page.expect_console_message(lambda message: message.type == "debug") as report:
        page.keyboard.insert_text(query)
    return float(report.value.text)
