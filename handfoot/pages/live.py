"""Answering the browser, which makes the site's parts again for a reader's own house."""

import json
from typing import NotRequired, TypedDict

from handfoot.houses import DEFAULT_HOUSE, base_of, house_from_text
from handfoot.houses.chosen import chosen_in, houses_in
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.houses.link import code_of, text_in_link
from handfoot.houses.wire import HouseRequest
from handfoot.lessons.content import content_html
from handfoot.pages.slots import Parts, course_parts, reading_parts
from handfoot.printing.items import Order, document_for
from handfoot.printing.shelf import qr_place, rules_address
from handfoot.printing.to_html import document_html
from handfoot.printing.typst_data import typst_data
from handfoot.subjects.rulebook import RULES
from handfoot.views.by_house import beside
from handfoot.views.html import join, tag
from handfoot.views.rules import rule_for
from handfoot.visiting.page import changes_html


class LessonPageRequest(HouseRequest):
    lesson: str


class RuleRequest(TypedDict):
    rule: str
    rules: str


class SheetRequest(HouseRequest):
    item: str
    usual: NotRequired[str]  # for the differences, the guest's house


class Side(TypedDict):
    """One side of a visit. A house that is not in the site's files comes with its text."""

    id: str
    rules: NotRequired[str]


class VisitRequest(TypedDict):
    usual: Side
    tonight: Side
    siteHouse: NotRequired[str]


class Visit(TypedDict):
    changes: str  # HTML for the screen
    sheet: str  # HTML for paper
    codes: list[str]  # what stands for each side in the visit's link


class PdfRequest(VisitRequest):
    """The item is for tonight's house. Only the differences use the other."""

    item: str
    paper: str


class Pdf(TypedDict):
    name: str  # of the file
    address: str  # for its QR code
    data: str  # JSON, for the templates


class LinkedRequest(TypedDict):
    code: str


class LinkedHouse(TypedDict):
    name: str
    rules: str  # as it would be stored, so that a house that is already saved can be recognized


def reading(request: HouseRequest) -> Parts:
    return reading_parts(houses_in(request))


def course(request: HouseRequest) -> Parts:
    return course_parts(houses_in(request))


def lesson(request: LessonPageRequest) -> str:
    return content_html(request["lesson"], chosen_in(request), houses_in(request))


def rule(request: RuleRequest) -> str:
    """Return one rule of the house that a game was saved with, which the site may not have."""
    wanted = RULES[request["rule"]]
    return join(tag("h2", wanted.title), rule_for(wanted, house_from_text(request["rules"])))


def sheet(request: SheetRequest) -> str:
    house = chosen_in(request)
    usual = chosen_in(request | {"house": request.get("usual") or house.id})
    return document_html(document_for(request["item"], Order(house, houses_in(request), usual)), qr_place(house))


def visit(request: VisitRequest) -> Visit:
    sides = (request["usual"], request["tonight"])
    usual, tonight = houses = [_house_of(side, request.get("siteHouse", "")) for side in sides]
    return {
        "changes": changes_html(usual, tonight),
        "sheet": document_html(document_for("differences", Order(tonight, (), usual)), qr_place(tonight)),
        "codes": [code_of(house) if "rules" in side else house.id for side, house in zip(sides, houses, strict=True)],
    }


def pdf(request: PdfRequest) -> Pdf:
    site_house, item = request.get("siteHouse", ""), request["item"]
    usual, tonight = (_house_of(side, site_house) for side in (request["usual"], request["tonight"]))
    houses = beside(houses_in({"house": DEFAULT_HOUSE, "siteHouse": site_house}), tonight)
    return {
        "name": f"{tonight.name} {item}.pdf",
        "address": rules_address(tonight),
        "data": json.dumps(typst_data(item, Order(tonight, houses, usual), request["paper"])),
    }


def _house_of(side: Side, site_house: str) -> House:
    if "rules" in side:
        return house_from_text(side["rules"], side["id"])
    return chosen_in({"house": side["id"], "siteHouse": site_house})


def linked(request: LinkedRequest) -> LinkedHouse:
    house = house_from_text(text_in_link(request["code"]))
    return {"name": house.name, "rules": compact_toml(house, base_of(house))}


OPERATIONS = (reading, course, lesson, rule, sheet, visit, pdf, linked)
