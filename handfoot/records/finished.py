"""Reading a finished round from a record's teams."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.cards import Cards
from handfoot.engine.errors import ImpossibleError, UnreadableError
from handfoot.engine.going_out import books_missing
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Score, Tally, score_tally, tally_of
from handfoot.engine.state import Team, Way
from handfoot.files.tables import tables_at
from handfoot.files.toml import Table, quoted
from handfoot.records.position import NamedCards, check_one_opened_first, padded, round_number, seating
from handfoot.wording.words import books_phrase

_WAYS: dict[str, Way | None] = {"meld": "meld", "discard": "discard", "": None}


class Finished(NamedTuple):
    """One team at the end of a round."""

    team: Team
    left: Cards
    out: Way | None

    def tally(self, rules: Rules) -> Tally:
        return tally_of(self.team, self.left, self.out, rules)

    def score(self, rules: Rules, round_number: int) -> Score:
        return score_tally(self.tally(rules), rules, round_number)


def build_finished(table: Table, rules: Rules) -> tuple[Finished, ...]:
    if not tables_at(table, "teams"):
        raise UnreadableError("There’s nothing to score. Give each team's melds and cards left under [[teams]].")
    seats, sides = seating(table, rules)
    teams = padded(tables_at(table, "teams"), sides)
    named = NamedCards(rules)
    for n, team in enumerate(teams, 1):
        named.read_team(n, team)
        named.read(f"team {n}, left", team.get("left", ""), is_left=True)
    named.take_from_decks(seats)
    finished = tuple(
        Finished(named.team(n, team, seats // sides), named.at[f"team {n}, left"], _way(n, team.get("out", "")))
        for n, team in enumerate(teams, 1)
    )
    check_one_opened_first(each.team for each in finished)
    _check_going_out(finished, round_number(table, rules), rules, alone="seats" in table and seats == sides)
    return finished


def _way(number: int, written: object) -> Way | None:
    if written is False:
        return None
    if not isinstance(written, str) or written.strip().lower() not in _WAYS:
        raise UnreadableError(f'team {number}: out must be "meld" or "discard", not {quoted(written)}.')
    return _WAYS[written.strip().lower()]


def _check_going_out(teams: Sequence[Finished], number: int, rules: Rules, *, alone: bool) -> None:
    gone_out = [n for n, team in enumerate(teams) if team.out]
    if len(gone_out) > 1:
        raise ImpossibleError("Only one team goes out in a round. Mark only the one that earned the bonus.")
    for n in gone_out:
        if any(missing := books_missing(teams[n].tally(rules).books, number, rules)):
            raise ImpossibleError(f"Team {n + 1} can’t have gone out: it needs {books_phrase(missing, 'more ')}.")
        if alone and teams[n].left:
            raise ImpossibleError(f"Team {n + 1} is one player, and a player who has gone out has no cards left.")
        if teams[n].out not in rules.ways_out:
            must_be = "discarded" if teams[n].out == "meld" else "melded"
            raise ImpossibleError(f"Team {n + 1} can’t have gone out that way: the last card must be {must_be}.")
