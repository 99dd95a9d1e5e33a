"""The things that a player can do."""

from dataclasses import dataclass
from typing import NamedTuple

from handfoot.engine.cards import Card, Cards


class Target(NamedTuple):
    """One of the team's melds: by rank, perhaps as the "clean" or "dirty" one, or by its place from 0."""

    rank: str = ""
    kind: str = ""
    place: int | None = None


class Group(NamedTuple):
    """Cards laid together. Without a target they join the open meld of their rank, or start one."""

    cards: Cards
    target: Target | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Take:
    """Take from the pile. Its top card is melded with the first group, if there is one."""

    groups: tuple[Group, ...] = ()


@dataclass(frozen=True, slots=True)
class Lay:
    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask a partner about going out, and get this answer."""

    is_granted: bool


Move = Draw | Take | Lay | Discard | Ask
