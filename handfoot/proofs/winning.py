"""Proofs of how rounds add up to a game."""

from bisect import bisect

from handfoot.engine.game import Game, winners_of
from handfoot.engine.scoring import score_round
from handfoot.engine.turn import play
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial, first
from handfoot.subjects.statement import claim


@finds
def totals_carry(t: Trial) -> Found:
    end = t.position(score=-(10**6), phase="over")
    totals = [team.score + score.total for team, score in zip(end.teams, score_round(end), strict=True)]
    game = Game(end, True)
    if game.winners:
        return list(game.totals) == totals
    following = game.next_round().round
    return [team.score for team in following.teams] == totals and not any(team.melds for team in following.teams)


@finds
def game_length(t: Trial) -> Found:
    if t.is_a_race:
        totals = range(10**6)
        return claim(
            "race", total=bisect(totals, False, key=lambda total: bool(winners_of(t.rules, (total, -1), 1, False)))
        )
    count = first(lambda rounds: t.is_over_after(rounds, with_extra=False))
    return claim({count: "fixed", count + 1: "with_optional"}[len(t.rounds)], count=count)


@finds
def out_is_not_winning(t: Trial) -> Found:
    end = play(*t.at_the_end(t.ways[0], number=t.rounds[-1]))._replace(phase="over")
    behind = end._replace(
        teams=(end.teams[0], *(team._replace(score=10**6 * n) for n, team in enumerate(end.teams[1:], 1)))
    )
    return Game(behind).winners == (t.teams - 1,)


@finds
def tie(t: Trial) -> Found:
    return {(): "play_on", (0, 1): "shared"}.get(winners_of(t.rules, (10**6, 10**6), t.rounds[-1], True))
