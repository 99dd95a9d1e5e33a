"""What a page of the course shows under a house."""

from handfoot.houses.house import House
from handfoot.lessons.course import fit
from handfoot.lessons.file import Lesson, load_lesson
from handfoot.lessons.page import lesson_html
from handfoot.lessons.whole_round import round_html, teaching_round
from handfoot.views.by_house import Houses
from handfoot.views.html import Html

# It has no file, because the computer plays it.
WHOLE_ROUND = Lesson(
    "whole-round", "A whole round", "Watch four players go from the deal to the final score.", "Playing well", 90
)


def content_html(lesson_id: str, house: House, houses: Houses) -> Html:
    if lesson_id != WHOLE_ROUND.id:
        return lesson_html(fit(load_lesson(lesson_id), house), houses)
    turns = teaching_round(house.rules)
    return round_html(turns[0].states[0], turns)
