"""What a reader sees on a page in the browser."""

HOUSES = ["reconciled", "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities"]


def houses_showing(page):
    """The houses that every visible house-specific part is for. A sound page has exactly one."""
    parts = page.locator("[data-for]:visible").evaluate_all("parts => parts.map(part => part.dataset.for)")
    assert parts, "nothing on this page depends on the house"
    return set.intersection(*(set(part.split()) for part in parts))


def rule(page, rule_id):
    return page.locator(f"#{rule_id} + div")


def top_of(locator):
    return locator.evaluate("element => element.getBoundingClientRect().top")
