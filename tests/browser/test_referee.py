"""An argument, settled on a phone."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import built_in
from handfoot.houses.file import compact_toml
from tests.support import storage
from tests.support.access import check_focus, check_light_and_dark, tab_to
from tests.support.table import SMALL_PHONE

expect.set_options(timeout=30_000)


@pytest.fixture
def page(new_page):
    return new_page(viewport=SMALL_PHONE, reduced_motion="reduce")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, name).tap()


def answer(page, question, label):
    verdict = page.locator("#verdict:not(.stale)")
    expect(verdict).to_contain_text(question)
    verdict.get_by_role("button", name=label, exact=True).tap()


def expect_verdict(page, word, *words):
    expect(page.locator("#verdict:not(.stale) .word")).to_contain_text(word)
    for each in words:
        expect(page.locator("#verdict")).to_contain_text(each)
    for part in (".questions", ".fields", ".ruling", ".keypad"):
        expect(page.locator(f"#referee {part}")).to_be_in_viewport(ratio=0.99)


def test_a_pair_and_a_top_card_take_six_taps_and_can_be_entered_while_python_loads(page, site_url):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site_url)
    page.get_by_role("link", name="Ask the referee").click()
    tap(page, "Can I take the pile?", "9", "9", "9")
    expect(page.locator(".field .card:visible")).to_have_count(3)
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 0
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    page.context.unroute("**/*.wasm")
    expect(page.locator("#verdict")).to_contain_text("Has your team opened?")
    check_light_and_dark(page)
    tap(page, "Yes")
    expect(page.locator("#verdict")).to_contain_text("2 or more cards left")
    tap(page, "Yes")
    expect_verdict(page, "Yes", "two 9s from your hand")
    check_light_and_dark(page)
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 1

    tap(page, "Other rules")
    expect(page.locator("li[data-column=ten-thousand]")).to_contain_text("nobody picks up")
    page.locator("li[data-column=social-club]").get_by_role("button", name="No").click()
    expect(page.locator("li.no[data-column=social-club]")).to_contain_text("fewer than 7")
    check_light_and_dark(page)
    tap(page, "Close")
    page.get_by_role("link", name="The rule", exact=True).click()
    assert page.url.endswith("#pile-pair")
    page.go_back()
    expect_verdict(page, "Yes", "two 9s from your hand")


def test_by_keyboard_with_typed_cards_and_bad_ones(page, site_url):
    page.goto(site_url + "referee/?rules=twin-cities")
    box = page.get_by_role("textbox")
    tab_to(box)
    page.keyboard.type("three kings and three fives\n")
    tab_to(button(page, "No"))
    page.keyboard.press("Enter")
    expect(button(page, "1")).to_be_focused()
    page.keyboard.press("Enter")
    expect_verdict(page, "No", "30 more points", "Our suggestion")
    expect(page.locator("#announcer")).to_contain_text("No. These come to 45. You need 75")
    check_focus(page)
    check_light_and_dark(page)
    for text, cause in (("a banana", "banana"), ("nine jokers", "4 decks hold only 8")):
        box.fill(text)
        box.press("Enter")
        expect(page.locator("#verdict .notice")).to_contain_text(cause)
    expect(page.locator(".field .card:visible")).to_have_count(15)


def test_a_wild_on_a_book_from_an_answer_then_going_out(page, site_url):
    page.goto(site_url + "questions/?rules=game-night#wild-on-book")
    page.locator("#wild-on-book + div").get_by_role("link", name="Check your cards").click()
    tap(page, "joker", "Yes")
    answer(page, "already have melds", "Yes")
    tap(page, "king")
    answer(page, "meld of kings", "Book")
    answer(page, "are wild", "None")
    expect_verdict(page, "No", "can’t add wilds to a book")
    page.select_option("#house-picker", "reconciled")
    tap(page, "No")
    page.locator("#verdict").get_by_role("button", name="Can we go out?").click()
    for kind, count in (("clean", "3"), ("dirty", "1")):
        answer(page, f"How many {kind}", count)
    # The joker turns one of three clean books into the second dirty one.
    expect_verdict(page, "Yes", "finish the books")

    # Adding to a meld takes three taps besides the cards, however long the meld is.
    tap(page, "Can I lay this down?", "queen", "joker")
    answer(page, "Has your team opened?", "Yes, and I’m adding to a meld")
    answer(page, "meld of queens", "6")
    expect(page.locator("#verdict .options .button")).to_have_text(["None", "1", "2"])
    answer(page, "are wild", "2")
    expect(page.locator("[data-field=melds]")).to_contain_text("queen, queen, queen, queen, 2, 2")
    expect_verdict(page, "No", "wilds")


def test_the_score_pads_game_is_offered(page, site_url):
    house = {"id": "ten-thousand", "name": "Ten Thousand", "rules": compact_toml(built_in("ten-thousand"))}
    entries = {"team1.name": "<b>Ann</b>", "round1.team1.clean_books": "9", "round1.done": "yes"}
    game = {"version": 1, "id": "g", "started": "2026-03-01T19:30:00.000Z", "house": house, "entries": entries}
    storage.put(page, site_url, {"game:g": game, "pad": {"version": 1, "id": "g", "round": 0, "team": 1}})
    page.goto(site_url + "referee/")
    tap(page, "<b>Ann</b> 2,700", "ace", "ace", "ace", "No")
    expect_verdict(page, "No", "You need 90 to open with a total of 2,700")


def test_without_python_the_referee_leads_to_the_questions(page, site_url):
    page.context.route("**/assets/python/**", lambda route: route.abort())
    page.goto(site_url + "referee/")
    page.get_by_role("link", name="Look it up in Questions").click()
    assert page.url.endswith("questions/")
