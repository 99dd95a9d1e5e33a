"""What a page of the course shows under a house, and the example hands that follow the lessons."""

from functools import cache

from handfoot.files import resources, toml
from handfoot.houses.house import House
from handfoot.lessons.course import fit
from handfoot.lessons.file import Lesson, load_lesson
from handfoot.lessons.page import lesson_html
from handfoot.views.by_house import Houses
from handfoot.views.html import Html

HANDS_FOLDER = "tutorials/hands"
HANDS_CHAPTER = "Example hands"


def content_html(lesson_id: str, house: House, houses: Houses) -> Html:
    return lesson_html(fit(load_lesson(lesson_id), house), houses)


def hand_stops() -> list[Lesson]:
    """Return each example hand as the course map lists it."""
    names = [name for name in resources.content_names(HANDS_FOLDER) if name.endswith(".toml")]
    stops = (_stop(name.removesuffix(".toml"), resources.content_text(f"{HANDS_FOLDER}/{name}")) for name in names)
    return sorted(stops, key=lambda stop: stop.order)


@cache
def _stop(hand_id: str, text: str) -> Lesson:
    table = toml.parse(text)
    return Lesson(hand_id, table["title"], table["summary"], HANDS_CHAPTER, table["order"])
