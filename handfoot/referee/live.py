"""Answering the referee's page. Each request carries the whole question."""

from typing import Literal, NotRequired, TypedDict

from handfoot.engine.errors import InputError, UnreadableError
from handfoot.engine.rules import Rules
from handfoot.houses import house_from_text
from handfoot.houses.chosen import chosen_in, houses_in
from handfoot.houses.house import House
from handfoot.houses.wire import GameHouse, HouseRequest
from handfoot.notation.cards import check_length
from handfoot.pad.sheet import read_sheet
from handfoot.referee import entered, page, sizing, ways
from handfoot.referee.facts import Facts
from handfoot.referee.quick import QUESTIONS, Case
from handfoot.referee.ruling import Ruling, Unknown
from handfoot.referee.speech import top_and_rest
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
    isCountingWilds: NotRequired[bool]  # the last meld's size has been given, but not its wilds


class TypedRequest(RulesRequest):
    text: str
    field: Literal["top", "hand", "melds"]


class Typed(TypedDict):
    top: list[str]
    hand: list[str]
    melds: list[list[str]]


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


def _meld_question(request: CaseRequest, rules: Rules, are_wanted: bool) -> sizing.MeldQuestion | None:
    """Return what is left to ask about the meld that is being entered."""
    last = request["melds"][-1] if request["melds"] else []
    if request.get("isCountingWilds"):
        return sizing.wilds_question(last, rules)
    if are_wanted:
        return sizing.size_question((*request["top"], *request["hand"]), rules)
    is_begun = request.get("isShowingMelds") and len(entered.filled_out(last, rules)) < rules.smallest_meld
    return sizing.size_question(last, rules) if is_begun else None


def verdict(request: CaseRequest) -> str:
    house = _house(request)
    answer = answer_to(request, house.rules)
    are_wanted = isinstance(answer, Unknown) and answer.fact == "melds" and bool(request.get("isShowingMelds"))
    if asked := _meld_question(request, house.rules, are_wanted):
        return page.meld_question_html(asked)
    if are_wanted:
        answer = Unknown("melds", "Tap one card of a meld that’s already down.")
    if isinstance(answer, Ruling):
        return page.verdict_html(answer, house)
    if isinstance(answer, Unknown):
        return page.asking_html(answer, may_add=request["question"] == "lay")
    return tag("p.notice", answer)


def compare(request: CaseRequest) -> str:
    ours, houses = _house(request), houses_in(request)
    others = [house for house in houses if house.rules != ours.rules or house.id != ours.id]
    return page.houses_html([(house, answer_to(request, house.rules)) for house in (ours, *others)])


def typed(request: TypedRequest) -> Typed:
    check_length(request["text"])
    rules, (top, rest) = _house(request).rules, top_and_rest(request["text"])
    if not top and request["field"] == "top":
        top, rest = rest, ""
    if len(on_top := entered.typed_cards(top, rules)) > 1:
        raise UnreadableError("Only one card is on top. Try “a 9 on top, and I have two nines”.")
    if request["field"] == "melds":
        return {"top": on_top, "hand": [], "melds": entered.typed_melds(rest, rules)}
    return {"top": on_top, "hand": entered.typed_cards(rest, rules), "melds": []}


def pad(request: PadGameRequest) -> list[PadTeam]:
    """Return each team's round and total in a game on the score pad, unless it is over or cannot be added up."""
    sheet = read_sheet(request["entries"], house_from_text(request["rules"]).rules)
    if sheet.winners or not sheet.is_readable:
        return []
    number = sheet.rounds[-1].number
    return [
        {"name": name, "round": number, "score": total} for name, total in zip(sheet.names, sheet.totals, strict=True)
    ]


OPERATIONS = (verdict, compare, typed, pad)
