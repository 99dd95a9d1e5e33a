"""The kinds of value that an option can hold: how each is checked, and written in a house file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from handfoot.engine.cards import RANKS
from handfoot.engine.words import listed

NO_LIMIT = "no-limit"
VALUED_RANKS = RANKS[1:]


class Kind(Protocol):
    @property
    def allowed(self) -> str:
        """What may be written, for messages and the reference page."""

    def read(self, written: object) -> object:
        """The value for what a house file holds. Raises ValueError if it is not allowed."""

    def write(self, value: object) -> object:
        """What a house file holds for the value."""


class Whole(NamedTuple):
    least: int
    most: int
    may_be_unlimited: bool = False

    @property
    def allowed(self) -> str:
        unlimited = f', or "{NO_LIMIT}"' if self.may_be_unlimited else ""
        return f"a whole number from {self.least:,} to {self.most:,}{unlimited}"

    def read(self, written: object) -> int | None:
        if self.may_be_unlimited and written == NO_LIMIT:
            return None
        if type(written) is not int or not self.least <= written <= self.most:
            raise ValueError
        return written

    def write(self, value: object) -> object:
        return NO_LIMIT if value is None else value


class Choice(NamedTuple):
    choices: tuple[str, ...] | tuple[bool, ...]

    @property
    def allowed(self) -> str:
        return listed((f'"{c}"' if isinstance(c, str) else str(c).lower() for c in self.choices), "or")

    def read(self, written: object) -> object:
        if not isinstance(written, str | bool) or written not in self.choices:
            raise ValueError
        return written

    def write(self, value: object) -> object:
        return value


class Series(NamedTuple):
    """A list of numbers. A lone number stands for a list of one."""

    each: Whole
    shortest: int
    longest: int

    @property
    def allowed(self) -> str:
        length = self.longest if self.shortest == self.longest else f"{self.shortest} to {self.longest}"
        return f"a list of {length} entries, each {self.each.allowed}"

    def read(self, written: object) -> tuple[int | None, ...]:
        entries = written if isinstance(written, list) else [written]
        if not self.shortest <= len(entries) <= self.longest:
            raise ValueError
        return tuple(map(self.each.read, entries))

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return list(value)


class ByRank(NamedTuple):
    """A number for every rank but the three, held in the order of VALUED_RANKS."""

    each: Whole

    @property
    def allowed(self) -> str:
        return f"a table with the keys {', '.join(VALUED_RANKS)}, each {self.each.allowed}"

    def read(self, written: object) -> tuple[int | None, ...]:
        if not isinstance(written, Mapping):
            raise ValueError
        by_rank = {str(rank).upper(): value for rank, value in written.items()}
        if by_rank.keys() != set(VALUED_RANKS):
            raise ValueError
        return tuple(self.each.read(by_rank[rank]) for rank in VALUED_RANKS)

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return dict(zip(VALUED_RANKS, value, strict=True))


FLAG = Choice((True, False))
POINTS = Whole(0, 10_000)


def one_of(*choices: str) -> Choice:
    return Choice(choices)
