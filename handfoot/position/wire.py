"""The requests and replies of the page on which any table is set up."""

from typing import Literal, NotRequired, TypedDict

from handfoot.coach.wire import Taps
from handfoot.hands.onward import OnwardReply
from handfoot.houses.wire import GameHouse, HouseRequest
from handfoot.position.setup import Setup
from handfoot.practice.wire import PracticeGame
from handfoot.views.html import Html


class CourseOrigin(TypedDict):
    """A table in the course, and the moves that the reader has made on it."""

    kind: Literal["lesson", "lesson-move", "hand", "puzzle"]
    id: str
    part: str
    moves: list[str]


class PracticeOrigin(TypedDict):
    kind: Literal["practice"]
    game: PracticeGame


class RecordOrigin(TypedDict):
    kind: Literal["record"]
    text: str
    turns: int  # that have been played


class OriginRequest(HouseRequest):
    origin: CourseOrigin | PracticeOrigin | RecordOrigin


class PositionLinkRequest(TypedDict):
    code: str


class OpenedPosition(TypedDict):
    kept: GameHouse
    setup: Setup


class KeptHouseRequest(HouseRequest):
    kept: NotRequired[GameHouse]  # the position's own house. Without one, it follows the chosen house.


class TypedCardsRequest(KeptHouseRequest):
    text: str
    areMelds: bool


class SetupRequest(KeptHouseRequest):
    setup: Setup


class PositionRequest(SetupRequest):
    moves: list[str]  # every seat's, since the setup


class PositionShowRequest(PositionRequest, total=False):
    isUndo: bool


class PositionCardsRequest(PositionRequest):
    cards: list[str]


class PositionTapsRequest(PositionRequest, Taps):
    pass


class PositionMoveRequest(PositionRequest):
    move: str


class TableChoice(TypedDict):
    seating: tuple[int, int]
    label: str


class EditorLayout(TypedDict):
    """What the editor has to offer at this table, under this house."""

    seats: list[str]  # names
    teams: list[str]
    tables: list[TableChoice]
    hasKnee: bool
    eachOpens: bool
    scoresOpening: bool
    hasPile: bool
    laysThrees: bool
    mustAsk: bool


class EditorFault(TypedDict):
    say: Html
    zone: str
    isUnfinished: bool  # a meld that may only be waiting for its next card


class CheckedSetup(TypedDict):
    kept: GameHouse
    isChosen: bool  # whether its rules are those of the chosen house
    link: str
    layout: EditorLayout
    fault: EditorFault | None


class PositionReply(OnwardReply):
    link: NotRequired[str]  # with the board
    isWaiting: NotRequired[bool]  # for the reader to let the others play


class PositionHint(TypedDict):
    say: Html
    board: NotRequired[Html]
    move: NotRequired[str]
