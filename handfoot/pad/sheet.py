"""A game's score sheet, worked out from what was typed. docs/maintainers/saved-games.md lists the keys."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from handfoot.engine.game import winners_of
from handfoot.engine.rules import FEWEST_SEATS, MOST_ROUNDS, MOST_SEATS, SIX_SEATS, USUAL_SEATS, Rules
from handfoot.engine.scoring import Score, score_tally
from handfoot.pad.checks import round_warnings
from handfoot.pad.entry import Entry, read_entry
from handfoot.wording.words import points

_TEAM_KEY = re.compile(r"round([1-9][0-9]?)\.team([1-6])\.(\w+)")


class RoundSheet(NamedTuple):
    number: int
    entries: tuple[Entry, ...]
    scores: tuple[Score | None, ...]  # None for a team whose entry cannot be read
    before: tuple[int, ...]  # each team's total
    warnings: tuple[str, ...]
    is_done: bool

    @property
    def after(self) -> tuple[int, ...]:
        return tuple(
            total + (score.total if score else 0) for total, score in zip(self.before, self.scores, strict=True)
        )


class Sheet(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[RoundSheet, ...]  # those that are done, then the one in play unless the game is won
    winners: tuple[int, ...]
    plays_extra_round: bool

    @property
    def done(self) -> tuple[RoundSheet, ...]:
        return tuple(each for each in self.rounds if each.is_done)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.done[-1].after if self.done else (0,) * len(self.names)


def totals_in_figures(sheet: Sheet) -> list[str]:
    """Return each team's total as text, or "?" while any round of it cannot be read."""
    return [
        points(total) if all(each.scores[n] for each in sheet.done) else "?" for n, total in enumerate(sheet.totals)
    ]


def isolated(name: str) -> str:
    """Wrap a name for plain text, where a right-to-left script would reorder the figures beside it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def _size(text: str | None, default: int) -> int:
    return next((size for size in range(FEWEST_SEATS, MOST_SEATS + 1) if str(size) == text), default)


def _left_off(fields: Mapping[tuple[int, int], Mapping[str, str]], number: int, teams: int) -> Iterator[str]:
    for team in range(teams + 1, SIX_SEATS + 1):
        if any(text.strip() for key, text in fields.get((number, team), {}).items() if key != "mode"):
            yield f"Team {team} has a score, but you’re keeping only {teams} scores. See Names and players."


def read_sheet(typed: Mapping[str, str], rules: Rules) -> Sheet:
    usual_teams, usual_players = _size(typed.get("usual_teams"), 2), _size(typed.get("usual_players"), USUAL_SEATS)
    teams = min(_size(typed.get("teams"), usual_teams), SIX_SEATS)
    is_two_teams = teams == 2 and usual_teams != usual_players
    players = max(teams, _size(typed.get("players"), usual_players if is_two_teams or teams == usual_teams else teams))
    usual = ["We", "They"] if is_two_teams else [f"Player {n + 1}" for n in range(teams)]
    names = tuple(typed.get(f"team{n + 1}.name", "").strip() or usual[n] for n in range(teams))
    fields: dict[tuple[int, int], dict[str, str]] = {}
    for key, text in typed.items():
        if match := _TEAM_KEY.fullmatch(key):
            fields.setdefault((int(match[1]), int(match[2])), {})[match[3]] = text

    extra, totals = bool(typed.get("extra_round")), (0,) * teams
    rounds: list[RoundSheet] = []
    winners: tuple[int, ...] = ()
    for number in range(1, MOST_ROUNDS + 1):
        is_done = bool(typed.get(f"round{number}.done"))
        # A correction may end a race sooner, but rounds that were played stay on the sheet.
        if winners and not is_done:
            break
        entries = tuple(read_entry(fields.get((number, n + 1), {}), rules, is_finished=is_done) for n in range(teams))
        scores = tuple(None if entry.errors else score_tally(entry.tally, rules, number) for entry in entries)
        warnings = (
            *round_warnings(entries, tuple(map(isolated, names)), number, players, rules),
            *_left_off(fields, number, teams),
        )
        rounds.append(RoundSheet(number, entries, scores, totals, warnings, is_done))
        if not is_done:
            break
        totals = rounds[-1].after
        winners = winners_of(rules, totals, number, extra)
    is_readable = all(None not in each.scores for each in rounds)
    return Sheet(rules, names, tuple(rounds), winners if is_readable else (), extra)
