"""Each part of the site in a real WebKit, the engine of Safari, with the real Python."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from scripts.webkit import webkit
from tests.support.pdfs import Pdf
from tests.support.selenium import open_with_python, play_a_lesson, score_a_round, shown


@pytest.fixture
def browser():
    with webkit() as browser:
        browser.set_window_size(1024, 900)
        yield browser


def test_the_rules_and_search(browser, site_url):
    browser.get(site_url + "rules/")
    shown(browser, "#book-bonus + div [data-tab=twin-cities]").click()
    assert "300 and each dirty book 200" in shown(browser, "#book-bonus + div [role=tabpanel]", "300 and").text
    assert ".png" in browser.execute_script("return getComputedStyle(document.querySelector('.card')).backgroundImage")
    shown(browser, "#open-search").click()
    shown(browser, "#search input").send_keys("red 3 worth")
    assert "300" in shown(browser, "#search li", "caught with it").text


def test_a_lesson_and_the_score_pad(browser, site_url):
    assert "That’s 500" in play_a_lesson(browser, site_url)
    assert score_a_round(browser, site_url) == ["1,140", "390"]


def test_a_position_is_set_up_ruled_on_played_and_reopened_from_its_link(browser, site_url):
    open_with_python(browser, site_url + "referee/table/")
    shown(browser, ".keypad input").send_keys("three aces, a 9 and a 4", Keys.ENTER)
    shown(browser, "#zone-hand-0", "5 cards")
    shown(browser, "#has-drawn").click()
    shown(browser, "[data-do=play]").click()
    shown(browser, "[data-do=rulings]").click()
    shown(browser, ".rulings .yes", "60")
    shown(browser, "#houses-dialog .dialog-head button").click()
    for _ in range(3):
        shown(browser, ".hand [data-rank=A] [aria-pressed=false]").click()
    shown(browser, ".dock [data-action=meld]").click()
    shown(browser, ".ours .meld", "3 of 7")
    link = browser.current_url
    browser.get(site_url + "settings/")
    browser.execute_script("sessionStorage.clear()")
    browser.get(link)
    shown(browser, ".ours .meld", "3 of 7")


def test_an_own_house_is_saved_read_printed_and_practiced(browser, site_url):
    open_with_python(browser, site_url + "house/")
    shown(browser, "[data-do=start]").click()
    shown(browser, "[name=name]").send_keys("Lake House")
    shown(browser, "[name=draw]").clear()
    shown(browser, "[name=draw]").send_keys("3")
    shown(browser, "#summary", "1 difference")
    shown(browser, "[data-do=save]").click()
    shown(browser, "#own-houses", "Lake House")
    browser.get(site_url + "rules/")
    shown(browser, "#draw + div .panel", "drawing 3")
    browser.get(site_url + "print/")
    # The file is kept in the page, because WebKit's driver has no place for downloads.
    browser.execute_script("URL.createObjectURL = (file) => { window.made = file; return '#' }")
    browser.execute_script("HTMLAnchorElement.prototype.click = () => {}")
    shown(browser, "#score-card [data-do=pdf]").click()
    shown(browser, "#message-pdf", "Your PDF is ready")
    made = browser.execute_script("return made.arrayBuffer().then((bytes) => [...new Uint8Array(bytes)])")
    assert Pdf(bytes(made)).says("Lake House")

    open_with_python(browser, site_url + "practice/")
    # Seed 85 is a deal that the reader starts.
    browser.execute_script("Math.random = () => 85.5e-9")
    shown(browser, "[data-do=deal]").click()
    shown(browser, ".dock [data-action=draw]").click()
    shown(browser, ".dock .say", "drew 3")
    assert len(browser.find_elements(By.CSS_SELECTOR, "#game .hand .card")) == 11 + 3
