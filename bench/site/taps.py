"""From a tap to its painted result, on a slowed CPU."""

from collections.abc import Callable, Iterator
from itertools import count, islice

from playwright.sync_api import Browser, Locator, Page

from bench.report import Row, latency
from bench.site.host import Host
from bench.site.pages import LESSON, READY, new_visitor, seconds_to, wait_for_offline_cache

SLOWDOWN = 4
MOST_MS = 100
FIRST_DEAL = 7

# Chromium slows only the page's own thread. So the worker holds each answer until it has taken as much longer.
_SLOW_THE_WORKER = """(slowdown) => {
  const [answer, post] = [self.onmessage, self.postMessage.bind(self)];
  let started;
  self.onmessage = (event) => { started = performance.now(); answer(event); };
  self.postMessage = (message) => {
    const due = started + slowdown * (performance.now() - started);
    while (performance.now() < due);
    post(message);
  };
}"""


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    scenes: list[tuple[str, str, Callable[[Page], Iterator[float]]]] = [
        ("a lesson step", LESSON, _steps),
        ("a lesson move", f"{LESSON}#try-close-clean", _lesson_moves),
        ("the score pad", "score/", _counts),
        ("a practice move", f"practice/#deal=1.{FIRST_DEAL}.4.1.end", _practice_moves),
    ]
    with new_visitor(browser) as page:
        page.goto(host.url + LESSON)
        wait_for_offline_cache(page)
        devtools = page.context.new_cdp_session(page)
        for name, address, taps in scenes:
            page.goto("about:blank")
            page.goto(host.url + address)
            seconds_to(page, READY)
            page.workers[-1].evaluate(_SLOW_THE_WORKER, SLOWDOWN)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.wait_for_timeout(1000)  # a reader looks before the first tap
            times = list(islice(taps(page), 10 if quick else 30))
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            yield latency(f"Tap to paint, CPU slowed {SLOWDOWN} times: {name}", times, MOST_MS)


def _timed(button: Locator, result: str, *, needs_engine: bool = True) -> float:
    button.page.evaluate("([result, needsEngine]) => probes.timeTap(result, needsEngine)", [result, needs_engine])
    button.tap()
    return float(button.page.wait_for_function("probes.tapped").json_value())


def _command(page: Page, name: str) -> Locator:
    return page.locator(f"[data-do={name}]:visible").first


def _steps(page: Page) -> Iterator[float]:
    while True:
        for name in ("next", "next", "back", "back"):
            yield _timed(_command(page, name), ".current .board", needs_engine=False)


def _lesson_moves(page: Page) -> Iterator[float]:
    while True:
        page.locator(".current button.card[data-card=KD]").tap()
        yield _timed(page.locator(".current .dock [data-action=meld]"), ".current .board")
        yield _timed(_command(page, "undo"), ".current .board")


def _counts(page: Page) -> Iterator[float]:
    while True:
        for field in ("clean_books", "dirty_books", "melded_10s", "melded_5s", "left_5s"):
            yield _timed(page.locator(f"[data-steps$='.{field}'][data-step='1']"), "#lines")


def _practice_moves(page: Page) -> Iterator[float]:
    """Plays as the hints say, and takes the next deal when a round ends."""
    for seed in count(FIRST_DEAL + 1):
        while (pressed := _press_onward(page)) != "result":
            if pressed == "hint":
                yield _timed(page.get_by_role("button", name="Play that"), "#game .board")
        page.evaluate("seed => { location.hash = `deal=1.${seed}.4.1.end`; }", seed)
        page.get_by_role("button", name="Play the deal").click()


def _press_onward(page: Page) -> str:
    button = page.locator(":is([data-do=hint], [data-do=skip], [data-do=no], [data-do=result]):visible").first
    # In one step, because the others' turn may end at any moment.
    return str(button.evaluate("button => (button.click(), button.dataset.do)"))
