"""Reading a lesson file. It is the same for every house until it is fitted to one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.errors import UnreadableError
from handfoot.files import resources, toml
from handfoot.files.tables import about, check_keys, tables_at, typed_at, whole_at
from handfoot.files.toml import Table
from handfoot.lessons.positions import POSITION_KEYS
from handfoot.lessons.prose import check_declared

_KEYS = ("title", "summary", "chapter", "order", "when", "otherwise", "rules", "steps", "exercises")
_STEP_KEYS = ("when", "assumes", "say", "move", "refused", "show", "wait", "count", *POSITION_KEYS)
_EXERCISE_KEYS = (
    *("id", "when", "assumes", "ask", "then", "goal", "solution", "hints", "mistakes"),
    *("allowed", "may_take", "worth", "kind_of", "total", "choices", "answer", "wrong", *POSITION_KEYS),
)
_MISTAKE_KEYS = ("when", "moves", "refused", "if", "say")


class Lesson(NamedTuple):
    id: str  # the file's name, and the page's permanent address
    title: str
    summary: str
    chapter: str
    order: int
    when: str = ""
    otherwise: str = ""
    rules: Sequence[str] = ()
    steps: Sequence[Table] = ()
    exercises: Sequence[Table] = ()


def load_lesson(lesson_id: str) -> Lesson:
    return read_lesson(lesson_id, resources.content_text(f"tutorials/{lesson_id}.toml"))


@lru_cache(maxsize=64)
def read_lesson(lesson_id: str, text: str) -> Lesson:
    with about(f"tutorials/{lesson_id}.toml"):
        table = toml.parse(text)
        check_keys(table, _KEYS)
        for key in ("title", "summary", "chapter", "order", "steps"):
            if key not in table:
                raise UnreadableError(f"A lesson needs {key}.")
        for n, step in enumerate(tables_at(table, "steps"), 1):
            with about(f"step {n}"):
                check_keys(step, _STEP_KEYS)
                check_declared(step)
        for n, exercise in enumerate(tables_at(table, "exercises"), 1):
            with about(f"exercise {exercise.get('id', n)}"):
                check_keys(exercise, _EXERCISE_KEYS)
                if not {"id", "ask"} <= exercise.keys():
                    raise UnreadableError("An exercise needs id and ask.")
                for mistake in tables_at(exercise, "mistakes"):
                    check_keys(mistake, _MISTAKE_KEYS)
                for choice in tables_at(exercise, "choices"):
                    check_keys(choice, ("say", "if"))
                check_declared(exercise)
        return Lesson(
            lesson_id,
            title=typed_at(table, "title", ""),
            summary=typed_at(table, "summary", ""),
            chapter=typed_at(table, "chapter", ""),
            order=whole_at(table, "order", 0, 1, 999),
            when=typed_at(table, "when", ""),
            otherwise=typed_at(table, "otherwise", ""),
            rules=typed_at(table, "rules", []),
            steps=table["steps"],
            exercises=tables_at(table, "exercises"),
        )
