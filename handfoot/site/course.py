"""The course's pages: one for each lesson, and each lesson again under every other house."""

from collections.abc import Iterator

from handfoot.lessons.content import WHOLE_ROUND, content_html
from handfoot.lessons.course_map import SIDE_PATH, stops_on_the_course
from handfoot.site.markup import page
from handfoot.views.by_house import Houses, beside
from handfoot.views.html import Html, join, tag


def course_files(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    styles = ["table", "stage", "verdicts", "learn"]
    look = {"under": "learn/", "styles": styles, "scripts": ["learn/lesson"], "layout": "lesson-page", "plays": True}
    for lesson in stops_on_the_course():
        yield (
            f"learn/{lesson.id}.md",
            page(f"::: lesson {lesson.id}", title=lesson.title, description=lesson.summary, **look),
        )
        for house in (*houses, *catalogue):
            yield f"learn/{lesson.id}/{house.id}.txt", content_html(lesson.id, house, beside(houses, house))


def lesson_page(lesson_id: str, houses: Houses) -> Html:
    stops = stops_on_the_course()
    at = [stop.id for stop in stops].index(lesson_id)
    ahead = [stop for stop in stops[at + 1 :] if stop.chapter != SIDE_PATH]
    if not ahead and lesson_id != WHOLE_ROUND.id:
        ahead = [WHOLE_ROUND]
    onward = [tag("a.button", f"Next: {stop.title}", href=f"~/learn/{stop.id}/", rel="next") for stop in ahead[:1]]
    onward = onward or [tag("a.button.primary", "Now play", href="~/practice/")]
    return join(
        tag("h1", stops[at].title, tabindex=-1),
        tag("p.summary", stops[at].summary),
        tag("div.lesson", content_html(lesson_id, houses[0], houses), data_lesson=lesson_id, data_for=houses[0].id),
        tag("p.buttons.onward", onward, tag("a.button", "All lessons", href="~/learn/")),
    )
