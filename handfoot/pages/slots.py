"""The parts of pages that depend on the house, by name. A page asks for one with a line like `::: rule draw`."""

import json
from collections.abc import Callable
from typing import TypedDict

from handfoot.answers.questions import QUESTIONS
from handfoot.houses.own_words import reworded
from handfoot.lessons.course_map import course_map
from handfoot.pad.data import new_game_json
from handfoot.practice.page import seats_menu
from handfoot.printing.items import Order, document_for
from handfoot.printing.shelf import qr_place, shelf
from handfoot.printing.to_html import document_html
from handfoot.subjects.rulebook import CHAPTERS, RULES
from handfoot.views import answers, compare, overview, rules, search
from handfoot.views.by_house import Houses, for_each
from handfoot.views.club_words import reply_in_club_words
from handfoot.views.html import Html, join, tag

SLOTS: dict[str, Callable[..., Html]] = {
    "rule": lambda houses, rule_id: rules.rule_in_tabs(RULES[rule_id], houses),
    "answer": lambda houses, question_id: answers.answer_with_link(QUESTIONS[question_id], houses),
    "comparison": compare.comparison,
    "one-minute": lambda houses: for_each(houses, overview.in_one_minute),
    "chosen-house": lambda houses: for_each(houses, overview.which_rules),
    "cheat-sheet": lambda houses: for_each(
        houses, lambda house: document_html(document_for("cheat-sheet", Order(house, houses, house)), qr_place(house))
    ),
    "shelf": shelf,
    "house-list": lambda houses: tag("div.tiles", map(overview.house_card, houses)),
    "practice-seats": seats_menu,
    "course-map": course_map,
    "pad-houses": lambda houses: join(
        tag("span", hidden=True, data_new_game=json.dumps(reply_in_club_words(new_game_json(house), house)))
        for house in houses
    ),
}


def render_slot(slot: str, houses: Houses) -> Html:
    name, *arguments = slot.split()
    return SLOTS[name](houses, *arguments)


class Parts(TypedDict):
    """What the browser puts into a built page to add a house: a reader's own, or one from the catalogue."""

    slots: dict[str, str]  # HTML by the slot's name
    search: dict[str, search.Wording]  # the added house's answers by their address
    titles: dict[str, str]  # the headings that its words change, by their anchors


def reading_parts(houses: Houses) -> Parts:
    """Return all that a reader who only looks things up may need. The last house is the added one."""
    names = [*(f"rule {rule}" for rule in RULES), *(f"answer {question}" for question in QUESTIONS)]
    names += [name for name in SLOTS if name not in ("rule", "answer", "course-map")]
    return {
        "slots": {name: render_slot(name, houses) for name in names},
        "search": {entry["url"]: entry["usual"] for entry in search.rule_entries(houses[-1:])},
        "titles": _titles(houses),
    }


def _titles(houses: Houses) -> dict[str, str]:
    """Return the headings that the added house words otherwise than the page was built."""
    titles = {anchor + each.id: each.title for each in CHAPTERS for anchor in ("", "about-")}
    titles |= {each.id: each.title for each in RULES.values()} | {each.id: each.text for each in QUESTIONS.values()}
    worded = ((anchor, reworded(title, houses[0]), reworded(title, houses[-1])) for anchor, title in titles.items())
    return {anchor: theirs for anchor, built, theirs in worded if theirs != built}


def course_parts(houses: Houses) -> Parts:
    """Return the course map, which is kept apart because it replays every exercise."""
    return {"slots": {"course-map": render_slot("course-map", houses)}, "search": {}, "titles": {}}
