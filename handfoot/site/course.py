"""The course's pages: the map, a page for each lesson, and each lesson again under every other house."""

from collections.abc import Iterator
from itertools import groupby

from handfoot.houses.house import House
from handfoot.lessons.content import WHOLE_ROUND, content_html
from handfoot.lessons.course import all_lessons, exercise_tables
from handfoot.lessons.facts import applies
from handfoot.lessons.file import Lesson
from handfoot.site.markup import page
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, join, tag
from handfoot.views.stage import button

_SIDE_PATH = "If you know Canasta"


def _stops() -> list[Lesson]:
    """The lessons, with the whole round after the main course."""
    return sorted([*all_lessons(), WHOLE_ROUND], key=lambda lesson: lesson.order)


def course_files(houses: Houses) -> Iterator[tuple[str, str]]:
    look = {"under": "learn/", "styles": ["table", "learn"], "scripts": ["learn/lesson"], "layout": "lesson-page"}
    for lesson in _stops():
        yield (
            f"learn/{lesson.id}.md",
            page(f"::: lesson {lesson.id}", title=lesson.title, description=lesson.summary, **look),
        )
        for house in houses:
            yield f"learn/{lesson.id}/{house.id}.txt", content_html(lesson.id, house, houses)


def lesson_page(lesson_id: str, houses: Houses) -> Html:
    stops = _stops()
    at = [stop.id for stop in stops].index(lesson_id)
    ahead = [stop for stop in stops[at + 1 :] if stop.chapter != _SIDE_PATH] or [WHOLE_ROUND] * (
        lesson_id != WHOLE_ROUND.id
    )
    onward = [tag("a.button", f"Next: {stop.title}", href=f"~/learn/{stop.id}/", rel="next") for stop in ahead[:1]]
    return join(
        tag("h1", stops[at].title, tabindex=-1),
        tag("p.summary", stops[at].summary),
        tag("div.lesson", content_html(lesson_id, houses[0], houses), data_lesson=lesson_id, data_for=houses[0].id),
        tag("p.buttons.onward", onward, tag("a.button", "All lessons", href="~/learn/")),
    )


def _progress(lesson: Lesson, house: House) -> Html:
    if not applies(lesson.when, house.rules):
        return tag("span.progress.skipped", f"Not in {house.name}")
    parts = ["example", *(table["id"] for table in exercise_tables(lesson, house.rules))]
    return tag("span.progress", f"{len(parts) - 1} exercises" if parts[1:] else "Watch", data_parts=" ".join(parts))


def course_map(houses: Houses) -> Html:
    def tile(lesson: Lesson) -> Html:
        progress = for_each(houses, lambda house: _progress(lesson, house), "span")
        return tag(
            "a.tile",
            tag("b", lesson.title),
            tag("span", lesson.summary),
            progress,
            href=f"~/learn/{lesson.id}/",
            data_lesson=lesson.id,
            data_side_path=lesson.chapter == _SIDE_PATH,
        )

    stops = _stops()
    return tag(
        "div.course",
        tag("p.buttons", tag("a.button.primary", "Start the course", href=f"~/learn/{stops[0].id}/", id="continue")),
        (
            join(tag("h2", chapter), tag("div.tiles", map(tile, lessons)))
            for chapter, lessons in groupby(stops, lambda each: each.chapter)
        ),
        tag("p.needs-js", button("reset", "Reset my progress", ".plain")),
    )
