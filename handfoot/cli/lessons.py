"""`handfoot lessons`."""

import argparse
import json

from handfoot.cli.command import Commands, add_command
from handfoot.houses import main_houses


def add_commands(commands: Commands) -> None:
    summary = "replay every lesson, annotated hand and puzzle under every house"
    parser = add_command(commands, "lessons", _lessons, summary, "example:\n  handfoot lessons --json")
    parser.add_argument(
        "--json", action="store_true", help="print the number of lessons, exercises, hands and puzzles as JSON"
    )


def _lessons(options: argparse.Namespace) -> int:
    from handfoot.lessons.course import all_lessons, fit
    from handfoot.site import hands, puzzles

    # An exercise that is written in several forms, for different houses, counts once.
    exercises = {
        lesson.id: len({exercise.id for house in main_houses() for exercise in fit(lesson, house).exercises})
        for lesson in all_lessons()
    }
    counts = {"lessons": len(exercises), "exercises": sum(exercises.values())}
    counts |= {"hands": hands.checked(), "puzzles": puzzles.checked()}
    if options.json:
        print(json.dumps(counts))
    else:
        for lesson_id, count in exercises.items():
            print(f"{lesson_id:<24}{count:>3} exercises")
        print(f"{counts['lessons']} lessons and {counts['exercises']} exercises hold under every house.")
        print(f"{counts['hands']} hands and {counts['puzzles']} puzzles hold under every house that offers them.")
    return 0
