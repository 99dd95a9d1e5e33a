"""Answering the score pad, which needs Python only for typed cards and for a house that it has no data for."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from handfoot.engine.rules import Rules
from handfoot.houses import house_from_text
from handfoot.houses.chosen import houses_in
from handfoot.houses.wire import HouseRequest
from handfoot.pad.cards import TypedCards, counts_in, faults_in, less_a_card, read_cards
from handfoot.pad.data import PadData, pad_data
from handfoot.pad.opening import opening_verdict
from handfoot.pad.sheet import read_sheet
from handfoot.views import cards
from handfoot.views.html import join, tag
from handfoot.views.score import verdicts_view
from handfoot.views.verdicts import table_verdict
from handfoot.wording.pictures import describe


class PadRequest(TypedDict):
    rules: str


class CardsRequest(PadRequest):
    box: Literal["melds", "left"]
    text: str


class PadHousesRequest(PadRequest, HouseRequest):
    entries: dict[str, str]
    round: int
    team: int  # from 1


class OpeningRequest(PadRequest):
    cards: str
    round: int
    total: int


class CardsSay(TypedDict):
    error: str
    doubt: str
    warnings: list[str]


class CardsRead(TypedDict):
    counts: Mapping[str, int]
    say: CardsSay
    html: str  # the cards as they were read


def _rules(request: PadRequest) -> Rules:
    return house_from_text(request["rules"]).rules


def data(request: PadRequest) -> PadData:
    return pad_data(_rules(request))


def read(request: CardsRequest) -> CardsRead:
    rules, are_melds = _rules(request), request["box"] == "melds"
    typed = read_cards(request["text"], rules, are_melds=are_melds)
    warnings = list(dict.fromkeys(faults_in(typed.melds, rules))) if are_melds else []
    return {
        "counts": counts_in(typed, rules, are_melds=are_melds),
        "say": {"error": typed.error, "doubt": typed.doubt, "warnings": warnings},
        "html": _drawn(typed, rules, are_melds) if typed.cards else "",
    }


def _drawn(typed: TypedCards, rules: Rules, are_melds: bool) -> str:
    if not are_melds:
        return tag("div.felt", map(cards.picture, typed.cards))
    captions = (tag("span.caption", f"{len(meld.cards)}: {describe(meld, rules)}") for meld in typed.melds)
    fans = map(cards.fan, typed.groups)
    return tag("div.felt", (tag("span.meld", join(*parts)) for parts in zip(fans, captions, strict=True)))


def erase(request: CardsRequest) -> str:
    return less_a_card(request["text"], _rules(request), are_melds=request["box"] == "melds")


def compare(request: PadHousesRequest) -> str:
    sheet = read_sheet(request["entries"], _rules(request))
    shown, team = sheet.rounds[min(request["round"], len(sheet.rounds)) - 1], min(request["team"], len(sheet.names)) - 1
    typed = shown.entries[team].cards
    if not typed:
        return tag("p", "Enter the whole round as cards to see what it scores under other rules.")
    verdicts = [table_verdict(*typed, shown.number, house) for house in houses_in(request)]
    return verdicts_view(tag("p", tag("bdi", sheet.names[team]), f", round {shown.number}."), verdicts)


def opening(request: OpeningRequest) -> str:
    return opening_verdict(request["cards"], request["round"], request["total"], _rules(request))


OPERATIONS = (data, read, erase, compare, opening)
