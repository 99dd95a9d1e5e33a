"""The shared table fits the screen, and a double tap counts once."""

import pytest
from playwright.sync_api import expect

from handfoot.houses import MAIN_IDS, built_in
from handfoot.lessons.course import all_lessons
from handfoot.lessons.positions import lesson_position
from handfoot.views.look import Look
from handfoot.views.table import table
from tests.support.table import SMALL_PHONE, hand, out_of_sight, said

TEN_MELDS = (
    "7 kings; 6 queens and a joker; 7 aces; 4 jacks and two twos; 6 tens; "
    "6 nines; 4 eights and two twos; 6 sevens; 4 sixes and two jokers; 4 fives and two twos"
)
THEIR_TEN = (
    "7 fours; 5 sixes and two twos; 7 nines; 3 kings; 4 tens; 3 jacks and a joker; 5 eights; 3 aces; 4 queens; 3 fives"
)
FOUR_LINES = "Meld the two kings, and keep the joker for your sevens. They are one card from a book, and " + (
    "your team still needs a dirty one before anyone can go out."
)


@pytest.mark.parametrize("size", [(390, 664), (768, 950), (1024, 700), (1366, 650)], ids=str)
def test_a_late_table_is_all_in_sight(new_page, site_url, size):
    position = {"hand": "{odd 22} JK 2S 3H", "ours": TEN_MELDS, "theirs": THEIR_TEN}
    html = table(lesson_position(position, built_in("reconciled").rules), Look(playable=True))
    page = new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
    page.goto(site_url + "learn/melds/")
    expect(page.locator(".example.current")).to_be_visible()
    page.locator(".stage .board").first.evaluate("(board, html) => board.innerHTML = html", html)
    said(page).evaluate("(say, text) => say.firstChild.textContent = text", FOUR_LINES)
    assert out_of_sight(page) == []
    expect(page.locator(".stage .meld:visible")).to_have_count(20)
    targets = page.locator(".example .stage .table button").evaluate_all(
        "all => all.map(each => Math.min(each.offsetWidth, each.offsetHeight))"
    )
    assert len(targets) == 25 + 10 + 2
    assert min(targets) >= 44


@pytest.mark.parametrize("house", MAIN_IDS)
def test_no_step_or_question_of_the_course_needs_a_scroll(new_page, site_url, house):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")  # its notice stays up
    faults = []
    for lesson in all_lessons():
        page.goto(f"{site_url}learn/{lesson.id}/?rules={house}")
        page.locator(f".lesson[data-for={house}] :is(.current, .not-here)").wait_for()
        for anchor in page.locator(".frame, .part[id]").evaluate_all("all => all.map(each => each.id)"):
            page.evaluate("anchor => location.hash = anchor", anchor)
            faults += [(lesson.id, anchor, part) for part in out_of_sight(page)[:1]]
            for answer in page.locator(".current [data-do=answer]").all():
                answer.dispatch_event("click")
                faults += [(lesson.id, anchor, "answered", part) for part in out_of_sight(page)[:1]]
    assert faults == []


def double_tap(button):
    box = button.bounding_box()
    for _ in range(2):
        button.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_double_tap_does_not_press_the_button_that_takes_the_place_of_the_first(new_page, site_url):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    page.clock.install()
    page.goto(site_url + "learn/the-cards/#try-with-a-joker")
    expect(page.locator(".quiz.current")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    double_tap(page.get_by_role("button", name="90", exact=True))
    expect(said(page)).to_contain_text("Right.")
    assert page.url.endswith("#try-with-a-joker")


def test_two_quick_taps_on_next_take_two_steps_but_do_not_leave_the_example(new_page, site_url):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    page.clock.install()
    page.goto(site_url + "learn/a-turn/#step-3")
    expect(hand(page)).to_have_count(8)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    for wanted in ("5 of 6", "6 of 6"):
        double_tap(page.locator("[data-do=next]"))
        expect(page.locator(".place:visible")).to_have_text(wanted)
