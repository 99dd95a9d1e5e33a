"""Starting a real Chromium, and watching its pages for what no page may do."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from scripts.chromium import installed_chromium

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


@contextmanager
def chromium(*more_flags):
    with sync_playwright() as playwright:
        # No name resolves, so a stray request is reported without leaving the machine.
        flags = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=[*flags, *more_flags])
        yield browser
        browser.close()


def watch(context, faults):
    """Add to `faults` each uncaught error, and each request to an origin other than that of the first request."""
    origins = []

    def check(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https"):
            origins.append(address[:2])
            if origins[-1] != origins[0]:
                faults.append(f"request to another origin: {request.url}")

    context.on("request", check)
    context.on("weberror", lambda event: faults.append(f"uncaught error: {event.error.stack or event.error}"))
