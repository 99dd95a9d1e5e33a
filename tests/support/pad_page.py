"""Keeping score by tapping."""

import json

from playwright.sync_api import expect

from handfoot.houses import built_in
from handfoot.pad.data import new_game_json
from tests.support import storage
from tests.support.pad import VERSION_1

PHONE = {"width": 390, "height": 664}
EXPORTED = VERSION_1.read_text(encoding="utf-8")
(GAME,) = json.loads(EXPORTED)["games"]
# The same under today's Reconciled, whose data the page holds.
USUAL_GAME = GAME | {"house": new_game_json(built_in("reconciled"))["house"]}


def open_game(page, site_url, entries, game=USUAL_GAME, query=""):
    """Open the pad on a saved game, which is under Reconciled unless it says otherwise."""
    place = {"version": 1, "id": "a", "round": 0, "team": 1}
    storage.put(page, site_url, {"game:a": game | {"id": "a", "entries": entries}, "pad": place})
    page.goto(f"{site_url}score/{query}")


def box(page, team, field):
    return page.locator(f"[data-key$='.team{team}.{field}']")


def fill(page, team, **fields):
    for field, text in fields.items():
        box(page, team, field).fill(str(text))
    page.keyboard.press("Escape")


def keys(page, *presses):
    """Tap the pad's own keys. A number or a sum is tapped a character at a time."""
    for press in map(str, presses):
        for key in [press] if press.isalpha() else press:
            page.locator(f"[data-press='{key}']").tap()


def tap(page, label):
    page.locator("#pad").get_by_role("button", name=label, exact=True).first.tap()


def finish(page, number):
    tap(page, f"Finish round {number}")
    expect(page.get_by_role("button", name=f"Correct round {number}")).to_be_visible()


def expect_totals(page, *totals):
    expect(page.locator(".scoreboard tfoot td")).to_have_text([f"{total:,}" for total in totals])


def expect_scores(page, *scores):
    expect(page.locator("#entry thead b")).to_have_text(list(scores))


def upload(page, data):
    # The list has the file's listener, and loads after the first drawing.
    page.locator("#recently-deleted summary", has_text="(").wait_for(state="attached")
    page.set_input_files("#import", {"name": "games.json", "mimeType": "application/json", "buffer": data})


def games_file(*games):
    return json.dumps(json.loads(EXPORTED) | {"games": games}).encode()


def downloaded(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label, exact=True).click()
    return started.value


def download(page, label):
    return downloaded(page, label).path().read_bytes()


def python_requests(page):
    """A list that grows by each request for Python, or for the scripts that start it."""
    asked = []
    page.context.on("request", lambda request: "/assets/python/" in request.url and asked.append(request.url))
    return asked
