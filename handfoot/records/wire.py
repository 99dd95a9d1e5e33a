"""The shapes of a record's results as JSON."""

from typing import TypedDict


class LineReport(TypedDict):
    label: str
    points: int
    rule: str


class TeamScore(TypedDict):
    total: int
    lines: list[LineReport]


class ScoreReport(TypedDict):
    teams: list[TeamScore]


class TeamReport(TeamScore):
    melds: list[list[str]]
    red_threes: int


class RefusalReport(TypedDict):
    move: int
    rule: str
    message: str


class ReplayReport(TypedDict):
    refused: RefusalReport | None
    round_over: bool
    to_move: int | None
    players: list[dict[str, list[str]]]  # each one's cards, by stack
    teams: list[TeamReport]
    pile: list[str]
    stock_size: int
