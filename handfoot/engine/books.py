"""Counts of books: those that a team has, needs or lacks."""

from typing import NamedTuple

from handfoot.engine.words import counted, listed, rank_plural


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


def books_phrase(books: Books, more: str = "") -> str:
    """For example "2 clean books and 1 dirty book"."""
    plain = [counted(count, f"{more}{kind} book") for kind, count in books.by_kind.items() if count]
    return listed([*plain, *(f"a book of {rank_plural(rank)}" for rank in books.named)])
