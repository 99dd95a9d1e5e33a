"""A browser that last saw the first release finds everything as it left it, and that release's links open."""

import pytest
from playwright.sync_api import expect

from handfoot.practice.table import table_of
from tests.support import storage
from tests.support.pad_page import open_game, python_requests, upload
from tests.support.pages import rule
from tests.support.release import CARDS, FIRST, LINKS, OWN_NAME, STORAGE, TOTALS, cards_at, stored
from tests.support.table import hand

expect.set_options(timeout=30_000)


def expect_both_games(page):
    expect(page.locator("#games li")).to_have_count(2)
    for house, totals in TOTALS.items():
        row = page.locator("#games li", has_text=house)
        if row.get_by_role("button", name="Open").count():
            row.get_by_role("button", name="Open").tap()
        expect(page.locator(".scoreboard tfoot td")).to_have_text([f"{total:,}" for total in totals])


def cards_in_hand(page):
    expect(hand(page).first).to_be_visible()
    return " ".join(sorted(hand(page).evaluate_all("cards => cards.map(card => card.dataset.card)")))


def test_the_whole_storage_opens(page, site_url):
    storage.put(page, site_url, STORAGE)
    page.goto(site_url + "settings/")
    expect(page.locator("[data-look]:checked")).to_have_count(2)
    expect(page.locator("#house-picker option:checked")).to_have_text(OWN_NAME)
    page.goto(site_url + "rules/")
    expect(rule(page, "foot")).to_contain_text("Knock twice.")
    page.goto(site_url + "print/")
    expect(page.get_by_label("A4")).to_be_checked()
    page.goto(site_url + "learn/")
    expect(page.locator("a[data-lesson=books]:visible")).to_contain_text("1 of")
    page.goto(site_url + "house/")
    expect(page.locator("[name=name]")).to_have_value("Half done")
    expect(page.locator("[name=draw]")).to_have_value("4")
    page.goto(site_url + "practice/")
    assert cards_in_hand(page) == CARDS["practice"]["hands"][0]
    expect(page.locator("#coached")).not_to_be_checked()
    page.goto(site_url + "score/")
    expect_both_games(page)

    assert storage.texts(page).keys() == {key.removeprefix("handfoot:") for key in STORAGE}
    assert storage.value(page, "practice") == stored("practice")[0]
    for game in stored("game:"):
        kept = storage.value(page, f"game:{game['id']}")
        assert all(kept[part] == game[part] for part in ("started", "house", "entries", "undo"))


def test_a_game_under_built_in_rules_needs_no_python(page, site_url):
    (game,) = (game for game in stored("game:") if game["house"]["name"] == "Reconciled")
    asked = python_requests(page)
    numbers = {key: text for key, text in game["entries"].items() if key.startswith(("team", "round1.team1."))}
    open_game(page, site_url, numbers | {"round1.done": "yes"}, game)
    expect(page.locator("#lead")).to_contain_text("In the lead: Zoë and Al")
    assert asked == []


def test_the_exported_games_import(page, site_url):
    page.goto(site_url + "score/")
    upload(page, (FIRST / "games.json").read_bytes())
    expect_both_games(page)


def test_the_house_link_opens(page, site_url):
    page.goto(site_url + LINKS["house"])
    for name, text in {"name": OWN_NAME, "draw": "3", "clean_book_bonus": "700", "note.foot": "Knock twice."}.items():
        expect(page.locator(f"[name='{name}']")).to_have_value(text)


@pytest.mark.parametrize("link", ["deal", "own deal"])
def test_a_deal_link_deals_the_same_cards(page, site_url, link):
    page.goto(site_url + LINKS[link])
    expect(hand(page).first).to_be_visible()
    assert cards_at(table_of(storage.value(page, "practice") | {"moves": []}).now) == CARDS[link]
