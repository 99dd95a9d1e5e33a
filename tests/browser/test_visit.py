"""Visiting another table, on the Compare page. A red 3 left over costs 100 in Reconciled and 500 in Game Night."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS, base_of, house_from_text
from handfoot.houses.file import compact_toml
from tests.support import storage
from tests.support.access import check_light_and_dark
from tests.support.pdfs import Pdf, check_item

expect.set_options(timeout=30_000)

NAME = "<b>Gran</b> & Pop"
NO_SHARE_SHEET = "delete Navigator.prototype.share"
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"


def own(text):
    house = house_from_text(text)
    return {"version": 1, "name": house.name, "rules": compact_toml(house, base_of(house)), "saved": "2026-01-01"}


def expect_pair(page, usual, tonight):
    expect(page.locator("#changes .summary")).to_contain_text(f"from {usual} to {tonight}.")


def first_change(page):
    return page.locator("#changes li").first


def test_picking_two_houses_shows_what_changes_on_the_first_screen_without_python(new_page, site_url):
    page, requested = new_page(viewport={"width": 390, "height": 664}), []
    page.context.on("request", lambda request: requested.append(request.url))
    page.goto(site_url + "compare/")
    expect(page.get_by_label("I play")).to_have_value("reconciled")
    expect(page.get_by_role("button", name="Share")).to_be_hidden()
    page.get_by_label("Tonight is").select_option("game-night")
    expect(first_change(page).locator(".tonight")).to_contain_text("500")
    expect(first_change(page).locator(".usual")).to_contain_text("100")
    expect(first_change(page)).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("from Reconciled to Game Night")
    sizes = page.locator("#guest *").evaluate_all("all => all.map((e) => parseFloat(getComputedStyle(e).fontSize))")
    assert min(sizes) >= 16
    check_light_and_dark(page)

    first_change(page).get_by_role("link").click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator("#house-picker")).to_have_value("game-night")
    page.go_back()
    expect_pair(page, "Reconciled", "Game Night")
    page.get_by_role("button", name="Swap").click()
    expect_pair(page, "Game Night", "Reconciled")
    page.goto(site_url + "compare/")
    expect_pair(page, "Game Night", "Reconciled")
    page.get_by_label("I play").select_option("reconciled")
    expect(page.locator("#changes")).to_have_text("Those are the same rules, so nothing changes.")
    assert [url for url in requested if "/assets/python/" in url] == []


def test_the_link_opens_the_same_list_and_leaves_the_readers_rules_alone(new_page, site_url):
    sender, guest = new_page(), new_page()
    sender.add_init_script(SHARE_SHEET)
    sender.goto(site_url + "compare/?rules=social-club")
    sender.get_by_label("Tonight is").select_option("twin-cities")
    sender.get_by_role("button", name="Share").click()
    link = sender.evaluate("shared.url")
    assert link == site_url + "compare/#visit=1/social-club/twin-cities/end"
    guest.goto(link + ".")
    expect_pair(guest, "Social Club", "Twin Cities")
    assert guest.inner_text("#changes") == sender.inner_text("#changes")
    expect(guest.locator("#house-picker")).to_have_value("reconciled")


def test_a_link_that_cannot_be_read_says_why_and_shows_no_list(page, site_url):
    whole = "#visit=1/reconciled/game-night/end"
    faults = {whole[:length]: "cut off" for length in (6, 7, 12, 24, len(whole) - 1)} | {
        "#visit=2/anything": "newer version",
        "#visit=1/reconciled/nowhere/end": "this site doesn’t have",
        "#visit=1/own-abc/reconciled/end": "someone’s own rules",
    }
    for fragment, words in faults.items():
        page.goto(f"{site_url}compare/{whole}")
        expect_pair(page, "Reconciled", "Game Night")
        page.goto(f"{site_url}compare/{fragment}")
        expect(page.locator("#visit-status")).to_contain_text(words)
        expect(page.locator("#changes")).to_be_empty()
    page.get_by_label("Tonight is").select_option("social-club")
    expect_pair(page, "Reconciled", "Social Club")
    expect(page.locator("#visit-status")).to_be_empty()


def test_a_list_that_cannot_be_loaded_can_be_tried_again(page, site_url):
    page.route("**/print/sheets/**", lambda route: route.abort())
    page.goto(site_url + "compare/#visit=1/reconciled/game-night/end")
    expect(page.locator("#visit-status")).to_contain_text("Check your connection")
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect_pair(page, "Reconciled", "Game Night")


def test_own_houses_can_be_on_both_sides_and_travel_in_the_link(new_page, site_url):
    sender, guest = new_page(viewport={"width": 320, "height": 664}), new_page()
    houses = {
        "own-house:own-a": own('name = "Elm"\nclean_book_bonus = 777'),
        "own-house:own-b": own(f'name = "{NAME}"\ndraw = 4'),
    }
    storage.put(sender, site_url, houses)
    sender.add_init_script(NO_SHARE_SHEET)
    sender.goto(site_url + "compare/")
    sender.get_by_label("I play").select_option(label="Elm")
    sender.get_by_label("Tonight is").select_option(label=NAME)
    expect_pair(sender, "Elm", NAME)
    expect(sender.locator("#changes .tonight")).to_contain_text(["4", "500"])
    expect(sender.locator("#changes .usual")).to_contain_text(["2", "777"])
    check_light_and_dark(sender)
    sender.get_by_role("button", name="Share").click()
    link = sender.locator("#visit-link input").input_value()
    sender.context.route("**/assets/python/**", lambda route: route.abort())
    sender.reload()
    expect_pair(sender, "Elm", NAME)
    expect(sender.get_by_label("Tonight is")).to_have_value("own-b")

    storage.put(guest, site_url, {"own-house:own-mine": houses["own-house:own-a"]})
    guest.goto(link)
    expect_pair(guest, "Elm", NAME)
    expect(guest.get_by_label("I play")).to_have_value("own-mine")
    assert list(storage.texts(guest, "own-house")) == ["own-house:own-mine"]
    sheet = Pdf(guest.pdf(format="A4"))
    assert (len(sheet.pages), sheet.says(f"Tonight is {NAME}.")) == (1, True)
    first_change(guest).get_by_role("link").click()
    expect(guest.locator("#game-rule")).to_contain_text("4")
    guest.locator("#game-rule").get_by_role("button", name="Close").click()
    save = guest.get_by_role("link", name=f"Save {NAME}").get_attribute("href")
    assert save == f"{site_url}house/#house={link.split('/')[-2]}"

    guest.goto(link[:-12] + "/end")
    expect(guest.locator("#visit-status")).to_contain_text("cut off or damaged")
    expect(guest.locator("#changes")).to_be_empty()


@pytest.mark.parametrize("usual", MAIN_IDS)
def test_every_pair_prints_on_one_side_of_either_paper(page, site_url, usual):
    page.goto(f"{site_url}compare/?rules={usual}")
    page.evaluate("window.print = () => { window.prints = (window.prints ?? 0) + 1 }, null")
    others = [house for house in MAIN_IDS if house != usual]
    for tonight in others:
        page.get_by_label("Tonight is").select_option(tonight)
        page.get_by_role("button", name="Print").click()
        on_screen = page.locator(".changes :is(.rule-name, .tonight)").evaluate_all(
            "all => all.map((e) => [...e.childNodes].filter((n) => !n.matches?.('.how-known')))"
            ".map((nodes) => nodes.map((n) => n.textContent).join(''))"
        )
        for paper in ("letter", "a4"):
            sheet = Pdf(page.pdf(format=paper))
            check_item(sheet, "differences", tonight, paper)
            assert [words for words in on_screen if not sheet.says(words)] == []
            assert not sheet.says("side by side")
    assert page.evaluate("prints") == len(others)
