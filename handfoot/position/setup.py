"""A table as the reader describes it: the cards that are named, and how many more are to be dealt."""

from typing import Literal, NotRequired, TypedDict

from handfoot.engine.cards import Card, Cards
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round, Team
from handfoot.practice.record import has_every_card
from handfoot.views.keypad import kind_of


class Stack(TypedDict):
    """A named card is a key of the keypad, "KS" for any king, or that and one very card, "KS=KH"."""

    cards: list[str]
    size: int | None  # None for the usual number. At 0 even the named cards are left out.
    hidden: list[str]  # to be dealt here, unless they have been named elsewhere


class SeatSetup(TypedDict):
    hand: Stack
    knee: Stack
    foot: Stack
    hasPlayedFoot: bool


class SideSetup(TypedDict):
    melds: list[list[str]]
    threes: list[str]
    score: int
    cuts: int
    openedFirst: NotRequired[bool]
    unopened: NotRequired[list[int]]  # seats that have yet to open for themselves


class WentOut(TypedDict):
    seat: int
    way: Literal["meld", "discard"]


class Setup(TypedDict):
    """The reader sits in the first seat. Players and teams beyond `seating` are kept, but take no part."""

    round: int
    seed: int
    seating: tuple[int, int] | None  # how many players and teams; None for the usual table
    toMove: int
    phase: Literal["draw", "play", "over"]
    permission: bool | None
    out: WentOut | None
    reshuffles: int
    idleTurns: int
    stock: Stack
    pile: Stack
    players: list[SeatSetup]
    teams: list[SideSetup]


def very_card(card: Card) -> str:
    return f"{kind_of(card)}={card}"


def kind_and_card(named: str) -> tuple[Card, Card]:
    """Return the named card's kind, and the very card or else nothing."""
    kind, _, card = named.partition("=")
    return kind, card


def dealt_stack() -> Stack:
    return {"cards": [], "size": None, "hidden": []}


def blank_seat() -> SeatSetup:
    return {"hand": dealt_stack(), "knee": dealt_stack(), "foot": dealt_stack(), "hasPlayedFoot": False}


def blank_side() -> SideSetup:
    return {"melds": [], "threes": [], "score": 0, "cuts": 0}


def blank_setup() -> Setup:
    return {
        "round": 1,
        "seed": 0,
        "seating": None,
        "toMove": 0,
        "phase": "draw",
        "permission": None,
        "out": None,
        "reshuffles": 0,
        "idleTurns": 0,
        "stock": dealt_stack(),
        "pile": dealt_stack(),
        "players": [blank_seat()],
        "teams": [blank_side()],
    }


def seated(setup: Setup, rules: Rules) -> Setup:
    """Return the setup with exactly as many players and teams as take part."""
    seats, sides = setup["seating"] or (rules.usual_seats, rules.team_counts(rules.usual_seats)[0])
    players = [*setup["players"], *(blank_seat() for _ in range(seats))][:seats]
    teams = [*setup["teams"], *(blank_side() for _ in range(sides))][:sides]
    return setup | {"seating": (seats, sides), "players": players, "teams": teams}


def setup_of(state: Round) -> Setup:
    """Return the setup of this very round. Only the cards that the reader can see are named."""
    return {
        "round": state.number,
        "seed": state.seed,
        "seating": (len(state.players), len(state.teams)),
        "toMove": state.to_move,
        "phase": state.phase,
        "permission": state.permission,
        "out": {"seat": state.out.seat, "way": state.out.way} if state.out else None,
        "reshuffles": state.reshuffles,
        "idleTurns": state.idle_turns,
        "stock": _stack(state.stock) | {"size": None if has_every_card(state) else len(state.stock)},
        "pile": _stack(state.pile, shown=1),
        "players": [_seat(player, is_reader=n == 0) for n, player in enumerate(state.players)],
        "teams": list(map(_side, state.teams)),
    }


def _stack(cards: Cards, shown: int = 0) -> Stack:
    return {"cards": list(map(very_card, cards[:shown])), "size": len(cards), "hidden": list(cards[shown:])}


def _seat(player: Player, is_reader: bool) -> SeatSetup:
    is_shown = is_reader and player.hand
    return {
        "hand": _stack(player.hand, len(player.hand)) | {"size": None} if is_shown else _stack(player.hand),
        "knee": _stack(player.knee),
        "foot": _stack(player.foot),
        "hasPlayedFoot": player.has_played_foot,
    }


def _side(team: Team) -> SideSetup:
    side: SideSetup = {
        "melds": [list(map(very_card, meld.cards)) for meld in team.melds],
        "threes": list(map(very_card, team.laid_threes)),
        "score": team.score,
        "cuts": team.exact_cuts,
    }
    if team.opened_first or team.unopened:
        side |= {"openedFirst": team.opened_first, "unopened": list(team.unopened)}
    return side


def for_editing(setup: Setup) -> Setup:
    """Return the setup with the reader to move. If the round was over for them, nobody has gone out after all."""
    if setup["phase"] != "over" and setup["toMove"] == 0:
        return setup
    players = [
        player | {"hand": dealt_stack()} if player["hand"]["size"] == 0 else player for player in setup["players"]
    ]
    return setup | {"toMove": 0, "phase": "draw", "permission": None, "out": None, "players": players}
