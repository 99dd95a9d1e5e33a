"""Which touches press a button. They are sent as a screen sends them, so the browser makes its own gestures of them."""

import pytest
from playwright.sync_api import expect

from tests.support.table import press


@pytest.fixture
def touch(page, site_url):
    """Call it with an event's type and, for each finger that is down, how far it is from the middle of Next."""
    page.goto(site_url + "learn/a-turn/")
    press(page, "next")
    expect(page.locator(".example .place")).to_contain_text("2 of")
    box = page.locator("[data-do=next]").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"id": n, "x": x + across, "y": y + down} for n, (across, down) in enumerate(fingers)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    return touch


def step(page):
    page.wait_for_timeout(400)  # a click of the browser's own would have come by now
    return int(page.locator(".example .place").text_content().split()[0])


def test_a_tap_presses_once_even_with_a_tremor(page, touch):
    page.evaluate("addEventListener('mousedown', () => window.hasWaitedForMouse = true)")
    page.keyboard.press("Shift+Tab")
    touch("touchStart", (0, 0))
    touch("touchEnd")
    assert step(page) == 3
    expect(page.locator(":focus-visible")).to_have_count(0)
    assert not page.evaluate("window.hasWaitedForMouse")
    for slip in (4, 12):
        before = step(page)
        touch("touchStart", (0, 0))
        touch("touchMove", (slip, 0))
        touch("touchEnd")
        assert step(page) == before + 1


def test_a_swipe_a_second_finger_and_an_interrupted_touch_press_nothing(page, touch):
    touch("touchStart", (0, 0))
    touch("touchStart", (0, 0), (0, -200))
    touch("touchEnd")
    assert step(page) == 2
    touch("touchStart", (0, 0))
    touch("touchCancel")
    assert step(page) == 2
    touch("touchStart", (0, 0))
    for up in (-20, -40, -20, 0):
        touch("touchMove", (0, up))
    touch("touchEnd")
    assert step(page) == 2


def test_a_touch_while_the_page_coasts_is_left_to_the_browser(page, touch):
    touch("touchStart", (0, 0))
    touch("touchCancel")
    page.evaluate("""() => {
        addEventListener("pointerdown", () => dispatchEvent(new Event("scroll")), { capture: true });
        addEventListener("touchend", (event) => window.wasTakenOver = event.defaultPrevented);
    }""")
    touch("touchStart", (0, 0))
    touch("touchEnd")
    assert step(page) == 3
    assert page.evaluate("window.wasTakenOver") is False


def test_a_step_that_was_prepared_but_not_taken_is_not_shown(page, touch):
    touch("touchStart", (0, 0))
    touch("touchCancel")
    for key, wanted in (("ArrowLeft", 1), ("ArrowRight", 2), ("ArrowRight", 3)):
        page.keyboard.press(key)
        shown, built = (
            page.locator(f"{board} :is(.hand, .middle, .melds)").all_text_contents()
            for board in (".example .stage", f"#step-{wanted}")
        )
        assert shown == built != []
