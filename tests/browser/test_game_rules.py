"""A game is scored by the right house's rules, and its links lead to them."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support import storage
from tests.support.pad_page import expect_scores, fill, tap, upload
from tests.support.release import FIRST, OWN_NAME, stored
from tests.support.table import play

expect.set_options(timeout=30_000)


def ours(penalty):
    rules = f'name = "Ours"\nred_three_penalty = {penalty}'
    return {"own-house:own-a": {"version": 1, "name": "Ours", "rules": rules, "saved": "2026-01-01"}}


def test_a_game_follows_its_house_until_its_first_score_and_takes_its_date_from_that(page, site_url):
    storage.put(page, site_url, ours(500))
    page.clock.set_fixed_time(datetime(2027, 1, 1, tzinfo=UTC))
    page.goto(site_url + "score/?rules=own-a")
    tap(page, "Players")
    page.fill("[data-key='team1.name']", "Ann")

    storage.put(page, site_url, ours(300))
    page.clock.set_fixed_time(datetime(2027, 2, 2, tzinfo=UTC))
    page.goto(site_url + "score/")
    fill(page, 1, red_threes_left=1)
    expect_scores(page, "−300", "0")
    (name,) = storage.texts(page, "game:")
    assert storage.value(page, name)["started"].startswith("2027-02-02")

    storage.put(page, site_url, ours(200))
    page.goto(site_url + "score/")
    fill(page, 1, red_threes_left="")
    fill(page, 1, red_threes_left=2)
    expect_scores(page, "−600", "0")
    expect(page.locator("#other-rules")).to_contain_text("Your rules have changed since this game began")


def test_a_score_line_shows_that_games_rule(page, site_url):
    page.goto(site_url + "score/?rules=twin-cities")
    upload(page, (FIRST / "games.json").read_bytes())
    page.locator("#games li", has_text=OWN_NAME).get_by_role("button", name="Open").tap()
    page.get_by_role("button", name="Correct round 1").tap()
    page.get_by_text("How this round adds up").tap()
    page.locator("#sums").get_by_role("link", name="Clean books").first.tap()
    expect(page.locator("#game-rule")).to_contain_text(OWN_NAME)
    expect(page.locator("#game-rule")).to_contain_text("700")
    page.locator("#game-rule").get_by_role("button", name="Close").tap()

    page.locator("#games li", has_text="Reconciled").get_by_role("button", name="Open").tap()
    page.locator("#sums").get_by_role("link", name="Clean books").first.tap()
    expect(page).to_have_url(f"{site_url}rules/?rules=reconciled#book-bonus")


def test_a_refusal_in_practice_shows_that_games_rule(page, site_url):
    storage.put(page, site_url, {"practice": stored("practice")[0]})
    page.goto(site_url + "practice/")
    play(page, "take")
    page.locator(".dock").get_by_role("link", name="The rule").click()
    expect(page.locator("#game-rule h2")).to_be_visible()
    expect(page.locator("#game-rule")).to_contain_text(OWN_NAME)
