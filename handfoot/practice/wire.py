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


class RetryRequest(GameRequest):
    """A game that has been wound back to a decision of the review, and played on from there."""

    at: int
    played: list[str]  # the first time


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
    totals: Html  # empty unless it is a whole game


class Objection(TypedDict):
    """The reply to a move that is not played. The table stays as it was."""

    say: Html
    doubted: NotRequired[str]  # a move that the coach has stopped


class HintReply(Frame):
    move: str


class Moment(TypedDict):
    title: str
    isFault: bool
    at: int  # how many moves came before it
    played: tuple[str, ...]
    frames: list[Frame]  # what the reader did, then what the coach would do
    prompt: Html


class Ending(TypedDict):
    frames: list[Frame]
    moments: list[Moment]
    totals: tuple[int, ...]
    goesOn: bool


class SharedRound(TypedDict):
    record: str
    houseLink: str  # "house=…", unless the house is a built-in one
    edition: int
