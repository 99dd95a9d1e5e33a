"""A browser's storage, as tests set it up and look into it."""

import json

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"


def put(page, site_url, items):
    """Store each text, or value as JSON, from a page that reads none of them."""
    texts = {key.removeprefix("handfoot:"): v if isinstance(v, str) else json.dumps(v) for key, v in items.items()}
    page.goto(f"{site_url}assets/icon.svg")
    page.evaluate("all => { for (const name in all) localStorage.setItem(`handfoot:${name}`, all[name]) }", texts)


def texts(page, start=""):
    """What is stored under the names that start so, without the site's prefix."""
    items = page.evaluate("Object.entries(localStorage)")
    return {key.removeprefix("handfoot:"): text for key, text in items if key.startswith(f"handfoot:{start}")}


def value(page, name):
    return json.loads(texts(page)[name])
