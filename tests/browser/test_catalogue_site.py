"""A site with thirty more houses. In Three Stacks the hand is 15 cards, the knee 13, and a red three costs 500."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support import storage
from tests.support.access import check_fits
from tests.support.catalogue import CHOSEN, build, copy_with, thirty_houses
from tests.support.offline import forget_the_browsers_own_cache, wait_until_kept
from tests.support.pages import HOUSES, houses_showing, rule, top_of
from tests.support.pdfs import Pdf
from tests.support.server import Server
from tests.support.table import hand, play, press, said

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site(once_a_run):
    return once_a_run("catalogue", lambda folder: build(copy_with(thirty_houses(), folder))) / "site"


@pytest.fixture
def server(site):
    with Server(site, gzipped=True) as server:
        yield server


def asked_for(server, words):
    return [path for path in server.requests if words in path]


def tabs(page):
    return rule(page, "deal").locator("[data-tab]").evaluate_all("tabs => tabs.map((tab) => tab.dataset.tab)")


def search(page, words):
    page.click("#open-search")
    page.fill("#search input", words)
    return page.locator("#search ol")


def test_other_houses_pages_gain_only_a_longer_chooser(site, built_site):
    def without_chooser(path):
        return re.sub(r'(?s)<optgroup.*?</optgroup>|data-(houses|python)="[^"]*"|\s', "", path.read_text("utf-8"))

    with_them, without = ((folder / "rules/index.html").read_bytes() for folder in (site, built_site))
    assert len(with_them) <= 1.05 * len(without)
    assert len(gzip.compress(with_them)) <= 1.05 * len(gzip.compress(without))
    for page in (".", "rules", "questions", "compare", "reconciling", "print", "score", "learn", "houses/game-night"):
        assert without_chooser(site / page / "index.html") == without_chooser(built_site / page / "index.html"), page


def test_choosing_one_shows_its_tab_column_answers_and_search_results_without_python(page, server):
    page.goto(server.url + "rules/#last-card")
    assert tabs(page) == HOUSES
    was_at = top_of(page.locator("#last-card"))
    page.select_option("#house-picker", CHOSEN)
    expect(rule(page, "deal").get_by_role("tab", selected=True)).to_have_text("Three Stacks")
    assert (tabs(page), houses_showing(page)) == ([*HOUSES, CHOSEN], {CHOSEN})
    assert top_of(page.locator("#last-card")) == pytest.approx(was_at, abs=2)
    expect(rule(page, "deal").get_by_role("tabpanel")).to_contain_text("15")
    expect(page.locator("#stalled-pile")).to_be_hidden()

    rule(page, "deal").get_by_role("tab", name="Game Night").click()
    assert (tabs(page), houses_showing(page)) == ([*HOUSES, CHOSEN], {"game-night"})
    page.select_option("#house-picker", "draw-three")
    expect(rule(page, "draw").get_by_role("tab", selected=True)).to_have_text("Draw Three")
    assert tabs(page) == [*HOUSES, "draw-three"]

    page.goto(f"{server.url}questions/?rules={CHOSEN}")
    expect(page.locator("p.chosen:visible")).to_contain_text("These are the Three Stacks rules")
    expect(rule(page, "red-three-in-foot").locator("p:visible").first).to_contain_text("500")
    expect(search(page, "how many cards are dealt")).to_contain_text(re.compile(r"\b15\b.*knee"))
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(server.url + "compare/")
    expect(page.locator("thead [data-column]:visible")).to_have_count(7)
    expect(page.locator("thead th").last).to_have_text("Three Stacks")
    check_fits(page)
    page.goto(server.url + "learn/")
    expect(page.locator("#continue")).to_be_visible()
    assert CHOSEN in houses_showing(page)
    assert asked_for(server, "/assets/python/") == []


def test_no_other_houses_rules_show_while_it_loads_or_when_it_cannot(page, server):
    # With no script but the one in the page's head, this is what is first painted.
    page.route("**/assets/js/**", lambda route: route.abort())
    for address in ("rules/", "learn/the-deal/"):
        page.goto(f"{server.url}{address}?rules={CHOSEN}")
        expect(page.locator("h1")).to_be_visible()
        expect(page.locator(":is([data-for], [data-slot]):visible")).to_have_count(0)
    page.unroute_all()

    server.faults["reading.json"] = "missing"
    page.goto(f"{server.url}rules/?rules={CHOSEN}#last-card")
    expect(page.locator(".starting")).to_contain_text("Three Stacks rules couldn’t be loaded")
    expect(page.locator("[data-slot]:visible")).to_have_count(0)
    search(page, "deal")
    expect(page.locator("#search [role=status]")).to_contain_text("couldn’t be loaded")
    page.locator("#search [data-close]").click()
    page.get_by_role("button", name="Show the usual rules").click()
    assert houses_showing(page) == {"reconciled"}
    page.select_option("#house-picker", CHOSEN)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    server.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#last-card")).to_be_in_viewport()
    assert houses_showing(page) == {CHOSEN}


def test_it_is_listed_and_has_its_own_page_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url + "houses/")
    assert page.locator("a.tile").count() >= 36
    page.locator(f"a.tile[data-column={CHOSEN}]").click()
    expect(page.locator("h1")).to_have_text("Three Stacks")
    expect(page.locator("noscript a").first).to_have_text("Rules: Three Stacks")
    expect(rule(page, "deal")).to_contain_text("15")


def test_it_prints_and_any_two_houses_have_their_differences_without_python(page, server):
    page.goto(server.url + "print/?rules=game-night")
    changes = page.locator("[data-item=differences] .live-preview:visible")
    page.select_option("#usual-house", "draw-three")
    expect(changes).to_contain_text("You play Draw Three. Tonight is Game Night")
    page.select_option("#house-picker", CHOSEN)
    expect(changes).to_contain_text("Tonight is Three Stacks")
    page.select_option("#usual-house", "draw-three")
    expect(changes).to_contain_text("You play Draw Three. Tonight is Three Stacks")
    assert Pdf(page.pdf()).says("Three Stacks")
    page.get_by_label("Letter").check()
    with page.expect_download() as download:
        page.locator("[data-item=comparison] a:visible").click()
    comparison = Pdf(download.value.path().read_bytes())
    assert comparison.says("Twin Cities Three Stacks")
    assert not comparison.says("Draw Three")
    page.get_by_role("link", name="Read or share it").click()
    summary = page.locator("#changes .summary")
    expect(summary).to_contain_text("from Draw Three to Three Stacks")
    page.select_option("#usual", "game-night")
    expect(summary).to_contain_text("from Game Night to Three Stacks")
    page.click("#swap")
    expect(summary).to_contain_text("from Three Stacks to Game Night")
    assert asked_for(server, "/assets/python/") == []


def test_a_first_visit_keeps_under_one_and_a_half_megabytes_and_then_needs_no_server(new_page, site):
    page = new_page(service_workers="allow")
    with Server(site, gzipped=True) as server:
        page.goto(f"{server.url}rules/?rules={CHOSEN}")
        wait_until_kept(page, "core", f"house:{CHOSEN}")
    assert server.sent < 1_500_000
    assert asked_for(server, "draw-three") == asked_for(server, "/assets/python/") == []
    forget_the_browsers_own_cache(page)

    for address in ("rules/", "questions/", "compare/", f"houses/{CHOSEN}/", "print/"):
        page.goto(server.url + address)
        expect(page.locator("#content").get_by_text("Three Stacks").locator("visible=true").first).to_be_visible()
    assert page.evaluate(f"fetch('{CHOSEN}-cheat-sheet-a4.pdf').then((response) => response.ok)")
    expect(search(page, "how many cards are dealt")).to_contain_text(re.compile(r"\b15\b.*knee"))
    page.goto(server.url + "rules/?rules=draw-three")
    expect(page.locator(".starting")).to_contain_text("Draw Three rules couldn’t be loaded")


def test_once_saved_it_is_taught_scored_played_and_built_on_with_no_server(new_page, site):
    page = new_page(service_workers="allow")
    with Server(site) as server:
        page.goto(f"{server.url}settings/?rules={CHOSEN}")
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("#offline-state")).to_contain_text("Everything is saved")
    assert asked_for(server, "draw-three") == []
    forget_the_browsers_own_cache(page)

    page.goto(server.url + "learn/melds/#try-find-the-meld")
    play(page, "meld", "5S", "5H", "5D")
    expect(said(page)).to_contain_text("Well played.")
    press(page, "houses")
    expect(page.locator("#houses-dialog")).to_contain_text("Three Stacks")
    page.goto(server.url + "score/")
    expect(page.locator("#game-house")).to_contain_text("Three Stacks rules")
    page.locator("[data-key$='team1.clean_books']").fill("2")
    expect(page.locator("#keypad-total")).to_have_text("1,000")
    page.goto(server.url + "practice/")
    press(page, "deal")
    expect(hand(page)).to_have_count(15)
    page.goto(server.url + "house/")
    expect(page.locator("#base")).to_have_value(CHOSEN)
    press(page, "start")
    expect(page.locator("#editor [name=hand_size]")).to_have_value("15")
    assert page.evaluate(f"fetch('../print/{CHOSEN}-booklet-a4.pdf').then((response) => response.ok)")


def test_it_can_be_a_sites_default_and_stays_when_another_house_is_added(page, tmp_path):
    houses = {name: thirty_houses()[name] for name in (CHOSEN, "draw-three")}
    with Server(build(copy_with(houses, tmp_path), "--house", CHOSEN)) as server:
        page.goto(server.url + "rules/")
        assert (tabs(page), houses_showing(page)) == ([CHOSEN, *HOUSES], {CHOSEN})
        page.select_option("#house-picker", "draw-three")
        expect(rule(page, "deal").get_by_role("tab", selected=True)).to_have_text("Draw Three")
        assert tabs(page) == [CHOSEN, *HOUSES, "draw-three"]
        own = {"version": 1, "id": "own-a", "name": "Elm", "rules": 'name = "Elm"\ndraw = 4', "saved": "2026-01-01"}
        storage.put(page, server.url, {"own-house:own-a": own})
        page.goto(server.url + "rules/?rules=own-a")
        expect(rule(page, "deal").get_by_role("tab", selected=True)).to_have_text("Elm")
        assert tabs(page) == [CHOSEN, *HOUSES, "own-a"]
