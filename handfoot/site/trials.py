"""What each habit is worth, from paired self-play. `make strategy` plays the rounds again."""

import json
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, Literal, NamedTuple

from handfoot.coach.player import choose_moves
from handfoot.coach.selfplay import Player, play_round, rounds_played
from handfoot.coach.style import Style, style_for
from handfoot.engine.deal import deal
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.houses import MAIN_IDS, built_in

DATA = Path(__file__).with_name("trials.json")
DEALS = 1500
# So few are also kept, for a quick test that the figures are those of today's player.
SAMPLE_DEALS = 3
# A habit that has changed nothing in this many deals has no place under the rules.
IDLE_DEALS = 200
# The coach's habits were chosen on other deals than these.
_FIRST_SEED = 100_000
_NORMAL_95 = 1.96

Verdict = Literal["helps", "hurts", "close", "moot"]


class Result(NamedTuple):
    worth: int  # points a round by which a team with the habit beats one without
    low: int  # of the 95% interval
    high: int
    deals: int
    changed: int  # deals that went differently when the sides were swapped

    @property
    def verdict(self) -> Verdict:
        if not self.changed:
            return "moot"
        return "helps" if self.low > 0 else "hurts" if self.high < 0 else "close"


def deals_for(rules: Rules, count: int) -> list[Round]:
    """Return the deals of the coach's own games, so that rounds and scores come up as often as they do in play."""
    ends = (played.end for played in islice(rounds_played(rules, USUAL_SEATS, _FIRST_SEED), count))
    return [deal(rules, USUAL_SEATS, [team.score for team in end.teams], end.number, end.seed) for end in ends]


def paired_lead(start: Round, ours: Player, theirs: Player) -> float | None:
    """Return our average lead over the deal played from each side, or None if it went just the same both times."""
    first, second = (play_round(start, sides).end for sides in ([ours, theirs], [theirs, ours]))
    if not (first.is_over and second.is_over):
        raise RuntimeError(f"Round {start.number} of deal {start.seed} was not played to its end.")
    if first == second:
        return None
    (we, they), (they_again, we_again) = score_round(first), score_round(second)
    return (we.total - they.total + we_again.total - they_again.total) / 2


def result_of(leads: Sequence[float | None]) -> Result:
    """Return the mean lead and its interval. A deal's two rounds share their luck, so the deal is the sample."""
    values = [lead or 0 for lead in leads]
    mean, margin = fmean(values), _NORMAL_95 * stdev(values) / sqrt(len(values))
    return Result(round(mean), round(mean - margin), round(mean + margin), len(leads), len(leads) - leads.count(None))


def leads_of(habit: str, deals: Sequence[Round]) -> list[float | None]:
    """Return a lead for each deal. In all but this habit, both teams play as the coach does."""
    usual = style_for(deals[0].rules)
    has, lacks = (partial(choose_moves, style=usual._replace(**{habit: is_on})) for is_on in (True, False))
    leads: list[float | None] = []
    for start in deals:
        leads.append(paired_lead(start, has, lacks))
        if len(leads) == leads.count(None) == IDLE_DEALS:
            break
    return leads


def _trials(house_id: str) -> dict[str, Any]:
    rules = built_in(house_id).rules
    deals, trials = deals_for(rules, DEALS), {}
    for habit in Style._fields:
        leads = leads_of(habit, deals)
        is_used = getattr(style_for(rules), habit)
        trials[habit] = {**result_of(leads)._asdict(), "coach": is_used, "sample": leads[:SAMPLE_DEALS]}
    return trials


def kept() -> dict[str, Any]:
    """Return the trials as they are stored, by house and then by habit."""
    return dict(json.loads(DATA.read_text(encoding="utf-8")))


def results() -> dict[str, dict[str, Result]]:
    return {
        house: {habit: Result(*map(trial.get, Result._fields)) for habit, trial in trials.items()}
        for house, trials in kept().items()
    }


def main(house_ids: Sequence[str]) -> None:
    if unknown := [each for each in house_ids if each not in MAIN_IDS]:
        sys.exit(f"There is no house called {unknown[0]}. Choose from {', '.join(MAIN_IDS)}.")
    with ProcessPoolExecutor() as pool:
        for house_id, trials in zip(house_ids, pool.map(_trials, house_ids), strict=True):
            DATA.write_text(json.dumps(kept() | {house_id: trials}, indent=1) + "\n", encoding="utf-8")
            print(f"Measured {house_id}.", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or MAIN_IDS)
