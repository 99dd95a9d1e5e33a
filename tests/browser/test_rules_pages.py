"""The rules pages on a small phone, on a wide screen and on paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.access import broken_words, check_fits, check_light_and_dark
from tests.support.pages import rule, top_of
from tests.support.server import Server

SMALL, WIDE = {"width": 320, "height": 640}, {"width": 1280, "height": 800}
PAGES = [
    "",
    "rules/?rules=social-club",
    "questions/",
    "compare/",
    "houses/",
    "houses/ten-thousand/",
    "glossary/",
    "reconciling/",
]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_accessible_and_fits_the_smallest_phone(new_page, site_url, address):
    page = new_page(viewport=SMALL)
    page.goto(site_url + address)
    check_light_and_dark(page, may_unstick=False)


def test_at_twice_the_text_size_no_word_is_split(page, site_url):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    split = {}
    for address in ("", "rules/", "compare/", "houses/", "print/", "settings/", "backup/", "reconciling/"):
        page.goto(site_url + address)
        check_fits(page)
        if words := broken_words(page.locator("#content")):
            split[address] = words
    assert split == {}


def test_the_404_page_and_search_are_accessible_too(new_page, built_site):
    # A build that is not told its address links the 404 page from the top of the host.
    with Server(built_site, prefix="/") as server:
        page = new_page(viewport=SMALL)
        page.goto(f"{server.url}404.html")
        check_light_and_dark(page)
        page.get_by_role("button", name="Search").click()
        page.keyboard.type("get down")
        page.wait_for_selector("#search li")
        check_light_and_dark(page)


def test_a_linked_rule_shows_its_heading_and_every_tab_on_the_smallest_phone(new_page, site_url):
    page = new_page(viewport=SMALL)
    page.goto(f"{site_url}rules/#opening-minimum")
    assert top_of(page.locator("#opening-minimum")) >= page.locator(".site-header").bounding_box()["height"]
    boxes = [tab.bounding_box() for tab in rule(page, "opening-minimum").get_by_role("tab").all()]
    assert len(boxes) == 6
    assert [box for box in boxes if box["x"] < 0 or box["x"] + box["width"] > 320 or box["height"] < 44] == []


def test_the_header_keeps_to_one_row_beside_a_scroll_bar(new_page, site_url):
    page = new_page(viewport={"width": 305, "height": 640})
    page.goto(f"{site_url}rules/#opening-minimum")
    assert top_of(page.locator("#opening-minimum")) >= page.locator(".site-header").bounding_box()["height"]


@pytest.mark.parametrize("javascript", [True, False])
def test_a_phone_compares_only_the_differences_until_asked_for_all(new_page, site_url, javascript):
    page = new_page(java_script_enabled=javascript)
    page.goto(f"{site_url}compare/")
    drawn, book = (page.locator(".topic", has_text=label) for label in ("Cards drawn", "Cards in a book"))
    expect(page.locator("table.comparison")).to_be_hidden()
    expect(drawn.locator(".differs")).to_have_text("1Foot and Hand")
    expect(drawn).to_be_visible()
    expect(book).to_be_hidden()
    page.get_by_label("Show only where they differ").uncheck()
    expect(book).to_be_visible()


def test_a_wide_screen_compares_in_a_table(new_page, site_url):
    page = new_page(viewport=WIDE)
    page.goto(f"{site_url}compare/")
    expect(page.locator("table.comparison")).to_be_visible()
    expect(page.locator(".comparison-cards")).to_be_hidden()
    check_light_and_dark(page)


def test_reading_and_searching_never_fetch_python(page, site_url):
    requested, workers = [], []
    page.context.on("request", lambda request: requested.append(request.url))
    page.on("worker", lambda worker: workers.append(worker))
    for address in PAGES:
        page.goto(site_url + address)
    page.select_option("#house-picker", "game-night")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("canasta")
    page.wait_for_selector("#search li")
    assert f"{site_url}assets/search.json" in requested
    assert [url for url in requested if any(sign in url for sign in ("pyodide", "python", ".wasm", ".zip"))] == []
    assert workers == []


def test_printing_gives_the_chosen_house_and_nothing_else(page, site_url):
    page.goto(f"{site_url}rules/?rules=twin-cities")
    printed = "".join("".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages).split())

    def count(words):
        return printed.count(words.replace(" ", ""))

    assert (
        count("These are the Twin Cities rules") == count("a hand of 13 cards") == count("Each clean book scores") == 1
    )
    assert count("Winning the game") == 1
    unwanted = ["a hand of 11", "Game Night", "Social Club", "Search", "Glossary", "For maintainers", "Tap a tab", "#"]
    unwanted += ["Why this rule?", "The wild book"]
    assert [words for words in unwanted if count(words)] == []
