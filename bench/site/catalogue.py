"""What thirty houses in the catalogue add to the downloads."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from bench.report import Row
from bench.site.host import Host
from bench.site.pages import new_visitor
from tests.support.catalogue import CHOSEN, build, copy_with, thirty_houses
from tests.support.offline import wait_until_kept

MOST_GROWTH = 0.05
MOST_FIRST_VISIT_BYTES = 1_500_000


def rows(browser: Browser, plain_site: Path, folder: Path, quick: bool) -> Iterator[Row]:
    site = build(copy_with(thirty_houses(), folder), is_whole=not quick)
    with_them, without = (len(gzip.compress((each / "rules/index.html").read_bytes())) for each in (site, plain_site))
    growth = with_them / without - 1
    yield Row("Rules page’s HTML, 30 more houses", f"{growth:+.1%}", "5% more at most", growth <= MOST_GROWTH)
    with Host(site) as host, new_visitor(browser) as page:
        page.goto(f"{host.url}rules/?rules={CHOSEN}")
        wait_until_kept(page, "core", f"house:{CHOSEN}")
    is_met = host.sent < MOST_FIRST_VISIT_BYTES
    yield Row("First visit, all that is kept, 30 more houses", f"{host.sent / 1e6:.2f} MB", "under 1.5 MB", is_met)
