"""The puzzles, as a player uses them on a phone."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from handfoot.houses import built_in, main_houses
from handfoot.puzzles.proof import offers
from tests.support.access import check_focus, check_light_and_dark, tab_to
from tests.support.storage import put, value
from tests.support.table import hand, play, press, said

expect.set_options(timeout=30_000)

# Opens each puzzle, takes every hint, and watches the solution. It returns each screen that does not fit.
_WALK = """async (ids) => {
    const faults = [];
    const find = (selector) => document.querySelector(selector);
    const until = async (holds) => { while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5)); };
    const check = async (where) => {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const [top, bottom] = [find("h1").getBoundingClientRect().top, find(".stage").getBoundingClientRect().bottom];
        const words = find(".say");
        const isWide = document.documentElement.scrollWidth > innerWidth;
        if (top < 0 || bottom > innerHeight + 1 || words.scrollHeight > words.clientHeight + 1 || isWide)
            faults.push(`${where}: ${Math.round(top)} to ${Math.round(bottom)}`);
    };
    const press = async (command, id) => {
        const before = find(".say").textContent;
        find(`.dock > :not([hidden]) [data-do=${command}]`).click();
        await until(() => find(".say").textContent !== before);
        await check(`${id}, at “${find(".say").textContent}”`);
    };
    for (const id of ids) {
        const before = find(".stage");
        location.hash = id;
        await until(() => find(".stage") !== before);
        await check(`${id}, at once`);
        await until(() => find(".suspects") || find(".say").textContent);
        await check(id);
        while (!find(".dock .playing").hidden) await press("hint", id);
        while (find(".dock .solved").hidden) await press("next", id);
    }
    return faults;
}"""


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")


def without_python(page):
    page.context.route("**/assets/python/**", lambda route: route.abort())


def test_every_puzzle_fits_a_phone_from_its_start_to_its_solution(page, site_url):
    page.goto(site_url + "puzzles/")
    seen = set()
    for house in main_houses():
        ids = [offer.puzzle.id for offer in offers(house.rules) if offer.puzzle.id not in seen]
        page.evaluate("location.hash = ''")
        page.select_option("#house-picker", house.id)
        expect(page.locator(f"#puzzle-list[data-for={house.id}]")).to_be_visible()
        expect(page.locator("#today a")).to_be_visible()
        assert page.evaluate(_WALK, ids) == []
        seen.update(ids)
    assert len(seen) >= 40
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 1
    assert page.evaluate("localStorage.getItem('handfoot:progress')") is None  # being shown is not solving


def test_a_wrong_move_is_taken_back_and_the_right_ones_are_remembered(page, site_url):
    put(page, site_url, {"progress": {"version": 1, "done": ["books/example"], "last": "books"}})
    page.goto(site_url + "puzzles/")
    expect(page.get_by_role("link", name="Try it")).to_be_visible()
    page.get_by_role("link", name="The book can wait Reach your foot").click()
    expect(page.get_by_role("heading", name="The book can wait")).to_be_focused()
    check_focus(page)
    page.locator("button.card[data-card=JK]").click()
    page.get_by_role("button", name=re.compile("Add to .* kings")).click()
    expect(said(page)).to_contain_text("you can’t reach your foot")
    check_light_and_dark(page)
    press(page, "undo")
    expect(hand(page)).to_have_count(7)
    press(page, "rules")
    expect(page.get_by_role("dialog")).to_contain_text("A meld can have 2 wilds at most")
    check_light_and_dark(page)
    page.keyboard.press("Escape")
    play(page, "meld", "9D", "9C", "2H", "6S", "6H", "JK")
    expect(hand(page)).to_have_count(1)
    play(page, "discard", "4D")
    expect(said(page)).to_contain_text("Solved! Each pair needs a wild")
    assert value(page, "progress")["done"] == ["books/example", "puzzles/two-pairs"]
    press(page, "onward")
    expect(page.locator("h1")).not_to_have_text("The book can wait")
    page.locator("#content").get_by_role("link", name="Puzzles").click()
    expect(page.locator("a[data-puzzle=two-pairs]")).to_contain_text("Solved")
    expect(page.locator("#solved-count")).to_contain_text("solved 1 of")
    check_light_and_dark(page)


def test_an_opening_with_its_wilds_out_of_order_is_put_back_to_be_chosen_again(page, site_url):
    page.goto(site_url + "puzzles/#fair-shares")
    play(page, "meld", "5S", "5D", "8S", "8H", "8C", "KH", "KC", "2D", "JK")
    expect(said(page)).to_contain_text("only two 5s. Each wild goes with the card you tapped just before it.")
    play(page, "meld", "5S", "5D", "JK", "8S", "8H", "8C", "KH", "KC", "2D")
    expect(said(page)).to_contain_text("Solved!")


def test_the_list_prints_each_puzzle_in_words(page, site_url):
    page.goto(site_url + "puzzles/")
    page.emulate_media(media="print")
    expect(page.locator("h3#fair-shares")).to_be_visible()


def test_without_python_a_position_shows_and_a_meld_can_be_spotted_by_keyboard(page, site_url):
    without_python(page)
    page.goto(site_url + "puzzles/#two-pairs")
    expect(hand(page)).to_have_count(7)
    expect(page.locator(".dock")).to_contain_text("couldn’t be loaded")
    page.goto(site_url + "puzzles/#pretty-in-red")
    page.get_by_role("button", name="Three 7s").click()
    expect(said(page)).to_contain_text("That one’s allowed")
    check_light_and_dark(page)
    tab_to(page.get_by_role("button", name="An 8, a 9 and a 10"))
    page.keyboard.press("Enter")
    expect(said(page)).to_contain_text("Solved! A meld is all one rank")
    check_focus(page)


def test_the_puzzle_of_the_day_follows_the_readers_own_date(new_page, site_url):
    def puzzle_at(zone, day, hour):
        page = new_page(timezone_id=zone)
        without_python(page)
        page.clock.set_fixed_time(datetime(2027, 3, day, hour, tzinfo=UTC))
        page.goto(site_url + "puzzles/")
        title = page.locator("#today p > b").inner_text()
        page.goto(site_url + "puzzles/#today")
        expect(page.locator("h1")).to_have_text(title)
        return title

    # At 3 in the morning in London, it is still the evening before in Chicago.
    assert puzzle_at("America/Chicago", 2, 3) == puzzle_at("Europe/London", 1, 12) != puzzle_at("Europe/London", 2, 3)


def test_a_link_that_leads_nowhere_or_to_other_rules_says_so(page, site_url):
    without_python(page)
    page.goto(site_url + "puzzles/#two-pai")
    expect(page.locator("#puzzle-notice")).to_contain_text("doesn’t lead to a puzzle")
    page.goto(site_url + "puzzles/?rules=reconciled#closed-book")
    expect(page.locator("#puzzle-notice")).to_contain_text("“A closed book” doesn’t work under Reconciled rules")
    page.locator("#puzzle-notice").get_by_role("button", name="Game Night").click()
    expect(page.locator("h1")).to_have_text("A closed book")


def test_puzzles_that_fail_to_load_can_be_tried_again(page, site_url):
    page.route("**/puzzles/*.json", lambda route: route.abort(), times=1)
    page.goto(site_url + "puzzles/#thin-ice")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("h1")).to_have_text("Thin ice")


def test_an_own_house_gets_the_puzzles_that_hold_under_it(page, site_url):
    rules = 'name = "Gran’s"\nbase = "reconciled"\nmax_wilds = 1\n'
    saved = {"version": 1, "name": "Gran’s", "rules": rules, "saved": "2026-01-01T00:00:00.000Z"}
    put(page, site_url, {"own-house:own-gran": saved})
    page.goto(site_url + "puzzles/?rules=own-gran")
    page.locator("#puzzle-list[data-for=own-gran] a[data-puzzle=two-pairs]").click()
    play(page, "meld", "6S", "6H", "2H", "JK")
    expect(said(page)).to_contain_text("A meld can have 1 at most")
    page.go_back()
    expect(page.locator("a[data-puzzle=two-pairs]")).to_be_focused()
    expect(page.locator("a[data-puzzle=make-a-home]")).to_have_count(0)


def test_without_javascript_each_puzzle_is_told_in_words(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "puzzles/#two-pairs")
    expect(page.locator("#two-pairs ~ ul").first).to_contain_text("a 4, two 6s, two 9s, a 2 and a joker")
    expect(page.locator(".without-js h3")).to_have_count(len(offers(built_in("reconciled").rules)))
