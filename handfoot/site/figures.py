"""How the houses play: charts of the computer's self-play. `make figures` plays the rounds again."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from handfoot.coach.selfplay import rounds_played, summary
from handfoot.engine.rules import USUAL_SEATS
from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.views.html import Html, join, tag
from handfoot.wording.words import points

DATA = Path(__file__).with_name("figures.json")
ROUNDS = 2000
# So few are also kept, for a quick test that the figures are those of today's players.
SAMPLE_ROUNDS = 10

Figures = dict[str, Any]


def measure(house: House, rounds: int) -> Figures:
    return summary(islice(rounds_played(house.rules, USUAL_SEATS, 0), rounds))


def _chart(
    about: str, span: Callable[[Figures], tuple[float, float]], words: Callable[[Figures], str], full: float = 0
) -> Html:
    data = json.loads(DATA.read_text(encoding="utf-8"))
    widest = full or max(span(each["figures"])[1] for each in data.values()) or 1

    def row(house: House) -> Html:
        low, high = span(figures := data[house.id]["figures"])
        bar = tag("span", style=f"margin-left: {max(low, 0) / widest:.1%}; width: {(high - max(low, 0)) / widest:.1%}")
        return tag(
            "tr",
            tag("th", house.name, scope="row"),
            tag("td", tag("span.bar", bar), words(figures)),
            data_column=house.id,
        )

    caption = tag("caption", f"Computer play: {ROUNDS:,} rounds under each set of rules, with four players.")
    return join(tag("p", about), tag("table.bars", caption, tag("tbody", map(row, main_houses()))))


def _share_chart(about: str, key: str) -> Html:
    """Return a chart in which a full bar is every round, so that a rare event looks rare."""
    return _chart(about, lambda f: (0, f[key] / f["rounds"]), lambda f: f"{f[key] / f['rounds']:.1%} of rounds", full=1)


def charts() -> Iterator[tuple[str, str, Html]]:
    yield (
        "How long a round is",
        "turns",
        _chart(
            "Turns in an average round, counting every player’s turn.",
            lambda f: (0, f["turns"] / f["rounds"]),
            lambda f: f"{f['turns'] / f['rounds']:.0f} turns",
        ),
    )
    yield (
        "What a team scores",
        "scores",
        _chart(
            "One team’s score for one round. Half of all scores fall within the bar.",
            lambda f: (f["score_low"], f["score_high"]),
            lambda f: f"{points(f['score_low'])} to {points(f['score_high'])}, typically {points(f['score_median'])}",
        ),
    )
    yield (
        "How often the pile is picked up",
        "takes",
        _chart(
            "Times in an average round.",
            lambda f: (0, f["takes"] / f["rounds"]),
            lambda f: f"{f['takes'] / f['rounds']:.1f} times",
        ),
    )
    yield (
        "How often the draw pile runs out",
        "stock",
        _share_chart("Rounds where the discards had to be reshuffled.", "reshuffled"),
    )
    yield (
        "How often nobody goes out",
        "unfinished",
        _share_chart("Rounds that ended because the cards ran out.", "stock_ran_out"),
    )


if __name__ == "__main__":
    measured = {
        house.id: {"figures": measure(house, ROUNDS), "sample": measure(house, SAMPLE_ROUNDS)}
        for house in main_houses()
    }
    DATA.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")
