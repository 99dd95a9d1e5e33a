"""Keeping score by tapping."""

from playwright.sync_api import expect

from tests.support.table import press


def wait_for_python(page):
    page.locator("#lines table").wait_for(state="attached")


def field(page, key):
    return page.locator(f"#entry [data-key$='.{key}']")


def fill(page, team, **fields):
    page.locator(f"[data-team='{team}']").tap()
    for key, text in fields.items():
        field(page, key).fill(str(text))


def choose(page, label):
    page.locator("#entry").get_by_role("button", name=label, exact=True).first.tap()


def finish(page, number):
    press(page, "finish")
    expect(page.get_by_role("button", name=f"Correct round {number}")).to_be_visible()


def expect_totals(page, *totals):
    expect(page.locator(".scoreboard tfoot td")).to_have_text([f"{total:,}" for total in totals])


def expect_scores(page, *scores):
    expect(page.locator("#teams .button > span")).to_have_text(list(scores))


def upload(page, data):
    page.set_input_files("#import", {"name": "games.json", "mimeType": "application/json", "buffer": data})


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()
