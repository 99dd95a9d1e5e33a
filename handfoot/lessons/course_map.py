"""The course map."""

from itertools import groupby

from handfoot.houses import is_main
from handfoot.houses.house import House
from handfoot.lessons.content import hand_stops
from handfoot.lessons.course import all_lessons, exercise_tables, sound_exercises
from handfoot.lessons.example import example_frames
from handfoot.lessons.facts import applies
from handfoot.lessons.file import Lesson
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, join, tag
from handfoot.views.stage import button
from handfoot.wording.words import counted

SIDE_PATH = "If you know Canasta"


def stops_on_the_course() -> list[Lesson]:
    """Return the lessons, with the example hands after the main course."""
    return sorted([*all_lessons(), *hand_stops()], key=lambda lesson: lesson.order)


def _progress(lesson: Lesson, house: House) -> Html:
    if not applies(lesson.when, house.rules):
        return tag("span.progress.skipped", f"Not in {house.name}")
    if is_main(house):
        parts = ["example", *(table["id"] for table in exercise_tables(lesson, house.rules))]
    elif lesson.steps and not example_frames(lesson, house.rules):
        return tag("span.progress.skipped", "Just the rules")
    else:
        parts = ["example", *(each.id for each in sound_exercises(lesson, house.rules, is_strict=False))]
    return tag(
        "span.progress",
        counted(len(parts) - 1, "exercise") if parts[1:] else "Step through it",
        data_parts=" ".join(parts),
    )


def tile(lesson: Lesson, houses: Houses) -> Html:
    return tag(
        "a.tile",
        tag("b", lesson.title),
        tag("span", lesson.summary),
        for_each(houses, lambda house: _progress(lesson, house), "span"),
        href=f"~/learn/{lesson.id}/",
        data_lesson=lesson.id,
        data_side_path=lesson.chapter == SIDE_PATH,
    )


def course_map(houses: Houses) -> Html:
    stops = stops_on_the_course()
    summary = "Play a short round, with each rule explained as you need it."
    stops.insert(0, Lesson("first-round", "Your first round", summary, stops[0].chapter, 0))
    return tag(
        "div.course",
        (
            join(tag("h2", chapter), tag("div.tiles", (tile(lesson, houses) for lesson in lessons)))
            for chapter, lessons in groupby(stops, lambda each: each.chapter)
        ),
        tag("p.needs-js", button("reset", "Delete my progress", ".plain")),
    )
