"""Answering the referee's page. Each request carries the whole question."""

from typing import Literal, NotRequired, TypedDict

from handfoot.engine.errors import InputError
from handfoot.engine.rules import Rules
from handfoot.houses import house_from_text
from handfoot.houses.chosen import chosen_in, houses_in
from handfoot.houses.house import House
from handfoot.houses.wire import GameHouse, HouseRequest
from handfoot.pad.sheet import read_sheet, totals_in_figures
from handfoot.referee import entered, page, ways
from handfoot.referee.facts import Facts
from handfoot.referee.quick import QUESTIONS, Case
from handfoot.referee.ruling import Ruling, Unknown
from handfoot.views.html import tag

Question = Literal["lay", "pile", "out"]


class RulesRequest(HouseRequest):
    game: NotRequired[GameHouse]  # the score pad's, in place of the chosen house


class CaseRequest(RulesRequest):
    question: Question
    top: list[str]
    hand: list[str]
    melds: list[list[str]]
    facts: dict[str, int]
    isShowingMelds: NotRequired[bool]


class TypedRequest(RulesRequest):
    text: str
    isMelds: bool


class PadGameRequest(TypedDict):
    rules: str
    entries: dict[str, str]


class PadTeam(TypedDict):
    name: str
    round: int
    score: int


def _house(request: RulesRequest) -> House:
    game = request.get("game")
    return house_from_text(game["rules"], game["id"]) if game else chosen_in(request)


def answer_to(request: CaseRequest, rules: Rules) -> Ruling | Unknown | str:
    """Return the ruling, or the fact to ask for, or why the cards cannot be as they were entered."""
    hand, top = tuple(request["hand"]), request["top"][:1] if request["question"] == "pile" else []
    try:
        shown = [cards for entry in request["melds"] if (cards := entered.filled_out(entry, rules))]
        entered.check_supply((*hand, *top, *(card for cards in shown for card in cards)), rules)
        ways.check_size(hand)
        case = Case(Facts(request["facts"], rules), hand, next(iter(top), None), entered.melds_of(shown, rules))
        return QUESTIONS[request["question"]](case)
    except Unknown as unknown:
        return unknown
    except InputError as error:
        return str(error)


def verdict(request: CaseRequest) -> str:
    answer = answer_to(request, _house(request).rules)
    if isinstance(answer, Unknown) and answer.fact == "melds" and request.get("isShowingMelds"):
        answer = Unknown(
            "melds", "Tap the cards in those melds.", hint="For a book, tap one card and any wilds, then Book."
        )
    if isinstance(answer, Ruling):
        return page.verdict_html(answer)
    return page.asking_html(answer) if isinstance(answer, Unknown) else tag("p.notice", answer)


def compare(request: CaseRequest) -> str:
    ours, houses = _house(request), houses_in(request)
    others = [house for house in houses if house.rules != ours.rules or house.id != ours.id]
    return page.houses_html([(house, answer_to(request, house.rules)) for house in (ours, *others)])


def typed(request: TypedRequest) -> list[list[str]]:
    """Return the cards in the text: a list for each meld, or one list for a hand."""
    rules, text = _house(request).rules, request["text"]
    return entered.typed_melds(text, rules) if request["isMelds"] else [entered.typed_cards(text, rules)]


def pad(request: PadGameRequest) -> list[PadTeam]:
    """Return each team's round and total in a game on the score pad, unless it is over or cannot be added up."""
    sheet = read_sheet(request["entries"], house_from_text(request["rules"]).rules)
    if sheet.winners or "?" in totals_in_figures(sheet):
        return []
    number = sheet.rounds[-1].number
    return [
        {"name": name, "round": number, "score": total} for name, total in zip(sheet.names, sheet.totals, strict=True)
    ]


OPERATIONS = (verdict, compare, typed, pad)
