"""A saved game as the engine scores it, for the referee. The page's own adding up is tested against this."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from handfoot.engine.game import leaders_of, winners_of
from handfoot.engine.rules import FEWEST_SEATS, MOST_ROUNDS, MOST_SEATS, USUAL_SEATS, Rules
from handfoot.engine.scoring import Score, score_tally
from handfoot.pad.entry import Entry, read_entry

_TEAM_KEY = re.compile(r"round([1-9][0-9]?)\.team([1-8])\.(\w+)")


class RoundSheet(NamedTuple):
    number: int
    entries: tuple[Entry, ...]
    scores: tuple[Score | None, ...]  # None for a team whose entry cannot be read
    before: tuple[int, ...]  # each team's total
    is_done: bool

    @property
    def after(self) -> tuple[int, ...]:
        return tuple(
            total + (score.total if score else 0) for total, score in zip(self.before, self.scores, strict=True)
        )


class Sheet(NamedTuple):
    names: tuple[str, ...]
    rounds: tuple[RoundSheet, ...]  # those that are done, then the one in play unless the game is over
    winners: tuple[int, ...]

    @property
    def done(self) -> tuple[RoundSheet, ...]:
        return tuple(each for each in self.rounds if each.is_done)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.done[-1].after if self.done else (0,) * len(self.names)

    @property
    def is_readable(self) -> bool:
        return all(None not in each.scores for each in self.done)


def _size(text: str | None, default: int) -> int:
    return next((size for size in range(FEWEST_SEATS, MOST_SEATS + 1) if str(size) == text), default)


def _names(typed: Mapping[str, str]) -> tuple[str, ...]:
    usual_teams, usual_players = _size(typed.get("usual_teams"), 2), _size(typed.get("usual_players"), USUAL_SEATS)
    teams = _size(typed.get("teams"), usual_teams)
    is_two_teams = teams == 2 and usual_teams != usual_players
    usual = ["We", "They"] if is_two_teams else [f"Player {n + 1}" for n in range(teams)]
    return tuple(typed.get(f"team{n + 1}.name", "").strip() or usual[n] for n in range(teams))


def read_sheet(typed: Mapping[str, str], rules: Rules) -> Sheet:
    names = _names(typed)
    fields: dict[tuple[int, int], dict[str, str]] = {}
    for key, text in typed.items():
        if match := _TEAM_KEY.fullmatch(key):
            fields.setdefault((int(match[1]), int(match[2]) - 1), {})[match[3]] = text

    totals = (0,) * len(names)
    rounds: list[RoundSheet] = []
    winners: tuple[int, ...] = ()
    for number in range(1, MOST_ROUNDS + 1):
        is_done = bool(typed.get(f"round{number}.done"))
        # A correction may end a race sooner, but rounds that were played stay on the sheet.
        if winners and not is_done:
            break
        entries = tuple(read_entry(fields.get((number, n), {}), rules, is_finished=is_done) for n in range(len(names)))
        scores = tuple(None if entry.errors else score_tally(entry.tally, rules, number) for entry in entries)
        rounds.append(RoundSheet(number, entries, scores, totals, is_done))
        if not is_done:
            break
        totals = rounds[-1].after
        is_ended = typed.get("ended_after") == str(number)
        winners = leaders_of(totals) if is_ended else winners_of(rules, totals, number, bool(typed.get("extra_round")))
    sheet = Sheet(names, tuple(rounds), winners)
    return sheet if sheet.is_readable else sheet._replace(winners=())
