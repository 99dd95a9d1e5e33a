"""Answering the browser, which makes the site's parts again for a reader's own house."""

from typing import NotRequired, TypedDict

from handfoot.houses import house_from_text
from handfoot.houses.chosen import chosen_in, houses_in
from handfoot.houses.wire import HouseRequest
from handfoot.lessons.content import content_html
from handfoot.pages.slots import Parts, course_parts, reading_parts
from handfoot.printing.items import Order, document_for
from handfoot.printing.shelf import qr_place
from handfoot.printing.to_html import document_html
from handfoot.subjects.rulebook import RULES
from handfoot.views.html import join, tag
from handfoot.views.rules import rule_for


class LessonPageRequest(HouseRequest):
    lesson: str


class RuleRequest(TypedDict):
    rule: str
    rules: str


class SheetRequest(HouseRequest):
    item: str
    usual: NotRequired[str]  # for the differences, the guest's house


def reading(request: HouseRequest) -> Parts:
    return reading_parts(houses_in(request))


def course(request: HouseRequest) -> Parts:
    return course_parts(houses_in(request))


def lesson(request: LessonPageRequest) -> str:
    return content_html(request["lesson"], chosen_in(request), houses_in(request))


def rule(request: RuleRequest) -> str:
    """One rule of the house that a game was saved with, which the site may not have."""
    wanted = RULES[request["rule"]]
    return join(tag("h2", wanted.title), rule_for(wanted, house_from_text(request["rules"])))


def sheet(request: SheetRequest) -> str:
    house = chosen_in(request)
    usual = chosen_in(request | {"house": request.get("usual") or house.id})
    return document_html(document_for(request["item"], Order(house, houses_in(request), usual)), qr_place(house))


OPERATIONS = (reading, course, lesson, rule, sheet)
