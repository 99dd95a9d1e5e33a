"""WCAG 2.2 AA on every page and in every widget's states, and whole tasks done by keyboard from roles and names."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_rules_pages import PAGES
from tests.support.access import check_fits, check_focus, check_light_and_dark, tab_to
from tests.support.pad import VERSION_1
from tests.support.pad_page import upload
from tests.support.table import play, press, said

expect.set_options(timeout=30_000)

SMALL = {"width": 320, "height": 640}
LANDSCAPE = {"width": 740, "height": 360}
DEAL = "practice/#deal=1.7.4.1.end"
# Lessons share one template, and so do the houses' pages.
SAMPLES = ("learn/scoring/", "learn/whole-round/", "learn/first-round/", "learn/hands/", "houses/ten-thousand/")
CHECKED_ELSEWHERE = {address.partition("?")[0] for address in PAGES}
LARGER_CARDS = json.dumps({"version": 1, "largeCards": True, "fourColours": True})

either_way_up = pytest.mark.parametrize("viewport", [SMALL, LANDSCAPE], ids=["upright", "landscape"])


@pytest.fixture
def page(new_page):
    return new_page(viewport=SMALL, reduced_motion="reduce")


@pytest.fixture(scope="module")
def addresses(built_site):
    every = sorted(path.relative_to(built_site).as_posix() for path in built_site.rglob("index.html"))
    every = [path.removesuffix("index.html") for path in every]
    return [*SAMPLES, *(each for each in every if each.count("/") < 2 or not each.startswith(("learn/", "houses/")))]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def key_in(target):
    tab_to(target)
    target.page.keyboard.press("Enter")


def expect_heard(page, words):
    expect(page.locator("#announcer")).to_contain_text(words)
    check_focus(page)


@pytest.mark.parametrize("share", range(3))
def test_every_page(page, site_url, addresses, share):
    for address in [each for each in addresses if each not in CHECKED_ELSEWHERE][share::3]:
        page.goto(site_url + address)
        check_light_and_dark(page)


def test_search_by_keyboard(page, site_url):
    page.goto(site_url + "settings/")
    key_in(button(page, "Search"))
    page.keyboard.type("get down")
    tab_to(page.locator("#search li a"))
    check_light_and_dark(page)
    page.keyboard.press("Escape")
    expect(button(page, "Search")).to_be_focused()


def test_an_exercise_in_each_state(page, site_url):
    page.goto(site_url + "learn/books/#try-close-clean")
    play(page, "meld", "4C")
    expect(said(page)).to_contain_text("A new meld needs")
    check_light_and_dark(page)
    press(page, "houses")
    expect(page.locator("#houses-dialog li")).to_have_count(6)
    check_light_and_dark(page)
    page.keyboard.press("Escape")
    page.locator("button.card[aria-pressed=true]").click()
    play(page, "meld", "KD", "KC")
    expect(said(page)).to_contain_text("Well played.")
    check_light_and_dark(page)
    page.goto(site_url + "learn/books/#try-name-clean")
    button(page, "A dirty book").click()
    expect(said(page)).to_contain_text("Not quite.")
    check_light_and_dark(page)


def test_the_score_pad_in_each_state(page, site_url):
    page.goto(site_url + "score/")
    upload(page, VERSION_1.read_bytes())
    button(page, "Open").click()
    for fold in ("How this round adds up", "Is this enough to open?"):
        page.get_by_text(fold).click()
    button(page, "By cards").click()
    page.locator("[data-key$=melds]").fill("seven kings")
    expect(page.locator("#sums")).to_contain_text("500")
    press(page, "finish")
    expect(page.locator("#question")).to_contain_text("You haven’t entered the cards")
    check_light_and_dark(page)
    page.locator("[data-key$='team2.exact_cuts']").fill("x")
    check_light_and_dark(page)
    page.keyboard.press("Escape")
    for label in ("Add it up step by step", "Score these cards under other rules", "Scoreboard", "Players"):
        button(page, label).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        check_light_and_dark(page)
        page.keyboard.press("Escape")


def test_the_editor_and_sharing(page, site_url):
    page.goto(site_url + "house/")
    page.get_by_text("Which rules do we play?").click()
    check_light_and_dark(page)
    press(page, "start")
    page.select_option("[name=max_wilds]", "0")
    expect(page.locator("#problem")).to_contain_text("a meld can’t have any wilds")
    check_light_and_dark(page)
    page.select_option("[name=max_wilds]", "2")
    press(page, "save")
    page.locator("#own-houses").get_by_role("button", name="Share").click()
    expect(page.locator("#share .qr svg")).to_be_visible()
    check_light_and_dark(page)


@either_way_up
def test_a_lesson_by_keyboard(page, site_url, viewport):
    page.set_viewport_size(viewport)
    page.goto(site_url + "learn/a-turn/")
    key_in(page.get_by_role("link", name="Skip to the page"))
    for words in ("Not allowed", "So draw", "Down go the kings", "discard one card", "clockwise"):
        key_in(button(page, "Next"))
        expect_heard(page, words)
    meld = ["8 of spades", "8 of hearts", "8 of clubs", "Meld"]
    discard = ["4 of clubs", "Discard"]
    for names in (["Draw", *discard], ["2"], ["No"], ["Draw", *meld, *discard]):
        page.keyboard.press("Enter")  # the way on already has the focus
        check_focus(page)
        for name in names:
            key_in(button(page, name))
            if name in ("Draw", "Meld"):
                expect_heard(page, "You drew" if name == "Draw" else "three 8s")
        expect_heard(page, "Well played." if len(names) > 1 else "Right.")
    expect(page.locator(".parts [data-done]")).to_have_count(5)


@either_way_up
def test_a_round_is_scored_by_keyboard(page, site_url, viewport):
    page.set_viewport_size(viewport)
    page.goto(site_url + "score/")
    key_in(page.get_by_role("link", name="Skip to the page"))
    for side, (name, books) in enumerate((("We", 2), ("They", 1))):
        tab_to(page.get_by_role("textbox", name=f"{name}: Clean books"))
        page.keyboard.type(str(books))
        expect(page.locator("#entry thead b").nth(side)).to_have_text(f"{500 * books:,}")
        check_focus(page)
    for onward in ("Finish round 1", "Finish anyway"):
        key_in(button(page, onward))
        check_focus(page)
    expect(page.get_by_role("row", name="Total 1,000 500")).to_be_visible()
    check_focus(page)


def test_a_practice_turn_by_keyboard_and_in_each_state(page, site_url):
    page.set_viewport_size(LANDSCAPE)
    page.goto(site_url + "practice/")
    page.evaluate("Math.random = () => 7e-9")
    key_in(button(page, "Deal"))
    key_in(button(page, "Draw"))
    expect_heard(page, "You drew")
    key_in(button(page, "Hint"))
    expect(button(page, "Do it for me")).to_be_visible()
    check_light_and_dark(page)
    key_in(page.get_by_role("button", name="joker").or_(page.get_by_role("button", name="two of")))
    key_in(button(page, "Discard"))
    expect(button(page, "Undo")).to_be_focused()
    check_light_and_dark(page)
    key_in(button(page, "Play it anyway"))
    expect_heard(page, "You discarded")
    key_in(button(page, "Skip to my turn"))
    expect(button(page, "Draw")).to_be_focused()
    check_focus(page)


@pytest.mark.parametrize("reader", ["larger cards", "double text", "landscape"])
def test_nothing_scrolls_sideways(page, site_url, addresses, reader):
    if reader == "larger cards":
        page.add_init_script(f"localStorage.setItem('handfoot:display', '{LARGER_CARDS}')")
    elif reader == "double text":
        page.set_viewport_size({"width": 390, "height": 844})
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    else:
        page.set_viewport_size(LANDSCAPE)
    for address in addresses:
        page.goto(site_url + address)
        check_fits(page)
    page.goto(site_url + "house/")
    press(page, "start")
    expect(page.locator("#live-sheet .paper")).to_be_visible()
    check_fits(page)
    page.goto(site_url + DEAL)
    expect(page.locator("#game .hand")).to_be_visible()
    check_fits(page)
