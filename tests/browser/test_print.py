"""The print page, and what Chromium prints from it."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS
from tests.support.pdfs import LIMITS, Pdf, check_item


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
    check_item(Pdf(page.pdf(prefer_css_page_size=True)), "cheat-sheet", house, paper)
    for item in LIMITS:
        sheet = print_item(page, item)
        check_item(sheet, item, house, paper)
        assert not sheet.says("Download PDF")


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
