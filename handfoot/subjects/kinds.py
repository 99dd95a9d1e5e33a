"""The kinds of value that an option can hold: how each is checked, and written in a house file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from handfoot.engine.rules import FEWEST_SEATS, LONGEST_SERIES
from handfoot.wording.words import listed

NO_LIMIT = "no-limit"


class Kind(Protocol):
    @property
    def allowed(self) -> str:
        """Return what may be written, for messages and the reference page."""

    def read(self, written: object) -> object:
        """Return the value for what a house file holds. Raises ValueError if it is not allowed."""

    def write(self, value: object) -> object:
        """Return what a house file holds for the value."""


class Whole(NamedTuple):
    least: int
    most: int
    may_be_unlimited: bool = False
    is_cost: bool = False  # points against, which people write with a minus sign as often as without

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
    labels: Mapping[str | bool, str]  # each choice, as the editor offers it

    @property
    def choices(self) -> tuple[str | bool, ...]:
        return tuple(self.labels)

    @property
    def allowed(self) -> str:
        return listed(map(_shown, self.choices), "or")

    def read(self, written: object) -> object:
        if not isinstance(written, str | bool) or written not in self.choices:
            raise ValueError
        return written

    def write(self, value: object) -> object:
        return value


class Series(NamedTuple):
    """A list of numbers. A lone number stands for a list of one. A list of fixed length goes by table size."""

    each: Whole
    shortest: int
    longest: int
    is_bare_when_alone: bool = False  # held as a plain number then, as it was before the option could be a list

    @property
    def allowed(self) -> str:
        if self.shortest == 1:
            return f"{self.each.allowed}, or a list of up to {self.longest} of them, by round"
        if self.shortest == self.longest:
            tables = f"{FEWEST_SEATS} to {FEWEST_SEATS + self.longest - 1} players"
            return f"a list of {self.longest} entries, for tables of {tables}, each {self.each.allowed}"
        return f"a list of {self.shortest} to {self.longest} entries, each {self.each.allowed}"

    def read(self, written: object) -> tuple[int | None, ...] | int | None:
        entries = written if isinstance(written, list) else [written]
        if not self.shortest <= len(entries) <= self.longest:
            raise ValueError
        numbers = tuple(map(self.each.read, entries))
        return numbers[0] if self.is_bare_when_alone and len(set(numbers)) == 1 else numbers

    def write(self, value: object) -> object:
        if not isinstance(value, Sequence):
            return value
        return value[0] if len(value) == self.shortest == 1 else list(value)


class ByRank(NamedTuple):
    """A number for each rank, held in the order of `ranks`."""

    each: Whole
    ranks: tuple[str, ...]
    # If so, a rank that is left out has 0. Otherwise it keeps the base house's number.
    is_sparse: bool = False

    @property
    def allowed(self) -> str:
        return f"a table with any of the keys {', '.join(self.ranks)}, each once and {self.each.allowed}"

    def read(self, written: object) -> tuple[int | None, ...]:
        if not isinstance(written, Mapping):
            raise ValueError
        by_rank = {str(rank).upper().replace("JOKER", "JK"): value for rank, value in written.items()}
        if len(by_rank) < len(written) or not by_rank.keys() <= set(self.ranks):
            raise ValueError
        unnamed = 0 if self.is_sparse else None
        return tuple(self.each.read(by_rank[rank]) if rank in by_rank else unnamed for rank in self.ranks)

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return {rank: number for rank, number in zip(self.ranks, value, strict=True) if number or not self.is_sparse}


class SomeOf(NamedTuple):
    """Any number of the choices, held in the choices' own order."""

    choices: tuple[str, ...] | tuple[int, ...]
    fewest: int = 0

    @property
    def allowed(self) -> str:
        return f"a list of {'one or more' if self.fewest else 'any'} of {listed(map(_shown, self.choices))}"

    def read(self, written: object) -> tuple[object, ...]:
        entries = {str(entry).strip().lower() for entry in (written if isinstance(written, list) else [written])}
        chosen = tuple(choice for choice in self.choices if str(choice).lower() in entries)
        if len(chosen) != len(entries) or len(chosen) < self.fewest:
            raise ValueError
        return chosen

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return list(value)


class NamedPoints(NamedTuple):
    """Points under names that a family chooses, held as pairs in the order written."""

    most_lines: int
    longest_name: int
    each: Whole
    keeps_names: bool = True  # and so a file's capitals and spaces are left as they are

    @property
    def allowed(self) -> str:
        return (
            f"a table of up to {self.most_lines} different names, of 1 to {self.longest_name} letters, "
            f"each with {self.each.allowed} other than 0"
        )

    def read(self, written: object) -> tuple[tuple[str, int], ...]:
        pairs = list(written.items()) if isinstance(written, Mapping) else written
        if not isinstance(pairs, list | tuple) or len(pairs) > self.most_lines:
            raise ValueError
        lines = tuple(map(self._line, pairs))
        if len({name.casefold() for name, _ in lines}) < len(lines):
            raise ValueError
        return lines

    def _line(self, pair: object) -> tuple[str, int]:
        if not (isinstance(pair, list | tuple) and len(pair) == 2 and isinstance(pair[0], str)):
            raise ValueError
        name, amount = " ".join(pair[0].split()), self.each.read(pair[1])
        has_controls = any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in name)
        if not amount or not 1 <= len(name) <= self.longest_name or has_controls:
            raise ValueError
        return name, amount

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return dict(value)


def _shown(choice: object) -> str:
    return f'"{choice}"' if isinstance(choice, str) else str(choice).lower()


FLAG = Choice({True: "Yes", False: "No"})
POINTS = Whole(0, 10_000)
COST = POINTS._replace(is_cost=True)


def one_of(**labels: str) -> Choice:
    """Return a choice among the keywords, which a house file writes with hyphens for their underscores."""
    return Choice({name.replace("_", "-"): label for name, label in labels.items()})


def by_round(most: int, least: int = 0) -> Series:
    """Return a number for each round. The last holds for all later rounds."""
    return Series(Whole(least, most), 1, LONGEST_SERIES)
