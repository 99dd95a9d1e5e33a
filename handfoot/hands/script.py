"""A hand's moves as its file writes them: a turn to a line, and cards without suits."""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.engine.cards import RANK, RANKS, RED_THREES, WILD_RANKS, Card, Cards
from handfoot.engine.errors import ImpossibleError, UnreadableError
from handfoot.engine.melds import WILD
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move, Take, Target
from handfoot.engine.state import Round
from handfoot.files.tables import did_you_mean

SEATS = ("you", "left", "partner", "right")
_VERBS = ("draw", "take", "meld", "discard")
_KINDS = ("3r", "3b", *RANKS[1:])

Kinds = tuple[str, ...]


class Deed(NamedTuple):
    """One move. Each group is its cards, and the rank that it is aimed at if they do not say."""

    seat: int
    verb: str
    groups: tuple[tuple[Kinds, str], ...] = ()

    @property
    def kinds(self) -> Kinds:
        return tuple(kind for kinds, _ in self.groups for kind in kinds)


def kind_of(card: Card) -> str:
    return RANK[card] if RANK[card] != "3" else "3r" if card in RED_THREES else "3b"


def read_seat(name: str) -> int:
    if name not in SEATS:
        raise UnreadableError(f"“{name}” is not a seat. {did_you_mean(name, SEATS)}")
    return SEATS.index(name)


def read_kinds(text: str) -> Kinds:
    for word in text.split():
        if word not in _KINDS:
            raise UnreadableError(f"“{word}” is not a card. {did_you_mean(word, _KINDS)}")
    return tuple(text.split())


def read_deeds(script: str) -> Iterator[Deed]:
    """Yield the moves of lines like "you: draw K 5; meld K, 2 to Q; discard 5". The others draw without being told."""
    for line in filter(None, map(str.strip, script.splitlines())):
        name, _, moves = line.partition(":")
        seat = read_seat(name)
        deeds = [_deed(seat, move.strip()) for move in moves.split(";") if move.strip()]
        # A house's conditions may have left a meld with no cards.
        deeds = [deed for deed in deeds if deed.groups or deed.verb != "meld"]
        if seat and deeds[0].verb != "take":
            yield Deed(seat, "draw")
        yield from deeds


def _deed(seat: int, move: str) -> Deed:
    verb, _, rest = move.partition(" ")
    if verb not in _VERBS:
        raise UnreadableError(f"“{move}” is not a move. {did_you_mean(verb, _VERBS)}")
    parts = (part.partition(" to ") for part in rest.split(",") if part.strip())
    return Deed(seat, verb, tuple((read_kinds(cards), rank.strip()) for cards, _, rank in parts))


def pick(kinds: Kinds, supply: list[Card]) -> Cards:
    """Take a card of each kind out of the supply."""
    picked = []
    for kind in kinds:
        card = next((card for card in supply if kind_of(card) == kind), None)
        if card is None:
            raise ImpossibleError(f"There is no {kind} to be had.")
        supply.remove(card)
        picked.append(card)
    return tuple(picked)


def move_of(deed: Deed, state: Round) -> Move:
    if deed.seat != state.to_move:
        raise ImpossibleError(f"It is the turn of {SEATS[state.to_move]}, not of {SEATS[deed.seat]}.")
    hand = list(state.player.hand)
    if deed.verb == "draw":
        return Draw()
    if deed.verb == "discard":
        return Discard(pick(deed.kinds, hand)[0])
    groups = tuple(
        Group(pick(kinds, hand), Target(rank or next((kind for kind in kinds if kind not in WILD_RANKS), WILD)))
        for kinds, rank in deed.groups
    )
    return Take(groups) if deed.verb == "take" else Lay(groups)
