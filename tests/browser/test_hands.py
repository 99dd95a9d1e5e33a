"""The example hands, as a reader steps through them, answers and plays on."""

import json

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS
from handfoot.lessons.content import hand_stops
from tests.support import storage
from tests.support.access import check_focus, check_light_and_dark, tab_to
from tests.support.table import OUT_OF_SIGHT, SMALL_PHONE, hand, out_of_sight, press, said

expect.set_options(timeout=30_000)
# In one call, because a hand has some 35 screens.
OUT_OF_SIGHT_AT_ANY_STEP = f"""async () => {{
    const faults = [];
    for (const {{ id }} of document.querySelectorAll(".frame")) {{
        history.replaceState(null, "", `#${{id}}`);
        dispatchEvent(new Event("hashchange"));
        for (const fault of await ({OUT_OF_SIGHT})()) faults.push(`${{id}}: ${{fault}}`);
    }}
    return faults;
}}"""


def choose(page, label):
    page.get_by_role("button", name=label).click()


def place(page):
    return page.locator(".place")


@pytest.mark.parametrize("house", MAIN_IDS)
def test_no_step_or_answer_needs_a_scroll_or_python(new_page, site_url, house):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    faults, asked = [], []
    page.on("request", lambda request: asked.append(request.url))
    for stop in hand_stops():
        page.goto(f"{site_url}learn/{stop.id}/?rules={house}")
        page.locator(f".example-hand[data-for={house}]").wait_for()
        faults += [(stop.id, fault) for fault in page.evaluate(OUT_OF_SIGHT_AT_ANY_STEP)]
        expect(said(page)).to_contain_text("To remember")
    assert faults == []
    assert [url for url in asked if "assets/python/" in url] == []


def test_next_alone_gets_through_a_hand_and_on_to_the_next(page, site_url):
    page.goto(site_url + "learn/hands/")
    page.get_by_role("link", name="When to go out").click()
    told = []
    while page.locator("[data-do=next]").text_content() == "Next":
        press(page, "next")
        told.append(said(page).text_content())
    assert sum("What would you do?" in each for each in told) == sum("Best play." in each for each in told) == 3
    assert "The round goes to your team." in told[-1]
    press(page, "next")
    expect(page.locator("h1")).to_have_text("A whole round")
    page.get_by_role("link", name="All hands").click()
    expect(page.locator(".tile:has(.done) b")).to_have_text("When to go out")


def test_each_answer_has_its_own_table_and_link(page, site_url):
    page.goto(site_url + "learn/keeping-it-clean/#step-2")
    choose(page, "Close the kings")
    expect(said(page)).to_contain_text("That’s a dirty book, for 300.")
    expect(hand(page)).to_have_count(4)
    assert page.url.endswith("#step-2-1")
    page.reload()
    expect(page.get_by_role("button", name="Close the kings")).to_have_attribute("aria-pressed", "true")
    press(page, "back")
    expect(said(page)).to_contain_text("What would you do?")
    expect(hand(page)).to_have_count(5)
    choose(page, "Close the queens")
    expect(place(page)).to_contain_text("3 of")
    page.select_option("#house-picker", "twin-cities")
    expect(said(page)).to_contain_text("You get 200")


@pytest.mark.parametrize(
    ("anchor", "words"), [("step-", "A fresh deal"), ("step-999", "To remember"), ("step-2-9", "two sets")]
)
def test_a_damaged_link_leads_to_the_nearest_step(page, site_url, anchor, words):
    page.goto(f"{site_url}learn/getting-down/#{anchor}")
    expect(said(page)).to_contain_text(words)


def test_the_reader_plays_on_to_the_count_and_comes_back(new_page, site_url):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    page.goto(site_url + "learn/when-to-go-out/#step-3")

    def play(rank, target):
        page.locator(f"button.card[data-card^='{rank}']").click()
        page.locator(target).click()

    press(page, "branch")
    expect(said(page)).to_contain_text("Play it your way.")
    play("4", ".dock [data-action=discard]")
    expect(said(page)).to_contain_text("Partner")
    assert out_of_sight(page) == []
    press(page, "undo")
    expect(hand(page)).to_have_count(3)
    play("J", ".dock [data-action=meld]")
    expect(hand(page)).to_have_count(2)
    play("2", ".stage [data-zone=meld-0-5]")
    expect(hand(page)).to_have_count(1)
    play("4", ".dock [data-action=discard]")
    expect(said(page)).to_contain_text("went out")
    while "In the example" not in said(page).text_content():
        assert out_of_sight(page) == []
        press(page, "tally")
    press(page, "leave")
    expect(said(page)).to_contain_text("What would you do?")
    expect(hand(page)).to_have_count(3)


def test_a_hand_says_whose_rules_it_shows(page, site_url):
    page.goto(site_url + "learn/worth-taking/?rules=ten-thousand")
    expect(page.get_by_text("Shown under Reconciled rules. In yours, no one picks up the pile.")).to_be_in_viewport()


def test_a_hand_follows_an_own_house(page, site_url):
    house = {"version": 1, "name": "Lake", "rules": "clean_book_bonus = 700", "saved": "2026-01-01T00:00:00.000Z"}
    storage.put(page, site_url, {"own-house:own-a": json.dumps(house)})
    page.goto(site_url + "learn/keeping-it-clean/?rules=own-a#step-4")
    expect(said(page)).to_contain_text("a clean book, worth 700")


def test_a_hand_that_cannot_be_fetched_offers_another_try(page, site_url):
    page.route("**/game-night.txt", lambda route: route.abort(), times=1)
    page.goto(site_url + "learn/whole-round/?rules=game-night")
    choose(page, "Try again")
    expect(place(page)).to_contain_text("1 of")


def test_the_whole_round_is_still_done_for_a_reader_who_watched_it(page, site_url):
    storage.put(page, site_url, {"progress": {"version": 1, "done": ["whole-round/example"], "last": "whole-round"}})
    for address in ("learn/", "learn/hands/"):
        page.goto(site_url + address)
        expect(page.locator(".tile:has(.done) b")).to_have_text("A whole round")


def test_a_question_works_by_keyboard_and_passes_axe(page, site_url):
    page.goto(site_url + "learn/race-to-the-foot/#step-2")
    tab_to(page.get_by_role("button", name="Save it"))
    page.keyboard.press("Enter")
    check_light_and_dark(page)
    for _ in range(2):
        page.keyboard.press("ArrowRight")
        check_focus(page)
    expect(place(page)).to_contain_text("4 of")


def test_without_javascript_a_hand_reads_as_a_page(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "learn/getting-down/")
    expect(page.locator(".choice", has_text="Joker on the kings?")).to_be_visible()
    expect(page.locator("#step-7 .hand")).to_be_visible()
    expect(page.get_by_text("The round goes to your team.")).to_be_visible()
