"""The built site in a real Chromium."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.report import Row, or_missed
from bench.site import building, catalogue, loading, pad, practice, referee, stock, taps
from bench.site.host import Host
from handfoot.site.pyodide.runtime import VERSION
from tests.support.chromium import chromium


def rows(quick: bool) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        yield building.cold_build(site, Path(folder, "cache"))
        stock.add_to(site)
        with Host(site) as host, chromium() as browser:
            for part in (loading, pad, taps, practice, referee):
                yield from or_missed(part.__name__, part.rows(browser, host, quick))
            yield from or_missed(catalogue.__name__, catalogue.rows(browser, site, Path(folder, "catalogue"), quick))
            yield Row("Versions", f"Chromium {browser.version}, Pyodide {VERSION}")
