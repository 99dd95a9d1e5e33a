"""What one seat can see of a round."""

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
    """No other hand, no foot, no stock, no buried discard, and no seed to work them out from."""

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

    @property
    def team(self) -> Team:
        return self.teams[self.seat % len(self.teams)]


def view_from(state: Round, seat: int) -> View:
    return View(
        state.rules,
        state.number,
        seat,
        state.players[seat].hand,
        tuple(
            SeatCounts(len(player.hand), len(player.foot), player.has_played_foot, len(player.knee))
            for player in state.players
        ),
        state.teams,
        len(state.stock),
        len(state.pile),
        state.pile[0] if state.pile else None,
        state.to_move,
        state.phase,
        state.reshuffles,
        state.idle_turns,
        state.out,
        state.permission,
    )
