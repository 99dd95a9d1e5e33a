"""The results of a record as JSON. These fields are public."""

from collections.abc import Sequence

from handfoot.engine.cards import RED_THREES, count_in
from handfoot.engine.scoring import Score, score_round
from handfoot.records.record import Replay
from handfoot.records.wire import LineReport, ReplayReport, ScoreReport, TeamScore


def score_json(scores: Sequence[Score]) -> ScoreReport:
    return {"teams": [_score(score) for score in scores]}


def replay_json(replay: Replay) -> ReplayReport:
    state, refusal = replay.end, replay.refusal
    scores = score_round(state) if state.is_over else [Score(())] * len(state.teams)
    return {
        "refused": {"move": len(replay.moves), "rule": refusal.rule, "message": refusal.message} if refusal else None,
        "round_over": state.is_over,
        "to_move": None if state.is_over else state.to_move + 1,
        "players": [
            {"hand": list(player.hand), "knee": list(player.knee), "foot": list(player.foot)}
            for player in state.players
        ],
        "teams": [
            {
                **_score(score),
                "melds": [list(meld.cards) for meld in team.melds],
                "red_threes": count_in(team.laid_threes, RED_THREES),
            }
            for team, score in zip(state.teams, scores, strict=True)
        ],
        "pile": list(state.pile),
        "stock_size": len(state.stock),
    }


def _score(score: Score) -> TeamScore:
    lines: list[LineReport] = [{"label": line.label, "points": line.points, "rule": line.rule} for line in score.lines]
    return {"total": score.total, "lines": lines}
