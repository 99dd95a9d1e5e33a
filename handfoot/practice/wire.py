"""The practice table's requests and replies."""

from typing import Literal, NotRequired, TypedDict, final

from handfoot.coach.wire import Taps
from handfoot.houses.wire import GameHouse, HouseRequest
from handfoot.views.html import Html


class PracticeGame(TypedDict):
    house: GameHouse
    seed: int
    seats: int
    round: int
    scores: list[int]  # each team's total before this round; empty in the first
    level: str
    isWholeGame: bool
    moves: list[str]


class DealHouseRequest(HouseRequest, total=False):
    link: str | None
    edition: int


class GameRequest(TypedDict):
    game: PracticeGame


class GameCardsRequest(GameRequest):
    cards: list[str]


@final
class GameTapsRequest(GameRequest, Taps):
    isCoached: bool


class GameMoveRequest(GameRequest):
    move: str


class WatchRequest(TypedDict):
    text: str


class Frame(TypedDict):
    say: Html
    board: Html


class TableReply(Frame):
    moves: tuple[str, ...]
    turn: Literal["yours", "others", "asked", "over"]
    mayUndo: bool
    mayAsk: bool
    mayTake: bool


class Objection(TypedDict):
    """The reply to a move that is not played. The table stays as it was."""

    say: Html
    doubted: NotRequired[str]  # a move that the coach has stopped


class HintReply(Frame):
    move: str


class Ending(TypedDict):
    frames: list[Frame]
    totals: tuple[int, ...]
    goesOn: bool


class SharedRound(TypedDict):
    record: str
    houseLink: str  # "house=…", unless the house is a built-in one
    edition: int
