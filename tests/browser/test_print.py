"""The print page, and what Chromium prints from it."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS, built_in
from tests.support.pdfs import LIMITS, SIZES, Pdf, score_lines


def print_item(page, item):
    page.evaluate("window.printed = new Promise((resolve) => { window.print = resolve }), null")
    page.locator(f"[data-item={item}] [data-do=print]").click()
    page.evaluate("window.printed")
    return Pdf(page.pdf(prefer_css_page_size=True))


@pytest.mark.parametrize("house", MAIN_IDS)
def test_the_browser_prints_every_item(page, site_url, house):
    # Letter is the shorter paper and A4 the narrower, so the houses take turns.
    paper = ("letter", "a4")[MAIN_IDS.index(house) % 2]
    page.goto(f"{site_url}print/?rules={house}")
    page.check(f"[name=paper][value={paper}]")
    for item in LIMITS:
        sheet = print_item(page, item)
        size = SIZES["card" if item.endswith("-card") else paper]
        assert sheet.is_sized(size[::-1] if item == "comparison" else size), item
        assert sheet.says(built_in(house).name)
        assert not sheet.says("Download PDF")
        if item in ("cheat-sheet", "large-print", "table-card", "score-card", "score-sheet"):
            assert [line for line in score_lines(house) if not sheet.says(line)] == [], item


def test_the_browsers_own_print_gives_the_cheat_sheet_whatever_was_printed_last(page, site_url):
    page.goto(f"{site_url}print/")
    before = Pdf(page.pdf())
    assert before.says("Cheat sheet")
    assert print_item(page, "score-sheet").text != before.text
    assert Pdf(page.pdf()).text == before.text


def test_previews_and_downloads_follow_the_house_and_the_paper(page, site_url):
    page.goto(site_url + "print/")
    page.select_option("#house-picker", "social-club")
    page.get_by_label("A4").check()
    page.reload()
    item = page.locator("[data-item=cheat-sheet]")
    expect(item.get_by_role("img")).to_have_attribute("src", "../print/previews/social-club-cheat-sheet-a4.png")
    with page.expect_download() as download:
        item.get_by_role("link").click()
    assert download.value.suggested_filename == "social-club-cheat-sheet-a4.pdf"
    page.select_option("#usual-house", "twin-cities")
    expect(page.locator("[data-item=differences] .live-preview:visible")).to_contain_text("You play Twin Cities")
