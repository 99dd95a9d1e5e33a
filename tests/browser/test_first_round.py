"""The guided round, played by a stranger who does as they are told."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS
from tests.support.access import check_light_and_dark
from tests.support.table import SMALL_PHONE, hand, out_of_sight, play, press, said


@pytest.fixture
def page(new_page):
    return new_page(viewport=SMALL_PHONE, reduced_motion="reduce")


def do_as_told(page):
    for card in page.locator(".hand .card.lit").all():
        card.dispatch_event("click")
    page.locator(".dock .primary:visible").dispatch_event("click")


@pytest.mark.parametrize("house", MAIN_IDS)
def test_one_tap_from_home_to_a_round_that_fits_and_needs_no_python(page, site_url, house):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site_url}?rules={house}")
    page.get_by_role("link", name="Learn to play").click()
    expect(page.locator(f".guided[data-shown={house}] .place").first).to_contain_text("1 of")
    heard = ""
    while not page.locator(".finished").is_visible():
        heard += said(page).inner_text()
        assert out_of_sight(page) == [], heard[-200:]
        do_as_told(page)
    words = ["make a meld", "opening", "is a book", "wild", "your foot", "dirty", "going out", "You went out"]
    places = [heard.index(word) for word in words]
    assert places == sorted(places)
    expect(said(page)).to_contain_text("The round goes to your team")
    assert out_of_sight(page) == []
    assert [address for address in asked if "/python/" in address] == []


def test_a_wrong_tap_is_put_right_and_each_step_has_a_link(page, site_url):
    page.goto(site_url + "learn/first-round/")
    play(page, "discard")
    expect(page.locator(".chosen-cards")).to_have_text("Now tap Draw.")
    page.locator("[data-zone=stock]").click()
    expect(hand(page)).to_have_count(13)
    # Four kings and three queens, at 10 each.
    page.get_by_role("button", name="2 of").click()
    play(page, "meld")
    expect(page.locator(".chosen-cards")).to_contain_text("Not the 2.")
    expect(said(page)).to_contain_text("must add up to 50 points")
    expect(said(page)).to_contain_text("are 10 each, so yours make 70")
    check_light_and_dark(page)
    press(page, "next")
    page.reload()
    expect(hand(page)).to_have_count(6)
    press(page, "back")
    assert page.url.endswith("#step-2")
    page.goto(site_url + "learn/first-round/#step-999")
    expect(page.get_by_role("link", name="On to the lessons")).to_be_visible()
    check_light_and_dark(page)


def test_at_twice_the_text_size_a_step_is_read_from_its_start(page, site_url):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(site_url + "learn/first-round/")
    press(page, "next")
    expect(said(page)).to_contain_text("make a meld")
    expect(said(page)).to_be_in_viewport(ratio=0.99)


def test_without_its_own_round_a_house_is_told_whose_rules_it_sees(page, site_url):
    page.route("**/first-round/*.txt", lambda route: route.abort())
    page.goto(site_url + "learn/first-round/?rules=twin-cities")
    expect(said(page)).to_contain_text("Shown under Reconciled rules.")
    expect(hand(page)).to_have_count(11)
    page.get_by_role("link", name="See how yours differ").click()
    expect(page.locator("#usual")).to_have_value("twin-cities")
    expect(page.locator("#tonight")).to_have_value("reconciled")
