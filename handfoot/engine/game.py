"""A whole game: its rounds, the running totals and the winner."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.deal import deal
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.moves import Move
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play


def leaders_of(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(team for team, total in enumerate(totals) if total == max(totals))


def winners_of(rules: Rules, totals: Sequence[int], rounds_played: int, extra_round: bool) -> tuple[int, ...]:
    """Return the teams that have won, or none while the game goes on. A race that is tied at the top goes on."""
    leaders = leaders_of(totals)
    if rules.target_score:
        is_won = rules.is_end_reached(totals, rounds_played) and len(leaders) == 1
        return leaders if is_won or rounds_played >= rules.last_round else ()
    usual_rounds = rounds_played - 1 if extra_round and rules.offers_extra_round else rounds_played
    return leaders if rules.is_end_reached(totals, usual_rounds) else ()


class Game(NamedTuple):
    round: Round
    extra_round: bool = False

    @property
    def totals(self) -> tuple[int, ...]:
        """Return each team's total over the finished rounds."""
        before = [team.score for team in self.round.teams]
        if not self.round.is_over:
            return tuple(before)
        return tuple(total + score.total for total, score in zip(before, score_round(self.round), strict=True))

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.round.is_over:
            return ()
        return winners_of(self.round.rules, self.totals, self.round.number, self.extra_round)

    def play(self, move: Move) -> "Game":
        return self._replace(round=play(self.round, move))

    def next_round(self) -> "Game":
        last = self.round
        if not last.is_over:
            raise Refusal("round-end", code="round-not-over")
        if self.winners:
            raise Refusal("game-end", code="game-over", number=last.number)
        return self._replace(round=deal(last.rules, len(last.players), self.totals, last.number + 1, last.seed))


def team_count(rules: Rules, seats: int, wanted: int | None = None) -> int:
    allowed = rules.team_counts(seats)
    if wanted is not None and wanted not in allowed:
        raise ImpossibleError.of("no-such-teams", seats=seats, teams=wanted, allowed=allowed)
    return wanted or allowed[0]


def new_game(
    rules: Rules, *, players: int = USUAL_SEATS, teams: int | None = None, seed: int = 0, extra_round: bool = False
) -> Game:
    """Deal round 1. Ask for as many teams as players to play without partners."""
    return Game(deal(rules, players, [0] * team_count(rules, players, teams), 1, seed), extra_round)
