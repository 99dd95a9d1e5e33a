"""Search as a reader meets it. tests/search/ holds what it finds."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import storage
from tests.support.access import check_light_and_dark
from tests.support.server import Server

PHONE_SCREEN = {"width": 390, "height": 664}


def search(page, words):
    page.get_by_role("button", name="Search").click()
    expect(page.locator("#search input")).to_be_focused()
    page.keyboard.type(words)


def first_result(page):
    return page.locator("#search ol > li").first


def status(page):
    return page.locator("#search [role=status]")


def test_the_first_result_answers_under_the_chosen_house_and_leads_to_the_rule(page, site_url):
    page.goto(f"{site_url}rules/?rules=game-night")
    search(page, "whats a red three worth")
    first = first_result(page)
    expect(first).to_contain_text("500 points against you")
    expect(first).to_have_attribute("data-rule", "threes-left")
    expect(first.get_by_role("link", name="Related:").first).to_be_visible()
    expect(page.locator("#search ol > li:not([data-rule])")).to_have_count(0)
    expect(status(page)).to_contain_text("Game Night")
    page.keyboard.press("Enter")
    expect(first.get_by_role("link").first).to_be_focused()
    first.get_by_role("link", name="The rule:").click()
    expect(page.locator("#search")).to_be_hidden()
    expect(page.locator("#threes-left")).to_be_in_viewport()
    expect(page.locator("#house-picker")).to_have_value("game-night")


@pytest.mark.parametrize("address", ["", "rules/", "questions/"])
def test_a_pages_own_box_keeps_the_focus_and_shows_the_answer_beneath(new_page, site_url, address):
    page = new_page(viewport=PHONE_SCREEN)
    page.goto(site_url + address)
    box = page.locator("form.ask input")
    box.tap()
    page.keyboard.type("how many points in round 3")
    line = first_result(page).get_by_text("Round 3: 120 points")
    expect(line).to_be_in_viewport()
    # In one step, as a late keystroke's answer may still redraw the line.
    top = page.evaluate("document.querySelector('#search .named-line').getBoundingClientRect().top")
    assert top < PHONE_SCREEN["height"] / 2, "the keyboard would hide it"
    expect(box).to_be_focused()
    expect(box).to_have_value("how many points in round 3")
    page.get_by_role("button", name="Ask").tap()
    expect(first_result(page).get_by_role("link").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#search")).to_be_hidden()
    expect(box).to_be_focused()


def test_answers_beneath_a_box_follow_the_house_and_give_way_to_the_dialog(page, site_url):
    page.goto(site_url)
    page.fill("form.ask input", "red 3 penalty")
    expect(first_result(page)).to_contain_text("100 points")
    check_light_and_dark(page)
    page.select_option("#house-picker", "game-night")
    expect(first_result(page)).to_contain_text("500 points")
    search(page, "who goes first")
    expect(first_result(page)).to_have_attribute("data-rule", "first-turn")
    page.get_by_role("button", name="Close").click()
    page.fill("form.ask input", "misdeal")
    expect(first_result(page)).to_have_attribute("data-rule", "deal")
    page.locator("footer p").first.click()
    expect(page.locator("#search")).to_be_hidden()
    page.click("form.ask input")
    first_result(page).locator("p").first.click()
    expect(first_result(page)).to_be_visible()
    page.fill("form.ask input", "")
    expect(page.locator("#search")).to_be_hidden()


def test_an_own_houses_note_is_found_and_stays_text(page, site_url):
    note = "The <b>loser</b> brings the pretzels."
    rules = f'name = "Ours"\n[notes]\ngame-end = "{note}"\n'
    storage.put(
        page, site_url, {"own-house:own-a": {"version": 1, "name": "Ours", "rules": rules, "saved": "2026-01-01"}}
    )
    page.goto(f"{site_url}settings/?rules=own-a")
    search(page, "pretzels")
    expect(first_result(page)).to_contain_text(note, timeout=30_000)
    page.fill("#search input", "who wins")
    expect(first_result(page)).to_contain_text("Who wins the game?")
    expect(first_result(page)).to_contain_text(note)


def test_a_fruitless_search_says_so_and_offers_chapters(page, site_url):
    page.goto(site_url)
    search(page, "xylophone")
    expect(status(page)).to_contain_text("No answer found")
    expect(page.locator("#search ol > li")).to_have_count(0)
    expect(page.locator("#search nav a")).to_have_count(3)
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="Search")).to_be_focused()


@pytest.mark.parametrize("missing", ["search.json", "search-model.json"])
def test_search_recovers_from_a_failed_download(page, built_site, missing):
    with Server(built_site) as server:
        server.faults[missing] = "missing"
        page.goto(server.url)
        search(page, "")
        expect(status(page)).to_contain_text("couldn’t be loaded")
        server.faults.clear()
        page.keyboard.type("canasta")
        expect(first_result(page)).to_have_attribute("data-rule", "books")


@pytest.mark.parametrize(
    ("asked", "start"),
    [
        ("do I have to discard every turn", "Yes. You must discard"),
        ("can i skip my discard", "You must discard"),
        ("can I take the pile with a black 3 on top", "No. That 3 blocks"),
        ("does a black 3 block the pile", "That 3 blocks"),
        ("can i go out without asking my partner", "You can go out without asking"),
        ("can I pick up the pile without a pair", "You need two cards"),
    ],
)
def test_a_yes_or_no_is_shown_only_if_it_answers_the_question_as_asked(page, site_url, asked, start):
    page.goto(site_url)
    page.fill("form.ask input", asked)
    expect(first_result(page).locator(".answer p").first).to_have_text(re.compile(rf"^\s*{re.escape(start)}"))


@pytest.mark.parametrize("address", ["", "rules/"])
def test_back_from_a_result_brings_the_question_and_its_answers_again(page, site_url, address):
    page.goto(site_url + address)
    page.fill("form.ask input", "what is a joker worth")
    first_result(page).get_by_role("link", name="The rule:").click()
    expect(page.locator("#card-values")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("form.ask input")).to_have_value("what is a joker worth")
    expect(first_result(page)).to_be_in_viewport()
    page.locator("#search").get_by_role("button", name="Close").click()
    expect(first_result(page)).to_be_hidden()


def test_a_long_story_is_answered_by_the_question_at_its_end(page, site_url):
    page.goto(site_url)
    page.fill("form.ask input", "well we were all sitting there and " * 14 + "what is a joker worth")
    expect(first_result(page)).to_have_attribute("data-rule", "card-values")
