"""The course's pages: one for each lesson, and each lesson again under every other house."""

from collections.abc import Iterator

from handfoot.houses.house import House
from handfoot.lessons.content import HANDS_CHAPTER, content_html, hand_stops
from handfoot.lessons.course import all_lessons
from handfoot.lessons.course_map import SIDE_PATH, stops_on_the_course
from handfoot.site.markup import page
from handfoot.views.by_house import Houses, beside
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Html, join, tag
from handfoot.views.stage import table_heading


def course_files(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    styles = ["table", "stage", "verdicts", "learn"]
    layout = "lesson-page table-page"
    look = {"under": "learn/", "styles": styles, "scripts": ["learn/lesson"], "layout": layout, "plays": True}
    for lesson in all_lessons():
        yield (
            f"learn/{lesson.id}.md",
            page(f"::: lesson {lesson.id}", title=lesson.title, description=lesson.summary, **look),
        )
        for house in (*houses, *catalogue):
            yield f"learn/{lesson.id}/{house.id}.txt", _content(lesson.id, house, beside(houses, house))


def _content(lesson_id: str, house: House, houses: Houses) -> Html:
    return in_club_words(content_html(lesson_id, house, houses), house, houses)


def lesson_page(lesson_id: str, houses: Houses) -> Html:
    stops = stops_on_the_course()
    at = [stop.id for stop in stops].index(lesson_id)
    ahead = next((stop for stop in stops[at + 1 :] if stop.chapter != SIDE_PATH), hand_stops()[-1])
    # The script swaps a "next" lesson into this page. A hand has a page of its own.
    rel = None if ahead.chapter == HANDS_CHAPTER else "next"
    onward = tag("a.button", f"Next: {ahead.title}", href=f"~/learn/{ahead.id}/", rel=rel)
    return join(
        table_heading(stops[at].title, "Learn", "~/learn/"),
        tag("p.summary", stops[at].summary),
        tag("div.lesson", _content(lesson_id, houses[0], houses), data_lesson=lesson_id, data_for=houses[0].id),
        tag("p.buttons.onward", onward, tag("a.button", "All lessons", href="~/learn/")),
    )
