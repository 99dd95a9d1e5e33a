"""Reading the puzzles: a file for each kind, the same for every house."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from handfoot.engine.errors import UnreadableError
from handfoot.files import resources, toml
from handfoot.files.tables import about, check_keys, tables_at
from handfoot.files.toml import Table, quoted

KINDS = ("spot", "open", "foot", "out", "best")
GRADES = ("easy", "medium", "hard")
CONDITION_KEYS = ("using", "cards", "points", "keep", "clean", "clean_books", "books", "no_discard")
POSITION_KEYS = ("hand", "ours", "pile", "round", "score")
_COMMON = ("id", "title", "grade", "hints", "then")
_OPTIONAL = ("when", "rules", "mined")
_PLAYED = ("hand", "solution", "trap", "fails")
_SPOTTED = ("plays", "illegal")


class Puzzle(NamedTuple):
    id: str  # permanent: links and stored progress use it
    kind: str
    title: str
    grade: str
    table: Table


def read_puzzles(kind: str, text: str) -> Iterator[Puzzle]:
    file = toml.parse(text)
    for n, table in enumerate(tables_at(file, "puzzles"), 1):
        with about(f"tutorials/puzzles/{kind}.toml, puzzle {table.get('id', n)}"):
            needed = _COMMON + (_SPOTTED if kind == "spot" else _PLAYED)
            check_keys(table, needed + _OPTIONAL + (() if kind == "spot" else POSITION_KEYS + CONDITION_KEYS))
            if missing := [key for key in needed if not table.get(key)]:
                raise UnreadableError(f"A puzzle needs {', '.join(missing)}.")
            if table["grade"] not in GRADES:
                raise UnreadableError(f"Its grade must be one of {', '.join(GRADES)}.")
        when = ", ".join(filter(None, (file.get("when"), table.get("when"))))
        yield Puzzle(table["id"], kind, table["title"], table["grade"], table | {"when": when})


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Return the puzzles from easy to hard, with the kinds taking turns."""
    places: list[tuple[tuple[int, float], Puzzle]] = []
    for kind in KINDS:
        puzzles = list(read_puzzles(kind, resources.content_text(f"tutorials/puzzles/{kind}.toml")))
        for level, grade in enumerate(GRADES):
            graded = [puzzle for puzzle in puzzles if puzzle.grade == grade]
            places += [((level, n / len(graded)), puzzle) for n, puzzle in enumerate(graded)]
    return tuple(puzzle for _, puzzle in sorted(places, key=lambda place: place[0]))


def puzzle_called(puzzle_id: str) -> Puzzle:
    for puzzle in all_puzzles():
        if puzzle.id == puzzle_id:
            return puzzle
    raise UnreadableError(f"There is no puzzle called {quoted(puzzle_id)}.")
