"""The lessons in order, and each one fitted to a house."""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.engine.errors import ImpossibleError, InputError
from handfoot.engine.rules import Rules
from handfoot.files import resources
from handfoot.files.tables import about
from handfoot.files.toml import Table
from handfoot.houses import is_main
from handfoot.houses.house import House
from handfoot.lessons.example import Frame, example_frames
from handfoot.lessons.facts import applies
from handfoot.lessons.file import Lesson, load_lesson
from handfoot.lessons.goals import Attempt
from handfoot.lessons.positions import lesson_position
from handfoot.lessons.prose import check_assumed
from handfoot.lessons.quizzes import Quiz, build_quiz
from handfoot.lessons.tasks import Task, build_task, check_task
from handfoot.subjects.rulebook import RULES

Exercise = Task | Quiz


class Fitted(NamedTuple):
    """A lesson under one house. It has no frames where its rule does not exist, or no step holds."""

    lesson: Lesson
    house: House
    frames: list[Frame]
    exercises: list[Exercise]


def all_lessons() -> list[Lesson]:
    names = resources.content_names("tutorials")
    return sorted((load_lesson(name[:-5]) for name in names if name.endswith(".toml")), key=lambda lesson: lesson.order)


def exercise_tables(lesson: Lesson, rules: Rules) -> list[Table]:
    return [table for table in lesson.exercises if applies(table.get("when", ""), rules)]


def fit(lesson: Lesson, house: House) -> Fitted:
    """Replay the example, every solution and every expected mistake. A fault names its file, place and cause.

    No author can foresee every family's rules, so under a custom house whatever does not hold is left out instead.
    """
    rules, is_strict = house.rules, is_main(house)
    with about(f"tutorials/{lesson.id}.toml, under {house.name}"):
        for rule in set(lesson.rules) - RULES.keys():
            raise ImpossibleError(f"There is no rule “{rule}”.")
        if not applies(lesson.when, rules):
            return Fitted(lesson, house, [], [])
        exercises = list(sound_exercises(lesson, rules, is_strict=is_strict))
        if is_strict and len({exercise.id for exercise in exercises}) < len(exercises):
            raise ImpossibleError("Two exercises with one id apply.")
        return Fitted(lesson, house, example_frames(lesson, rules, is_strict=is_strict), exercises)


def sound_exercises(lesson: Lesson, rules: Rules, *, is_strict: bool) -> Iterator[Exercise]:
    for table in exercise_tables(lesson, rules):
        try:
            yield _checked(table, rules, is_strict)
        except InputError:
            if is_strict:
                raise


def _checked(table: Table, rules: Rules, is_strict: bool) -> Exercise:
    with about(f"exercise {table['id']}"):
        if "goal" not in table:
            quiz = build_quiz(table, rules)
            if "assumes" in table:
                state = quiz.state or lesson_position({"hand": "KS"}, rules)
                check_assumed(table, Attempt(state, (), state))
            return quiz
        task = build_task(table, rules)
        check_task(task, with_mistakes=is_strict)
        check_assumed(table, task.after(task.solution))
        return task
