"""Fitting a puzzle to a house. It is offered only where it can be solved, and where all that it says is true."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from handfoot.coach.layouts import Line
from handfoot.engine.cards import Cards
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.rules import Rules
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Round
from handfoot.files.tables import about
from handfoot.files.toml import Table
from handfoot.lessons.example import read_move
from handfoot.lessons.facts import applies, fill
from handfoot.lessons.positions import lesson_position
from handfoot.notation.cards import parse_cards
from handfoot.puzzles.file import CONDITION_KEYS, POSITION_KEYS, Puzzle, all_puzzles, puzzle_called
from handfoot.puzzles.goals import Goal
from handfoot.wording import pictures
from handfoot.wording.pictures import Picture
from handfoot.wording.words import points

# Deep enough for any house to pick up.
_BURIED = 11


class Offer(NamedTuple):
    """A puzzle as one house has it. One that is played has a goal, and one of spotting has plays to choose from."""

    puzzle: Puzzle
    hints: tuple[str, ...]
    then: str
    goal: Goal | None = None
    plays: tuple[Picture, ...] = ()


@lru_cache(maxsize=64)
def offers(rules: Rules) -> tuple[Offer, ...]:
    found = []
    for puzzle in all_puzzles():
        with suppress(ImpossibleError):
            found.append(proved(puzzle, rules))
    return tuple(found)


@lru_cache(maxsize=4)
def offer_called(puzzle_id: str, rules: Rules) -> Offer:
    return proved(puzzle_called(puzzle_id), rules)


def proved(puzzle: Puzzle, rules: Rules) -> Offer:
    """Return the puzzle under these rules, or raise ImpossibleError to say why they can't offer it."""
    table, loss = puzzle.table, 0
    with about(f"puzzle {puzzle.id}"):
        if not applies(table.get("when", ""), rules):
            raise ImpossibleError(f"Its words assume “{table['when']}”.")
        try:
            goal, plays = (None, _plays(table, rules)) if puzzle.kind == "spot" else (goal_of(puzzle, rules), ())
            if goal:
                _check_solution(goal, table["solution"])
                loss = _check_trap(goal, table["trap"], table["fails"])
        except Refusal as refusal:
            raise ImpossibleError(refusal.message) from None
        then = fill(table["then"].replace("{loss}", points(loss)), rules)
        return Offer(puzzle, tuple(fill(hint, rules) for hint in table["hints"]), then, goal, plays)


def goal_of(puzzle: Puzzle, rules: Rules) -> Goal:
    conditions = {key: puzzle.table[key] for key in CONDITION_KEYS if key in puzzle.table}
    conditions |= {key: _cards(conditions[key]) for key in ("using", "keep") if key in conditions}
    conditions["clean"] = tuple(conditions.get("clean", "").split())
    return Goal(puzzle.kind, _position(puzzle, rules), **conditions).with_best()


def line_of(start: Round, moves: Sequence[str]) -> Line:
    """Return the written moves as played, or raise Refusal."""
    line = Line((), start)
    for text in moves:
        line = line.then(read_move(text, line.end))
    return line


def _cards(text: str) -> Cards:
    return tuple(wanted.candidates[0] for wanted in parse_cards(text))


def _position(puzzle: Puzzle, rules: Rules) -> Round:
    given = {key: puzzle.table[key] for key in POSITION_KEYS if key in puzzle.table}
    stacks = {"open": {}, "foot": {"knee": ""}}.get(puzzle.kind, {"foot": ""})
    state = lesson_position(given | stacks, rules)
    if not rules.laid_aside.isdisjoint(state.player.hand):
        raise ImpossibleError("A 3 in the hand would be replaced by a card that can’t be seen.")
    if puzzle.kind == "foot" and must_earn(state.player, rules):
        raise ImpossibleError("The foot is earned with a book, and not by playing out the hand.")
    pile, stock = state.pile + state.stock[-_BURIED:], state.stock[:-_BURIED]
    return state._replace(pile=pile, stock=stock, phase="draw" if "pile" in given else "play")


def _check_solution(goal: Goal, moves: Sequence[str]) -> None:
    if not any(goal.solutions(goal.start)):
        raise ImpossibleError("The search finds no way to meet the goal.")
    end = line_of(goal.start, moves).end
    if not goal.is_decided(end) or goal.miss(end):
        raise ImpossibleError("Its solution doesn’t meet the goal.")


def _check_trap(goal: Goal, moves: Sequence[str], fails: str) -> int:
    """Return the points that the obvious play loses, having checked that it fails for the reason given."""
    cause: str
    try:
        cause, loss = goal.miss(line_of(goal.start, moves).end) or ("nothing", 0)
    except Refusal as refusal:
        cause, loss = refusal.rule, 0
    if cause not in fails.split():
        raise ImpossibleError(f"What stops the obvious play is “{cause}”, and not “{fails}”.")
    return loss


def _plays(table: Table, rules: Rules) -> tuple[Picture, ...]:
    plays = tuple(_play(text, rules) for text in table["plays"])
    if [n for n, each in enumerate(plays, 1) if not each.allowed] != [table["illegal"]]:
        raise ImpossibleError(f"Play {table['illegal']} is not the only one that is refused.")
    return plays


def _play(text: str, rules: Rules) -> Picture:
    """Return a new meld, cards added to a meld ("2C to KS KH KD"), or an opening ("open AS AH AD; 4S 4H 4D")."""
    if text.startswith("open "):
        return pictures.opened(rules, *map(_cards, text.removeprefix("open ").split(";")))
    cards, _, onto = text.partition(" to ")
    return pictures.added(rules, _cards(cards), _cards(onto)) if onto else pictures.laid(rules, _cards(cards))
