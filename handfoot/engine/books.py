"""Counts of books: those that a team has, needs or lacks."""

from typing import NamedTuple


class Books(NamedTuple):
    clean: int = 0
    dirty: int = 0
    wild: int = 0
    named: tuple[str, ...] = ()  # books that score their rank's own bonus, which `clean` and `dirty` leave out
    any_kind: int = 0  # further books that are needed, whose kind does not matter

    @property
    def total(self) -> int:
        return self.clean + self.dirty + self.wild + len(self.named) + self.any_kind

    @property
    def by_kind(self) -> dict[str, int]:
        return {"clean": self.clean, "dirty": self.dirty, "wild": self.wild}
