"""How long the referee takes over a big hand."""

import random
from collections.abc import Iterator
from itertools import cycle, islice, product
from typing import Any

from playwright.sync_api import Browser

from bench.report import Row, latency
from bench.site.host import Host
from bench.site.pages import READY, new_visitor, seconds_to
from handfoot.engine.cards import RANK
from handfoot.houses import main_houses
from handfoot.views.keypad import kind_of

HAND = 30
MOST_MS = 200
_ALL_TOLD = {"round": 2, "score": 0, "melds": 0, "keeps": 1, "pile-7": 7, "moving": 1}
_READY_TO_GO_OUT = {"clean": 3, "dirty": 3, "wild": 0, "partner": 3, "own-foot": 1}
_TIMED = """async (request) => {
  const { ask } = await import(new URL("../assets/js/python/client.js", location.href));
  const started = performance.now();
  const html = await ask({ op: "referee-verdict", ...request });
  if (!html.includes("ruling")) throw new Error(`No verdict: ${html}`);
  return performance.now() - started;
}"""


def rows(browser: Browser, host: Host, quick: bool) -> Iterator[Row]:
    with new_visitor(browser, offline_cache=False) as page:
        page.goto(host.url + "referee/")
        seconds_to(page, READY)
        times = [page.evaluate(_TIMED, request) for request in islice(_requests(), 36 if quick else 216)]
    yield latency(f"A verdict on a {HAND}-card hand", times, MOST_MS)


def _requests() -> Iterator[dict[str, Any]]:
    """Yield random hands. They hold no 3s, and a pair for the top card, since either would allow a quick No."""
    chance = random.Random(0)
    for opened, question, house in cycle(product((0, 1), ("lay", "pile", "out"), main_houses())):
        cards = [kind_of(card) for card in house.rules.all_cards(4) if RANK[card] != "3"]
        hand = chance.sample(cards, HAND)
        top = max(hand, key=hand.count)
        facts = _ALL_TOLD | _READY_TO_GO_OUT | {"opened": opened}
        yield {"house": house.id, "question": question, "top": [top], "hand": hand, "melds": [], "facts": facts}
