"""What one seat can see of a round."""

from functools import cache
from typing import NamedTuple

from handfoot.engine.cards import Card, Cards
from handfoot.engine.rules import Rules
from handfoot.engine.state import GoingOut, Phase, Round, Team


class SeatCounts(NamedTuple):
    hand: int
    foot: int
    has_played_foot: bool
    knee: int


class View(NamedTuple):
    """What one player can see. It holds no other hand, foot, stock or buried discard, and no seed to work them out."""

    rules: Rules
    number: int
    seat: int
    hand: Cards
    seats: tuple[SeatCounts, ...]
    teams: tuple[Team, ...]
    stock_size: int
    pile_size: int
    top: Card | None
    to_move: int
    phase: Phase
    reshuffles: int
    idle_turns: int
    out: GoingOut | None
    permission: bool | None
    is_frozen: bool = False  # by a buried wild, which everyone saw thrown

    @property
    def team(self) -> Team:
        return self.teams[self.seat % len(self.teams)]

    @property
    def has_opened(self) -> bool:
        """Return whether this seat may meld without a minimum."""
        team = self.teams[self.seat % len(self.teams)]
        return bool(team.melds) and self.seat not in team.unopened

    @property
    def players(self) -> tuple[SeatCounts, ...]:
        return self.seats


# A check that needs no hidden card takes either, so that a player can ask what the engine itself asks.
Seen = Round | View


@cache
def _counts(hand: int, foot: int, has_played_foot: bool, knee: int) -> SeatCounts:
    return SeatCounts(hand, foot, has_played_foot, knee)


def view_from(state: Round, seat: int) -> View:
    rules, number, _, players, teams, stock, pile, to_move, phase, reshuffles, idle_turns, out, permission = state
    seats = tuple([_counts(len(each.hand), len(each.foot), each.has_played_foot, len(each.knee)) for each in players])
    return View(
        rules,
        number,
        seat,
        players[seat].hand,
        seats,
        teams,
        len(stock),
        len(pile),
        pile[0] if pile else None,
        to_move,
        phase,
        reshuffles,
        idle_turns,
        out,
        permission,
        state.is_frozen if rules.freeze else False,
    )
