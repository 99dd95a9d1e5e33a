"""From a tap to its painted result, on a slowed CPU."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, cycle, islice
from statistics import median, quantiles
from typing import Any, NamedTuple

from playwright.sync_api import Browser, CDPSession, Locator, Page

from bench.report import Row, latency, or_missed
from bench.site.host import Host
from bench.site.pages import LESSON, READY, new_visitor, seconds_to, wait_for_offline_cache
from handfoot import read_move
from handfoot.lessons.example import cards_of
from handfoot.practice.table import table_of
from tests.support import release, storage
from tests.support.practice import ask

# The phone that the targets are for takes this long over the fixed job in probes.js. The throttle makes up the rest.
PHONE_JOB_MS = 20
JOBS_A_SCENE = 40
MANY_GAMES = 500
MOST_GROWTH = 1.5
MOST_MS = 100
FINGER_DOWN_SECONDS = 0.05
MOST_AIMS = 3
LOST_TAP_MS = 10_000
FIRST_DEAL = 7
_PRACTICE = f"practice/#deal=1.{FIRST_DEAL}.4.1.end"

# Chromium slows only the page's own thread. So the worker holds each answer until it has taken as much longer.
_SLOW_THE_WORKER = """(slowdown) => {
  const [answer, post] = [self.onmessage, self.postMessage.bind(self)];
  let started;
  self.onmessage = (event) => { started = performance.now(); answer(event); };
  self.postMessage = (message) => setTimeout(post, Math.ceil((slowdown - 1) * (performance.now() - started)), message);
}"""

_job_times: list[float] = []


class Scene(NamedTuple):
    name: str
    address: str
    taps: Callable[[Page], Iterator[float]]
    starts_python: bool = True


def scenes() -> list[Scene]:
    return [
        Scene("a house’s tab in the rules", "rules/", _tabs, starts_python=False),
        Scene("a lesson step", LESSON, _steps),
        Scene("a step of the whole round", "learn/whole-round/", _turns, starts_python=False),
        Scene("a lesson move", f"{LESSON}#try-close-clean", _lesson_moves),
        Scene("the score pad", "score/", _counts, starts_python=False),
        Scene("choosing a card", _PRACTICE, _choices),
        Scene("a practice move", _PRACTICE, _practice_moves),
    ]


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    taps = 10 if quick else 60
    with new_visitor(browser) as page:
        page.goto(host.url + LESSON)
        wait_for_offline_cache(page)
        for scene in scenes():
            yield from or_missed(f"Tap to paint: {scene.name}", _scene_rows(page, host, scene, taps))
        yield from or_missed(f"{MANY_GAMES} saved games", _many_games(page, host, taps // 3))
        yield _steadiness()


def _scene_rows(page: Page, host: Host, scene: Scene, taps: int) -> Iterator[Row]:
    slowdown = slowdown_of(page)
    times = _times(page, host, scene, slowdown, taps, {})
    yield latency(f"Tap to paint, CPU slowed {slowdown:.1f} times: {scene.name}", times, MOST_MS)


def slowdown_of(page: Page) -> float:
    """Work out the throttle. It is set again for each scene, because a shared machine's speed drifts."""
    page.goto("about:blank")
    for _ in range(JOBS_A_SCENE):
        _job_times.append(page.evaluate("probes.yardstick()"))
        time.sleep(0.1)
    return max(1, PHONE_JOB_MS / median(_job_times[-JOBS_A_SCENE:]))


