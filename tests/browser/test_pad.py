"""Entering a round on a phone. Every total is worked out from the rule sheets."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import HOUSE_IDS
from tests.support import storage
from tests.support.pad_page import (
    PHONE,
    box,
    expect_scores,
    expect_totals,
    fill,
    finish,
    keys,
    python_requests,
    tap,
)

COUNT_TAPS = """window.taps = [];
addEventListener("click", ({ target }) => taps.push(target.closest("[data-press]")?.dataset.press ?? "other"), true)"""


@pytest.fixture
def visit(page, site_url):
    def visit(query="", on=page):
        on.set_viewport_size(PHONE)
        on.goto(f"{site_url}score/{query}")
        return on

    return visit


def test_both_teams_books_card_points_and_points_against_are_on_the_first_screen(visit):
    for house in HOUSE_IDS:
        page = visit(f"?rules={house}")
        for field in ("clean_books", "dirty_books", "melded_points", "left_points"):
            first, second = (page.locator(f"[data-key='round1.team{team}.{field}']") for team in (1, 2))
            expect(second).to_be_in_viewport(ratio=1)
            assert first.bounding_box()["y"] == second.bounding_box()["y"]
        expect(box(page, 2, "red_threes_left")).to_be_visible()


@pytest.mark.parametrize(
    ("house", "no_wild_books", "totals"),
    [
        ("reconciled", (), (100 + 1000 + 900 + 405 - 15, 500 + 600 + 310 - 85)),
        ("ten-thousand", (0,), (250 + 600 + 300 + 405 - 15, 300 + 200 + 310 - 85)),
    ],
)
def test_a_round_costs_its_digits_and_at_most_eight_taps_and_no_python(page, visit, house, no_wild_books, totals):
    asked = python_requests(page)
    page.add_init_script(COUNT_TAPS)
    visit(f"?rules={house}")
    tap(page, "We: Went out")
    box(page, 1, "clean_books").tap()
    keys(page, 2, 3, *no_wild_books, 405, "next", 15, "side", 1, 2, *no_wild_books, 310, "next", 85, "side")
    expect_totals(page, *totals)
    expect(page.locator("#round-title")).to_have_text("Round 2")
    # A 0 that only passes over a box counts as a tap.
    assert len(page.evaluate("taps")) - len("23405151231085") == 6 + 2 * len(no_wild_books) <= 8
    assert (asked, page.workers) == ([], [])


@pytest.mark.parametrize("viewport", [PHONE, {"width": 195, "height": 332}, {"width": 750, "height": 330}])
def test_each_box_and_its_total_stay_above_the_keys(visit, viewport):
    page = visit("?rules=ten-thousand")
    page.set_viewport_size(viewport)
    box(page, 1, "clean_books").tap()
    is_clear = """() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        const found = [y + 2, y + height - 2].map((at) => document.elementFromPoint(x + width / 2, at));
        return found.every((each) => each === document.activeElement);
    }"""
    for _ in range(page.locator("#entry input:visible").count()):
        page.wait_for_function(is_clear)
        expect(page.locator("#keypad-total")).to_be_in_viewport(ratio=1)
        keys(page, "next")
    expect(page.locator("#keypad")).to_be_hidden()
    expect(page.locator("[data-do=finish]")).to_be_focused()


def test_sums_minus_signs_long_counts_and_slips_on_the_keys(visit):
    page = visit()
    box(page, 1, "melded_points").tap()
    keys(page, "120+85−")
    expect_scores(page, "205", "0")
    keys(page, 29, "erase", 0)
    expect(page.locator("#keypad p")).to_have_text("We 120+85−20 = 185 185")
    box(page, 2, "melded_points").tap()
    keys(page, "−45")
    expect_scores(page, "185", "−45")
    # Back in a box, a sign adds to what is there and a digit starts again.
    box(page, 1, "melded_points").tap()
    keys(page, "+15")
    box(page, 2, "melded_points").tap()
    keys(page, 70)
    box(page, 2, "dirty_books").tap()
    keys(page, "long", 11)
    expect_scores(page, "200", "3,370")


@pytest.mark.parametrize(
    "presses",
    [(2, 3, 450), (2, "next", 3, "next", 450), (2, 3, "next", 450), (7, "erase", 2, 3, 450)],
    ids=["no Next", "Next each time", "Next once", "a slip"],
)
def test_a_count_lands_in_its_box_whether_or_not_next_is_tapped(visit, presses):
    page = visit()
    box(page, 1, "clean_books").tap()
    keys(page, *presses)
    expect_scores(page, "2,350", "0")
    # A second try at a count does not spill into a box that has its number.
    box(page, 1, "clean_books").tap()
    keys(page, 4, 1)
    expect_scores(page, "1,850", "0")


@pytest.mark.parametrize(("twice", "then"), [("next", (3, 450)), ("3", (450,))])
def test_a_double_tap_counts_once(page, visit, twice, then):
    page.clock.install()
    box(visit(), 1, "clean_books").tap()
    keys(page, 2)
    page.clock.pause_at("2100-01-01")
    edges = page.locator(f"[data-press='{twice}']").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(edges["x"] + 20, edges["y"] + 20)
    page.clock.resume()
    keys(page, *then)
    expect_scores(page, "2,350", "0")


def test_points_that_stray_into_a_penalty_are_questioned(visit):
    page = visit()
    fill(page, 2, melded_points=30)
    box(page, 1, "red_threes_left").tap()
    keys(page, 85, "side", "side")
    expect(page.locator("#question")).to_contain_text("85 red 3s")


def test_a_round_is_entered_across_the_rows(visit):
    page = visit()
    for field, ours, theirs in [("clean_books", 3, 2), ("dirty_books", 2, 1), ("melded_points", 845, 410)]:
        box(page, 1, field).tap()
        keys(page, ours, "side", theirs)
    expect_scores(page, "2,945", "1,710")


def test_a_tap_on_the_box_in_use_starts_it_afresh_wherever_it_lands(visit):
    page = visit()
    points = box(page, 1, "melded_points")
    points.tap()
    keys(page, 85)
    for presses, text in [(("erase", 0), "80"), ((854,), "854")]:
        points.tap()
        keys(page, *presses)
        expect(points).to_have_value(text)


def test_next_passes_over_a_total_whose_cards_were_counted_by_value(visit):
    page = visit()
    tap(page, "By value")
    box(page, 1, "melded_5s").tap()
    keys(page, 12, "next")
    expect(box(page, 1, "left_50s")).to_be_focused()
    expect(page.get_by_role("rowheader", name="Card points")).to_contain_text("any not counted above")


@pytest.mark.parametrize(("answer", "total"), [("They did", 2000), ("Nobody did", 1900)])
def test_finishing_asks_who_went_out_if_a_team_has_the_books(visit, answer, total):
    page = visit()
    fill(page, 1, melded_points=70)
    fill(page, 2, clean_books=2, dirty_books=2, melded_points=300)
    tap(page, "Finish round 1")
    expect(page.locator("#question .button")).to_have_text(["They did", "Nobody did", "Close"])
    tap(page, answer)
    expect_totals(page, 70, total)


def test_quick_entry_shows_what_the_cards_and_going_out_are_worth(visit):
    page = visit()
    expect(page.locator("#card-values")).to_have_text("Jokers: 50. Aces and 2s: 20. 8s to kings: 10. 4s to 7s: 5.")
    for house, bonus in {"reconciled": "+100", "ten-thousand": "+250 or +500", "social-club": "no bonus"}.items():
        expect(visit(f"?rules={house}").get_by_role("rowheader", name="Went out")).to_contain_text(bonus)


def test_keys_that_rise_under_a_finger_do_not_take_its_tap(visit):
    page = visit()
    box(page, 1, "black_threes_left").tap()
    expect(page.locator("#keypad")).to_be_visible()
    expect(box(page, 1, "black_threes_left")).to_be_focused()
    assert storage.texts(page, "game:") == {}


def test_the_keys_close_for_a_button_that_takes_no_focus_as_on_an_iphone(visit):
    page = visit()
    box(page, 1, "melded_points").tap()
    page.locator("[data-out='0']").dispatch_event("click")
    expect(page.locator("#keypad")).to_be_visible()
    page.evaluate("document.body.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }))")
    page.locator("#sums summary").dispatch_event("click")
    expect(page.locator("#keypad")).to_be_hidden()


def test_a_box_that_cannot_be_read_says_so_beside_it_and_stops_the_round(visit):
    page = visit()
    fill(page, 1, melded_points=30)
    fill(page, 2, left_points="12.5")
    expect_scores(page, "30", "?")
    expect(box(page, 2, "left_points")).to_have_accessible_description(
        "They: “12.5” isn’t a whole number, or a sum like 120 + 85."
    )
    gap = page.locator("#entry .fault:visible").bounding_box()["y"] - box(page, 2, "left_points").bounding_box()["y"]
    assert 0 < gap < 60
    tap(page, "Finish round 1")
    expect(box(page, 2, "left_points")).to_be_focused()
    expect(page.locator("#round-title")).to_have_text("Round 1")


def test_finishing_asks_about_a_blank_team_and_only_warns_of_the_impossible(visit):
    page = visit()
    tap(page, "Finish round 1")
    expect(page.locator("#question")).to_contain_text("for this round")
    tap(page, "By value")
    fill(page, 1, melded_50s=11)
    expect(page.locator("#warnings")).to_contain_text("11 jokers")
    tap(page, "Finish round 1")
    expect(page.locator("#question")).to_contain_text("“They”")
    tap(page, "Enter them now")
    expect(box(page, 2, "clean_books")).to_be_focused()
    fill(page, 2, melded_5s=3)
    tap(page, "Finish round 1")
    expect(page.locator("#question")).to_contain_text("11 jokers")
    tap(page, "Finish anyway")
    expect_totals(page, 550, 15)
    expect(page.get_by_role("button", name="Correct round 1, counted with warnings")).to_be_visible()
    expect(box(page, 1, "melded_50s")).to_be_visible()  # counted by value last time
    tap(page, "Finish round 2")
    tap(page, "Finish without them")
    expect(page.locator("#round-title")).to_have_text("Round 3")


def test_one_team_goes_out_in_its_own_way_and_a_forgiven_cost_is_explained(visit):
    page = visit("?rules=ten-thousand")
    tap(page, "We: Went out")
    tap(page, "They: Went out")
    tap(page, "By melding")
    expect_scores(page, "0", "500")
    tap(page, "Undo")
    tap(page, "Undo")
    expect_scores(page, "250", "0")

    tap(visit("?rules=game-night"), "New game")
    fill(page, 1, left_points=40)
    tap(page, "We: Went out")
    expect_scores(page, "100", "0")
    expect(page.locator("#surprises")).to_have_text("We: Leftover cards don’t count when you go out.")


def test_changing_the_way_of_counting_drops_nothing(visit):
    page = visit()
    fill(page, 1, clean_books=1, melded_points=70)
    tap(page, "By value")
    fill(page, 1, left_5s=3)
    tap(page, "By cards")
    tap(page, "They 0")
    box(page, 2, "melds").fill("seven kings\nthree aces")
    for kind in ("red 3", "4", "king"):
        page.locator("[data-box=left]").get_by_role("button", name=kind, exact=True).tap()
    expect(page.locator("[data-box=melds] .understood")).to_contain_text("7: a clean book of kings", timeout=30_000)
    for way in ("By cards", "By value", "Quick"):
        tap(page, way)
        expect_scores(page, "555", "515")  # 500 + 70 − 15, and 500 + 130 − 115
        expect(box(page, 1, "left_5s")).to_have_value("3")
        expect(page.locator("#warnings")).to_be_hidden()

    # The boxes show what the cards came to, and changing one keeps the rest.
    expect(box(page, 2, "melded_points")).to_have_attribute("placeholder", "130")
    fill(page, 2, dirty_books=1)
    expect_scores(page, "555", "815")
    tap(page, "Undo")
    finish(page, 1)
    asked = python_requests(page)
    page.reload()
    expect_totals(page, 555, 515)
    assert asked == []


def test_cards_wait_for_python_while_numbers_do_not_and_the_keys_take_back_one_card(page, visit):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    fill(visit(), 2, melded_points=70)
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        tap(page, "By cards")
    box(page, 1, "melds").fill("four kings")
    expect_scores(page, "…", "70")
    tap(page, "Finish round 1")
    expect(page.locator("#question")).to_contain_text("haven’t been read yet")
    held[0].continue_()
    expect(page.locator("#entry thead b").first).to_have_text("40", timeout=30_000)
    for label in ("Take back the last card", "New meld", "9", "9", "joker"):
        tap(page, label)
    expect(box(page, 1, "melds")).to_have_value("K, K, K\n9, 9, joker")
    expect_scores(page, "100", "70")
    tap(page, "Score these cards under other rules")
    expect(page.locator("#houses-dialog")).to_contain_text("Twin Cities")


def test_each_team_s_opening_is_checked_against_its_own_minimum(visit):
    page = visit("?rules=ten-thousand")
    fill(page, 1, melded_points=2500)
    fill(page, 2, melded_points=100)
    finish(page, 1)
    expect(page.locator("#needs")).to_contain_text("To open: We 90, They 50.")
    page.get_by_text("Is this enough to open?").tap()
    page.fill("[data-key=opening_check]", "three aces")
    expect(page.locator("#opening-verdict .verdict")).to_have_text(["Not allowed.", "Enough."], timeout=30_000)


def test_a_keyboard_and_undo(visit):
    page = visit()
    box(page, 1, "dirty_books").focus()
    page.keyboard.type("12\n430+5\n")
    fill(page, 2, melded_points=30)
    finish(page, 1)
    expect_totals(page, 4035, 30)
    for scores in [("4,035", "30"), ("4,035", "0"), ("3,600", "0"), ("0", "0")]:
        tap(page, "Undo")
        expect_scores(page, *scores)
    expect(page.locator("#round [data-do=undo]")).to_be_disabled()


def test_a_round_is_scored_even_if_the_rest_of_the_pad_does_not_arrive(page, visit):
    page.context.route("**/pad/more.js", lambda route: route.abort())
    fill(visit(), 1, clean_books=1)
    tap(page, "Players")
    expect(page.locator("#message-more")).to_contain_text("Check your connection")
    expect_scores(page, "500", "0")


def test_two_tabs_keep_each_others_work(visit):
    first = visit()
    fill(first, 1, melded_points=100)
    second = visit(on=first.context.new_page())
    fill(second, 2, melded_points=70)
    expect_scores(first, "100", "70")
    fill(first, 1, left_points=5)
    expect_scores(second, "95", "70")


def test_a_new_game_starts_at_the_chosen_house_s_table(visit):
    for house, teams, players in (("pennies-from-heaven", "2", "6"), ("cutthroat", "4", "4")):
        page = visit(f"?rules={house}")
        expect(page.locator("[data-key=teams]")).to_have_value(teams)
        expect(page.locator("[data-key=players]")).to_have_value(players)
    fill(page, 4, clean_books=1)
    asked = python_requests(page)
    expect_scores(visit("?rules=reconciled"), "0", "0", "0", "300")
    assert asked == []
