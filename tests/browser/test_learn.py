"""The course, used as a newcomer would."""

import re

import pytest
from playwright.sync_api import expect

from handfoot.houses import built_in
from handfoot.lessons.positions import lesson_position
from handfoot.views.look import Look
from handfoot.views.table import table
from tests.support.table import hand, play, press, said

expect.set_options(timeout=30_000)


def test_an_example_steps_while_python_cannot_load(page, site_url):
    page.context.route("**/assets/python/**", lambda route: route.abort())
    page.goto(site_url + "learn/a-turn/")
    expect(hand(page)).to_have_count(6)
    press(page, "next")
    expect(said(page)).to_contain_text("Not allowed")
    page.keyboard.press("ArrowRight")
    expect(hand(page)).to_have_count(8)
    assert page.url.endswith("#step-3")
    expect(page.locator("#announcer")).to_contain_text("So draw 2 cards")
    page.select_option("#house-picker", "foot-and-hand")
    expect(hand(page)).to_have_count(7)
    press(page, "back")
    expect(page.locator(".example .place")).to_have_text("2 of 6")
    press(page, "restart")
    expect(page.locator(".example .place")).to_have_text("1 of 6")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(new_page, site_url, motion, moves):
    page = new_page(reduced_motion=motion)
    page.goto(site_url + "learn/a-turn/#step-3")
    expect(page.locator(".example .place")).to_have_text("3 of 6")
    step = """async () => {
        const lefts = () => [...document.querySelectorAll(".stage .meld .card")].map((card) => {
            return card.getBoundingClientRect().x;
        });
        await document.querySelector("[data-do=next]").click();
        const first = lefts();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const flights = document.querySelector(".stage").getAnimations({ subtree: true });
        await Promise.all(flights.map((flight) => flight.finished));
        return [flights.map(({ effect }) => effect.target.dataset.card?.[0]), `${first}` !== `${lefts()}`];
    }"""
    assert page.evaluate(step) == [["K", "K", "K"] * moves, moves]


def test_a_task_takes_a_wrong_move_a_poor_one_and_then_the_right_one(page, site_url):
    page.goto(site_url + "learn/books/#try-close-clean")
    play(page, "meld", "4C")
    expect(said(page)).to_contain_text("A new meld needs at least 3 cards")
    expect(said(page).get_by_role("link")).to_have_attribute("href", re.compile("/rules/#melds$"))
    expect(hand(page)).to_have_count(5)
    page.locator("button.card[aria-pressed=true]").click()
    play(page, "meld", "KD", "2C")
    expect(said(page)).to_contain_text("can never be clean")
    press(page, "undo")
    expect(hand(page)).to_have_count(5)
    play(page, "meld", "KD")
    expect(hand(page)).to_have_count(4)
    play(page, "meld", "KC")
    expect(said(page)).to_contain_text("Well played. That’s 500")
    assert page.evaluate("performance.getEntriesByName('handfoot:engine-ready').length") == 1

    page.goto(site_url + "learn/")
    expect(page.locator("a[data-lesson=books]")).to_contain_text("1 of 6 parts done")
    expect(page.locator("#continue")).to_have_text("Continue: Clean and dirty books")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "reset")
    expect(page.locator("#continue")).to_have_text("Start the course")


def test_a_running_total_hints_and_show_me(page, site_url):
    page.goto(site_url + "learn/opening/?rules=twin-cities#try-open-together")
    play(page, "meld", "KS", "KH", "KD")
    expect(page.locator(".chosen-cards:visible")).to_have_text("30 points: 45 short of 75.")
    expect(said(page)).to_contain_text("You need 75 to open in round 1")
    press(page, "houses")
    expect(page.locator("#houses-dialog")).to_contain_text("Allowed under 1 of 6 sets of rules: Foot and Hand.")
    page.keyboard.press("Escape")
    press(page, "hint")
    expect(said(page)).to_contain_text("One meld won’t get you to 75")
    press(page, "hint")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".solved:visible")).to_be_visible()
    expect(page.locator(".current .meld")).to_have_count(2)


@pytest.mark.parametrize(
    ("address", "wrong", "right"),
    [
        ("wilds/?rules=game-night#try-two-and-two", "Yes", "No"),
        ("the-cards/#try-with-a-joker", "70", "90"),
        ("books/#try-name-clean", "A dirty book", "A clean book"),
        ("scoring/#try-caught", "65", "−135"),
        ("the-deal/?rules=social-club#try-hand-size", "11", "13"),
    ],
)
def test_each_kind_of_question(page, site_url, address, wrong, right):
    page.goto(f"{site_url}learn/{address}")
    page.get_by_role("button", name=wrong, exact=True).click()
    expect(said(page)).to_contain_text("Not quite.")
    page.get_by_role("button", name=right, exact=True).click()
    expect(said(page)).to_contain_text("Right.")