def _times(page: Page, host: Host, scene: Scene, slowdown: float, taps: int, stored: dict[str, Any]) -> list[float]:
    storage.put(page, host.url, {})
    page.evaluate("localStorage.clear()")
    storage.put(page, host.url, stored)
    page.goto(host.url + scene.address)
    if scene.starts_python:
        seconds_to(page, READY)
        page.workers[-1].evaluate(_SLOW_THE_WORKER, slowdown)
    devtools(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    try:
        page.wait_for_timeout(1000)  # a reader looks before the first tap
        return list(islice(scene.taps(page), taps))
    finally:
        devtools(page).send("Emulation.setCPUThrottlingRate", {"rate": 1})


def _many_games(page: Page, host: Host, taps: int) -> Iterator[Row]:
    """Time a tap with one saved game and with many. The two take turns, so that both meet the same load."""
    game, slowdown = release.stored("game:")[0], slowdown_of(page)
    times: dict[int, list[float]] = {1: [], MANY_GAMES: []}
    for games in [*times] * 3:
        others = {f"game:g{n}": game | {"id": f"g{n}"} for n in range(games - 1)}
        times[games] += _times(page, host, Scene("", "score/", _counts, starts_python=False), slowdown, taps, others)
    one, many = map(median, times.values())
    yield Row(
        f"A tap on the score pad with {MANY_GAMES} saved games, median",
        f"{many / one:.2f} times: {many:.0f} ms to {one:.0f} ms with one",
        f"{MOST_GROWTH} times or less",
        many <= MOST_GROWTH * one,
    )


def _steadiness() -> Row:
    """Measure how steady the machine is. A shared one has slow spells of its own, and the throttle multiplies them."""
    cuts = quantiles(_job_times, n=20)
    spread = f"{cuts[9]:.1f} ms, and {cuts[-1] / cuts[0]:.1f} times as long at the 95th percentile as at the 5th"
    return Row("The fixed job on this machine", spread)


@cache
def devtools(page: Page) -> CDPSession:
    return page.context.new_cdp_session(page)


def _timed(button: Locator, result: str, *, needs_engine: bool = True, counts: bool = True) -> float:
    """Tap, and return the milliseconds to its result. If the button moves from under the finger, aim again."""
    page, touch = button.page, partial(devtools(button.page).send, "Input.dispatchTouchEvent")
    for _ in range(MOST_AIMS):
        # A locator's own tap, or a poll for the time, would run Playwright's scripts on the slowed thread meanwhile.
        x, y = button.evaluate("(button, wanted) => probes.aim(button, ...wanted)", [result, needs_engine, counts])
        with page.expect_console_message(lambda message: message.type == "debug", timeout=LOST_TAP_MS) as report:
            touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            time.sleep(FINGER_DOWN_SECONDS)
            touch({"type": "touchEnd", "touchPoints": []})
        if report.value.text != "astray":
            return float(report.value.text)
        print(f"A tap missed {button}, and is aimed again.", file=sys.stderr)
    raise RuntimeError(f"{MOST_AIMS} taps in a row missed {button}.")


def _command(page: Page, name: str) -> Locator:
    return page.locator(f"[data-do={name}]:visible").first


def _tabs(page: Page) -> Iterator[float]:
    strips = page.locator(".tabs").all()
    for n, strip in enumerate(cycle(strips[:: len(strips) // 4]), 1):
        tabs = strip.locator("[data-tab]")
        page.wait_for_timeout(1000)  # a reader reads the rule
        # Rules that are still catching up would move the tab from under the finger.
        page.wait_for_function("!document.querySelector('[data-held]')")
        yield _timed(tabs.nth(n % tabs.count()), "#content", needs_engine=False)


def _steps(page: Page) -> Iterator[float]:
    for name in cycle(("next", "next", "back", "back")):
        yield _timed(_command(page, name), ".current .board", needs_engine=False)


def _turns(page: Page) -> Iterator[float]:
    while True:
        is_last = _command(page, "next").text_content() != "Next"
        yield _timed(_command(page, "restart" if is_last else "next"), ".stage", needs_engine=False)


def _lesson_moves(page: Page) -> Iterator[float]:
    while True:
        _timed(page.locator(".current button.card[data-card=KD]"), ".current .chosen-cards", counts=False)
        yield _timed(page.locator(".current .dock [data-action=meld]"), ".current .board")
        yield _timed(_command(page, "undo"), ".current .board")


def _counts(page: Page) -> Iterator[float]:
    """Time each tap of a round on the pad's keys: Went out, its first box, the digits, Next and Finish."""
    side = ["2", "3", "4", "0", "5", "next", "1", "5", "side"]
    while True:
        if page.locator("#outcome").is_visible():
            _timed(_command(page, "again"), "#game", needs_engine=False, counts=False)
        yield _timed(page.locator("[data-out='0']"), "#entry", needs_engine=False)
        yield _timed(page.locator("[data-key$='team1.clean_books']"), "#entry", needs_engine=False)
        for key in side * 2:
            yield _timed(page.locator(f"[data-press='{key}']"), "#game", needs_engine=False)


def _choices(page: Page) -> Iterator[float]:
    """Time the choosing of cards, up to the showing of their running total."""
    _next_turn(page)
    _timed(page.locator("#game .dock [data-action=draw]"), "#game .board")
    for card in cycle(page.locator("#game button.card").all()):
        yield _timed(card, "#game .chosen-cards")


def _practice_moves(page: Page) -> Iterator[float]:
    """Tap out the moves that the coach would make, and take the next deal when a round ends."""
    for seed in count(FIRST_DEAL + 1):
        while game := _next_turn(page):
            move = read_move(text := ask("hint", game)["move"], table_of(game).now)
            action, cards = text.partition(" ")[0], cards_of(move)
            if "board" not in ask("act", game, action=action, cards=cards, isCoached=True):
                # Wilds for several melds need more taps than that.
                _timed(_command(page, "hint"), "#game .say", counts=False)
                yield _timed(page.get_by_role("button", name="Do it for me"), "#game .board")
                continue
            for card in cards:
                unchosen = page.locator(f"#game button.card[data-card='{card}'][aria-pressed=false]")
                _timed(unchosen.first, "#game .chosen-cards", counts=False)
            yield _timed(page.locator(f"#game .dock [data-action={action}]"), "#game .board")
        page.evaluate("seed => { location.hash = `deal=1.${seed}.4.1.end`; }", seed)
        page.get_by_role("button", name="Play the deal").click()
        page.locator("#game").wait_for()


def _next_turn(page: Page) -> Any:
    """Return the game once the reader is to move, or None once the round is over."""
    controls = page.locator("#game .dock :is(.playing, .waiting, .asked, .counting):visible")
    # In one step, because the others' turn may end at any moment.
    hurry = "set => (set.querySelector('[data-do=skip], [data-do=no]')?.click(), set.className)"
    while (shown := controls.evaluate(hurry)) != "playing":
        if shown == "counting":
            return None
    return json.loads(page.evaluate("localStorage.getItem('handfoot:practice')"))
