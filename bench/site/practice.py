"""The computer player in the browser: how long it thinks, and whether its memory grows."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Route

from bench import limits
from bench.report import Row, latency
from bench.site.host import Host
from bench.site.pages import new_visitor
from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Discard, Draw
from handfoot.houses import MAIN_IDS
from handfoot.practice import live
from handfoot.practice.table import Table, table_of
from tests.support.bad_records import PAST_A_LIMIT

MOST_MS = 50
BIG_HAND = 40
GAMES = 20
MOST_GROWTH = 0.02

Game = dict[str, Any]

# Put before the worker's own code. WebAssembly's memory grows in large steps, so this reads how much of it is in use.
_HEAP_PROBE = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    if (made.exports?.sbrk) self.heapBytes = () => made.exports.sbrk(0);
    return made;
  };
}
"""


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    with new_visitor(browser, offline_cache=False) as page:
        page.route("**/python/worker.js", _with_heap_probe)
        page.goto(host.url + "practice/")
        page.add_script_tag(path=Path(__file__).with_name("driver.js"), type="module")
        page.wait_for_function("window.driver")
        heaps = []
        for seed in range(len(MAIN_IDS) + 1 if quick else GAMES):
            page.evaluate("game => driver.playRound(game)", _game(seed))
            heaps.append(page.workers[0].evaluate("heapBytes()"))
        usual = page.evaluate("driver.takeTimes()")
        for op, game in _big_hands(6 if quick else 30):
            page.evaluate("([op, game]) => driver.askAbout(op, game)", [op, game])
        big = page.evaluate("driver.takeTimes()")
        refusals = [
            page.evaluate("request => driver.refusal(request)", {"op": op, "record": text})
            for op, text, _ in PAST_A_LIMIT
        ]
        yield limits.row("in the browser", max(refusals) / 1000, page.workers[0].evaluate("heapBytes()") / 1e6)
    for times, note in ((usual, ""), (big, f", {BIG_HAND}-card hand")):
        yield latency(f"A computer turn{note}", times["others"], MOST_MS)
        yield latency(f"A hint{note}", times["hint"], MOST_MS)
    # Each house is read once, so the heap is judged from when all have been played.
    settled = len(MAIN_IDS)
    yield Row(
        f"Python’s heap over {len(heaps)} one-round games",
        ", ".join(f"{heaps[n - 1] / 1e6:.1f} MB after game {n}" for n in (1, settled, len(heaps))),
        f"flat: within {MOST_GROWTH:.0%} from game {settled}",
        heaps[-1] <= heaps[settled - 1] * (1 + MOST_GROWTH),
    )


def _with_heap_probe(route: Route) -> None:
    response = route.fetch()
    route.fulfill(body=_HEAP_PROBE + response.text(), content_type="text/javascript")


def _game(seed: int) -> Game:
    house = live.house({"house": MAIN_IDS[seed % len(MAIN_IDS)]})
    return {"house": house, "seed": seed, "seats": 4, "round": 1, "scores": [], "level": "strong", "moves": []}


def _big_hands(deals: int) -> Iterator[tuple[str, Game]]:
    """Make requests about positions in which the players have only drawn and discarded, so their hands are big."""
    for seed in range(deals):
        game = _game(seed)
        game["seats"] = min(table_of(game).house.rules.table_sizes)
        table, wanted = table_of(game), {(0, "play"): "hint", (1, "draw"): "others"}
        while wanted and not table.now.is_over:
            state = table.now
            if len(state.player.hand) >= BIG_HAND and (op := wanted.pop((state.to_move, state.phase), None)):
                yield op, game | {"moves": list(table.texts)}
            table = _hoard(table)


def _hoard(table: Table) -> Table:
    for card in table.now.player.hand if table.now.phase != "draw" else ():
        with suppress(Refusal):
            return table.after(Discard(card))
    return table.after(Draw())
