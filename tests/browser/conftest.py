"""Pages in a real Chromium. An uncaught error or a request to another origin fails the test."""

import pytest

from tests.support.chromium import PHONE, chromium, watch


@pytest.fixture(scope="session")
def browser():
    # Optimizing Pyodide's code takes seconds of CPU, and no test's page lives long enough to gain by it.
    with chromium("--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up") as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Call it with options for Playwright's `new_context`. Each page has fresh storage, and is a phone by default."""
    contexts, faults = [], []

    def new_page(**context_options):
        contexts.append(browser.new_context(**PHONE | {"service_workers": "block"} | context_options))
        watch(contexts[-1], faults)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()