def test_branching_off_and_coming_back_then_on_to_the_next_lesson_with_the_same_python(page, site_url):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(site_url + "learn/a-turn/#step-5")
    press(page, "branch")
    play(page, "discard", "JD")
    expect(said(page)).to_contain_text("You discarded a jack.")
    press(page, "leave")
    expect(said(page)).to_contain_text("The 4 matches nothing")
    page.get_by_role("link", name="Next: Melds").click()
    expect(page.locator("h1")).to_have_text("Melds")
    page.get_by_role("link", name="Exercise 1").click()
    play(page, "meld", "5S", "5H", "5D")
    expect(said(page)).to_contain_text("Well played.")
    assert len(workers) == 1
    page.go_back()
    expect(page.locator("h1")).to_have_text("A turn")


def test_a_task_can_be_played_from_the_keyboard(page, site_url):
    page.goto(site_url + "learn/the-cards/#try-throw-the-cheapest")
    page.get_by_role("button", name="king of spades").focus()
    for key in ("ArrowLeft", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="5 of diamonds")).to_have_attribute("aria-pressed", "true")
    for key in ["Tab"] * 7 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("Well played.")
    expect(page.locator("[data-do=onward]:visible")).to_be_focused()


def test_a_failed_download_offers_a_retry_and_the_move_is_not_lost(page, site_url):
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(site_url + "learn/the-deal/#try-first-draw")
    play(page, "draw")
    expect(page.locator(".starting")).to_contain_text("couldn’t be loaded")
    page.context.unroute("**/*.wasm")
    page.get_by_role("button", name="Try again").click()
    expect(hand(page)).to_have_count(13)


def test_a_worker_that_fails_while_the_page_loads_is_replaced(page, site_url):
    page.context.route("**/worker.js", lambda route: route.abort(), times=1)

    def after_the_failure(route):
        page.wait_for_function("'waitingWorker' in window && !waitingWorker")
        route.continue_()

    page.route("**/client.js", after_the_failure)
    page.goto(site_url + "learn/the-deal/#try-first-draw")
    play(page, "draw")
    expect(hand(page)).to_have_count(13)


def test_a_phone_on_its_side_shows_the_hand_the_words_and_the_buttons_together(new_page, site_url):
    page = new_page(viewport={"width": 740, "height": 360})
    for address, words, button in (("a-turn/#step-3", ".say", "Next"), ("books/#try-close-clean", ".ask", "Meld")):
        page.goto(f"{site_url}learn/{address}")
        text = page.locator(f".current {words}:visible")
        for part in (hand(page).last, text, page.get_by_role("button", name=button, exact=True)):
            expect(part).to_be_in_viewport(ratio=0.9)


def test_a_lesson_whose_rule_is_absent_offers_a_house_that_has_it(page, site_url):
    page.goto(site_url + "learn/the-pile/?rules=ten-thousand")
    expect(page.locator(".not-here")).to_contain_text("Not in Ten Thousand")
    page.get_by_role("button", name="Social Club").click()
    expect(said(page)).to_contain_text("the top 7 cards")


@pytest.mark.parametrize(
    "sabotage",
    [
        "localStorage.setItem('handfoot:progress', '{\"version\": 1, \"done\": 7')",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError') } })",
    ],
)
def test_the_course_works_when_storage_does_not(page, site_url, sabotage):
    page.add_init_script(sabotage)
    page.goto(site_url + "learn/")
    page.locator("[data-lesson=the-cards]").click()
    page.get_by_role("link", name="Exercise 1").click()
    page.get_by_role("button", name="2s and jokers").click()
    expect(page.locator(".parts [data-done]")).to_have_text("1")


def test_without_javascript_a_lesson_is_an_illustrated_page(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "learn/a-turn/")
    expect(page.locator(".frame .table:visible")).to_have_count(6)
    expect(page.locator(".dock:visible")).to_have_count(0)


def test_the_biggest_table_fits_a_small_phone(new_page, site_url):
    melds = "; ".join(f"4 {rank}s and a two" for rank in ("4", "5", "6", "7", "8", "9")) + "; "
    ours = melds + "; ".join(
        f"{count} {rank}s" for count, rank in zip((6, 7, 7, 5, 7, 3), ["10", "J", "Q", "K", "A", "A"], strict=True)
    )
    position = {"hand": "{odd 28} JK JK", "ours": ours, "theirs": ours}
    html = table(lesson_position(position, built_in("game-night").rules), Look(playable=True, whole=True))
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(site_url + "learn/melds/")
    page.locator(".stage .board").first.evaluate("(board, html) => board.innerHTML = html", html)
    boxes = hand(page).evaluate_all("cards => cards.map(card => card.getBoundingClientRect().toJSON())")
    assert len(boxes) == 30
    assert all(box["width"] >= 44 and box["left"] >= 0 and box["right"] <= 360 for box in boxes)
    expect(page.locator(".stage .meld:visible")).to_have_count(24)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_in_very_large_type_an_exercise_opens_at_its_question(new_page, site_url):
    page = new_page(viewport={"width": 195, "height": 332})
    page.goto(site_url + "learn/the-pile/#try-one-and-a-wild")
    expect(page.locator(".current .ask")).to_be_in_viewport(ratio=0.9)


def test_show_me_gives_the_answer_and_does_not_call_it_right(page, site_url):
    page.goto(site_url + "learn/the-cards/#try-with-a-joker")
    press(page, "hint")
    press(page, "hint")
    expect(said(page)).to_contain_text("Answer: 90.")
    expect(said(page)).not_to_contain_text("Right")
