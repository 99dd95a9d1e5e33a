"""Counts of books: those that a team has, needs or lacks."""

from typing import NamedTuple


class Books(NamedTuple):
    clean: int = 0
    dirty: int = 0
    wild: int = 0
    named: tuple[str, ...] = ()  # clean books of a rank that has its own bonus, which `clean` leaves out

    @property
    def total(self) -> int:
        return self.clean + self.dirty + self.wild + len(self.named)

    @property
    def by_kind(self) -> dict[str, int]:
        return {"clean": self.clean, "dirty": self.dirty, "wild": self.wild}
