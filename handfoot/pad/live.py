"""Answering the score pad. Each request carries the whole game."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from handfoot.engine.game import winners_of
from handfoot.houses import house_from_text
from handfoot.houses.chosen import houses_in
from handfoot.houses.house import House
from handfoot.houses.wire import HouseRequest
from handfoot.pad import page
from handfoot.pad.entry import cards_in
from handfoot.pad.export import sheet_csv
from handfoot.pad.form import Form, form_of
from handfoot.pad.opening import opening_verdict
from handfoot.pad.sheet import RoundSheet, Sheet, isolated, read_sheet, totals_in_figures
from handfoot.views.html import tag
from handfoot.views.score import score_lines, verdicts_view
from handfoot.views.verdicts import table_verdict
from handfoot.wording.words import points, signed


class PadRequest(TypedDict):
    rules: str
    entries: dict[str, str]
    round: NotRequired[int]  # 0 is the latest
    team: NotRequired[int]


class PadHousesRequest(PadRequest, HouseRequest):
    pass


class OpeningRequest(PadRequest):
    cards: str


class Results(TypedDict):
    form: Form
    needs: str
    scoreboard: str
    scores: list[str]
    lines: str
    errors: Mapping[str, str]
    understood: Mapping[str, str]
    unreadable: list[int]  # teams, from 1
    warnings: str
    result: str
    standing: str
    wonAfter: int  # the number of rounds, or 0 while the game goes on
    hasSteps: bool
    hasCards: bool
    mayPlayExtra: bool


class SumStep(TypedDict):
    say: str
    html: str


class ExportedGame(TypedDict):
    csv: str
    itemized: str


def _game(request: PadRequest) -> tuple[House, Sheet, RoundSheet, int]:
    """Return the game, and the round and team on screen."""
    house = house_from_text(request["rules"])
    sheet = read_sheet(request["entries"], house.rules)
    shown = sheet.rounds[min(request.get("round", 0), len(sheet.rounds)) - 1]
    return house, sheet, shown, min(request.get("team", 1), len(sheet.names)) - 1


def show(request: PadRequest) -> Results:
    house, sheet, shown, team = _game(request)
    score, entry, rules = shown.scores[team], shown.entries[team], house.rules
    standing = ", ".join(
        f"{isolated(name)} {total}" for name, total in zip(sheet.names, totals_in_figures(sheet), strict=True)
    )
    winners_with_extra = winners_of(rules, sheet.totals, len(sheet.done), True)
    return {
        "form": form_of(house),
        "needs": page.needs(sheet, shown),
        "scoreboard": page.scoreboard(sheet, 0 if sheet.winners and not request.get("round") else shown.number),
        "scores": [points(each.total) if each else "?" for each in shown.scores],
        "lines": score_lines(score) if score else "",
        "errors": entry.errors,
        "understood": page.understood(entry, sheet),
        "unreadable": [n for n, each in enumerate(shown.scores, 1) if not each],
        "warnings": page.warnings(shown.warnings),
        "result": page.result_text(sheet),
        "standing": f"{standing}. {page.result_text(sheet)}".strip(),
        "wonAfter": len(sheet.rounds) if sheet.winners else 0,
        "hasSteps": bool(score and score.lines),
        "hasCards": bool(score and cards_in(entry)),
        "mayPlayExtra": bool(sheet.winners and not winners_with_extra),
    }


def steps(request: PadRequest) -> list[SumStep]:
    _, _, shown, team = _game(request)
    score = shown.scores[team]
    if not score:
        return []
    return [
        {"say": f"{line.label}: {signed(line.points)}.", "html": score_lines(score, n)}
        for n, line in enumerate(score.lines, 1)
    ]


def compare(request: PadHousesRequest) -> str:
    _, sheet, shown, team = _game(request)
    typed = shown.entries[team].cards
    if not typed:
        return tag("p", "Enter the round as cards to see what it scores under other rules.")
    verdicts = [table_verdict(*typed, shown.number, house) for house in houses_in(request)]
    return verdicts_view(tag("p", tag("bdi", sheet.names[team]), f", round {shown.number}."), verdicts)


def opening(request: OpeningRequest) -> str:
    house, _, shown, team = _game(request)
    return opening_verdict(request["cards"], shown.number, shown.before[team], house.rules)


def export(request: PadRequest) -> ExportedGame:
    house, sheet, _, _ = _game(request)
    return {"csv": sheet_csv(sheet, house.name), "itemized": page.every_line(sheet)}


OPERATIONS = (show, steps, compare, opening, export)
