"""`handfoot lessons`."""

import argparse
import json

from handfoot.cli.command import Commands, add_command
from handfoot.houses import all_built_in


def add_commands(commands: Commands) -> None:
    summary = "replay every lesson's example, solutions and expected mistakes under every house"
    parser = add_command(commands, "lessons", _lessons, summary, "example:\n  handfoot lessons --json")
    parser.add_argument("--json", action="store_true", help="print the number of lessons and exercises as JSON")


def _lessons(options: argparse.Namespace) -> int:
    from handfoot.lessons.course import all_lessons, fit

    # An exercise that is written in several forms, for different houses, counts once.
    exercises = {
        lesson.id: len({exercise.id for house in all_built_in() for exercise in fit(lesson, house).exercises})
        for lesson in all_lessons()
    }
    if options.json:
        print(json.dumps({"lessons": len(exercises), "exercises": sum(exercises.values())}))
    else:
        for lesson_id, count in exercises.items():
            print(f"{lesson_id:<24}{count:>3} exercises")
        print(f"{len(exercises)} lessons and {sum(exercises.values())} exercises hold under every house.")
    return 0
