"""All that the page needs to keep a house's score without Python. Prose is under "label", "title" and "say"."""

from typing import Any, TypedDict

from handfoot.engine.deal import starter
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.houses.file import compact_toml
from handfoot.houses.house import House
from handfoot.pad.form import Box, boxes_of
from handfoot.pad.limits import Limits, limits_of
from handfoot.pad.lines import Condition, PadLine, Swap, books_to_go_out, by_round, lines_of, swaps_of
from handfoot.subjects.figures import filled
from handfoot.subjects.rulebook import form_of, said

# Games store this data. Raise the number when its shape or any figure changes, and they ask for it again.
VERSION = 1


class GoingOut(TypedDict):
    say: str
    needs: Condition


class Opening(TypedDict):
    minimums: list[int]  # by round, or if there are steps, by how many of them a side's total has reached
    steps: list[int]


class GameEnd(TypedDict):
    rounds: int
    hasExtraRound: bool
    target: int  # a total that ends the game sooner, for a side that is alone in the lead. 0 for none.


class Turns(TypedDict):
    """Whose turn it is to do things. They move on by one side each round."""

    jobs: list[tuple[str, int]]  # each with how many sides it is from the first job
    say: str  # where chance decides who starts


class PadData(TypedDict):
    version: int
    boxes: list[Box]
    ways: list[tuple[str, str]]  # of going out: what is stored, and its label
    lines: list[PadLine]
    swaps: list[Swap]
    goingOut: list[GoingOut]  # by round
    opening: Opening
    end: GameEnd
    turns: Turns
    limits: Limits
    usualTable: dict[str, str]  # entries that a new game starts with


def pad_data(rules: Rules) -> PadData:
    is_alike = form_of("out_bonus", rules) != "by_way" and form_of("last_turn", rules) in ("none", "always")
    return {
        "version": VERSION,
        "boxes": boxes_of(rules),
        "ways": [(rules.ways_out[0], "")] if is_alike else [("discard", "By discarding"), ("meld", "By melding")],
        "lines": lines_of(rules),
        "swaps": swaps_of(rules),
        "goingOut": by_round(lambda n: GoingOut(say=_books_needed(rules, n), needs=books_to_go_out(rules, n))),
        "opening": _opening(rules),
        "end": _end(rules),
        "turns": _turns(rules),
        "limits": limits_of(rules),
        "usualTable": _usual_table(rules),
    }


def new_game_json(house: House) -> dict[str, Any]:
    """Return what a game keeps, so that its rules outlast any later change to the house."""
    return {"house": {"id": house.id, "name": house.name, "rules": compact_toml(house)}, "data": pad_data(house.rules)}


def _books_needed(rules: Rules, number: int) -> str:
    books = rules.books_needed(number)
    if not any(books):
        return "no books needed"
    kinds = sum(map(bool, books.by_kind.values())) + len(books.named) + bool(books.any_kind)
    return filled("{books:short}" if kinds > 1 else "{books}", {"books": books})


def _opening(rules: Rules) -> Opening:
    steps = list(rules.minimum_steps)
    if not steps:
        return {"minimums": by_round(lambda number: rules.opening_minimum(number, 0)), "steps": []}
    return {"minimums": [rules.opening_minimum(1, total) for total in (steps[0] - 1, *steps)], "steps": steps}


def _end(rules: Rules) -> GameEnd:
    has_extra = rules.offers_extra_round
    rounds = rules.last_round - 1 if has_extra else rules.last_round
    return {"rounds": rounds, "hasExtraRound": has_extra, "target": rules.target_score}


def _turns(rules: Rules) -> Turns:
    is_dealt = form_of("who_deals", rules) == "dealer"
    if form_of("who_starts", rules) == "high_card":
        return {"jobs": [("Deal", 0)] if is_dealt else [], "say": said("who_starts", rules)[0].words.short}
    if is_dealt:
        return {"jobs": [("Deal", 0), ("Start", starter(1, rules) + 1)], "say": ""}
    return {"jobs": [("First cut", 0), ("Start", starter(1, rules))], "say": ""}


def _usual_table(rules: Rules) -> dict[str, str]:
    """Return the house's table for a game to store. A game that stores none has two pairs."""
    seats = rules.usual_seats
    teams = rules.team_counts(seats)[0]
    if (seats, teams) == (USUAL_SEATS, 2):
        return {}
    return {"usual_teams": str(teams), "usual_players": str(seats)}
