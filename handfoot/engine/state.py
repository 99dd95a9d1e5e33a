"""A round at one moment. Nothing here changes: a move makes a new Round."""

from typing import Any, Literal, NamedTuple

from handfoot.engine.cards import WILDS, Card, Cards
from handfoot.engine.melds import Meld
from handfoot.engine.rules import Rules

Phase = Literal["draw", "play", "over"]
Way = Literal["meld", "discard"]


class Player(NamedTuple):
    hand: Cards  # what the player holds now, which is the foot once that is picked up
    foot: Cards  # still face down
    has_played_foot: bool = False
    knee: Cards = ()  # a third stack, picked up before the foot


class Team(NamedTuple):
    melds: tuple[Meld, ...] = ()
    score: int = 0  # before this round
    laid_threes: Cards = ()
    exact_cuts: int = 0
    own_lines: tuple[tuple[str, int], ...] = ()  # how often each named line came up, which only the table can say
    opened_first: bool = False  # marked only where that scores
    unopened: tuple[int, ...] = ()  # seats that have yet to open though a partner has, where each player must


class GoingOut(NamedTuple):
    seat: int
    way: Way


class Round(NamedTuple):
    """A round at one moment. Seats and teams count from 0. The stock and the pile are listed top first."""

    rules: Rules
    number: int
    seed: int
    players: tuple[Player, ...]
    teams: tuple[Team, ...]
    stock: Cards
    pile: Cards
    to_move: int = 0
    phase: Phase = "draw"
    reshuffles: int = 0
    idle_turns: int = 0  # turns in a row with no draw and no meld
    out: GoingOut | None = None
    permission: bool | None = None  # the partner's answer this turn, if asked

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def player(self) -> Player:
        return self.players[self.to_move]

    @property
    def team(self) -> Team:
        return self.teams[self.to_move % len(self.teams)]

    @property
    def top(self) -> Card | None:
        return self.pile[0] if self.pile else None

    @property
    def pile_size(self) -> int:
        return len(self.pile)

    @property
    def is_frozen(self) -> bool:
        """Return whether a wild lies under the top discard, in a house where that matters."""
        return bool(self.rules.freeze) and not WILDS.isdisjoint(self.pile[1:])

    @property
    def has_opened(self) -> bool:
        """Return whether the player to move may meld without a minimum."""
        team = self.team
        return bool(team.melds) and self.to_move not in team.unopened

    def needed_to_open(self, team: Team) -> int:
        """Return the points that the team's next lay must reach: 0 once it has opened, and so has a mover who must."""
        is_open = team.melds and self.to_move not in team.unopened
        return 0 if is_open else self.rules.opening_minimum(self.number, team.score)

    def team_of(self, seat: int) -> int:
        return seat % len(self.teams)

    def seats_of(self, team: int) -> range:
        return range(team, len(self.players), len(self.teams))

    def with_player(self, player: Player, **changes: Any) -> "Round":
        return self._replace(players=self.players_with(player), **changes)

    def with_hand(self, hand: Cards, **changes: Any) -> "Round":
        return self.with_player(self.player._replace(hand=hand), **changes)

    def after_play(self, hand: Cards, teams: tuple[Team, ...], stock: Cards) -> "Round":
        """Return the round after a draw or a meld. It is written out because `_replace` takes twice as long."""
        rules, number, seed, players, _, _, pile, seat, _, reshuffles, _, out, permission = self
        mover = players[seat]
        players = self.players_with(Player(hand, mover.foot, mover.has_played_foot, mover.knee))
        return Round(rules, number, seed, players, teams, stock, pile, seat, "play", reshuffles, 0, out, permission)

    def players_with(self, player: Player) -> tuple[Player, ...]:
        """Return the players, with this one in place of the mover."""
        players = list(self.players)
        players[self.to_move] = player
        return tuple(players)

    def teams_with(self, team: Team) -> tuple[Team, ...]:
        """Return the teams, with this one in place of the mover's."""
        teams = list(self.teams)
        teams[self.to_move % len(teams)] = team
        return tuple(teams)
