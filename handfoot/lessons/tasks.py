"""Exercises that are played: the engine judges the position, so any legal route to the goal passes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from handfoot.coach.slips import slip_in
from handfoot.engine.errors import ImpossibleError, UnreadableError
from handfoot.engine.moves import Move
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.files.tables import about, tables_at
from handfoot.files.toml import Table
from handfoot.lessons.example import play_expecting, read_move
from handfoot.lessons.facts import applies, fill
from handfoot.lessons.goals import Attempt
from handfoot.lessons.positions import lesson_position
from handfoot.wording.narration import narrate

Status = Literal["going", "solved", "slip", "ended"]


class Outcome(NamedTuple):
    status: Status
    say: str
    attempt: Attempt


class Task(NamedTuple):
    """An exercise that is played. With no goal it is free play, as when the reader branches off from an example."""

    start: Round
    id: str = ""
    ask: str = ""
    goal: str = ""
    then: str = ""
    solution: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    mistakes: tuple[Table, ...] = ()

    def after(self, moves: Sequence[str]) -> Attempt:
        attempt = Attempt(self.start, (), self.start)
        for text in moves:
            move = read_move(text, attempt.now)
            attempt = Attempt(self.start, (*attempt.moves, move), play(attempt.now, move))
        return attempt

    def judge(self, attempt: Attempt, move: Move) -> Outcome:
        """Raise Refusal, which leaves the attempt as it was."""
        before = attempt.now
        attempt = Attempt(self.start, (*attempt.moves, move), play(before, move))
        for mistake in self.mistakes:
            if "if" in mistake and attempt.meets(mistake["if"]):
                return Outcome("slip", fill(mistake["say"], before.rules), attempt)
        told, remark = narrate(before, move, attempt.now), slip_in(before, move, attempt.now)
        if self.goal and attempt.meets(self.goal):
            return Outcome("solved", f"{self.then or told} {remark}".strip(), attempt)
        if not attempt.meets("turn_over"):
            return Outcome("going", f"{told} {remark}".strip(), attempt)
        if self.goal:
            return Outcome(
                "slip",
                f"{remark or 'That’s allowed.'} But your turn is over, and you haven’t done what was asked.",
                attempt,
            )
        return Outcome("ended", f"{told} {remark}".strip(), attempt)

    def played(self, moves: Sequence[str]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for text in moves:
            attempt = outcomes[-1].attempt if outcomes else self.after(())
            if outcomes and outcomes[-1].status != "going":
                raise ImpossibleError(f"The exercise is over before “{text}”: {outcomes[-1].say}")
            move = read_move(text, attempt.now)
            play_expecting(attempt.now, move)
            outcomes.append(self.judge(attempt, move))
        return outcomes


def build_task(table: Table, rules: Rules) -> Task:
    if not table.get("solution") or not table.get("hints"):
        raise UnreadableError("An exercise with a goal needs a solution and at least one hint.")
    return Task(
        lesson_position(table, rules),
        table["id"],
        fill(table["ask"], rules),
        table["goal"],
        fill(table.get("then", ""), rules),
        tuple(table["solution"]),
        tuple(fill(hint, rules) for hint in table["hints"]),
        tuple(mistake for mistake in tables_at(table, "mistakes") if applies(mistake.get("when", ""), rules)),
    )


def check_task(task: Task, *, with_mistakes: bool = True) -> None:
    """Play the solution and every expected mistake."""
    if task.after(()).meets(task.goal):
        raise ImpossibleError("The goal is met before any move.")
    with about("solution"):
        if (last := task.played(task.solution)[-1]).status != "solved":
            raise ImpossibleError(f"It does not reach the goal. {last.say}")
    for n, mistake in enumerate(task.mistakes if with_mistakes else (), 1):
        with about(f"mistake {n}"):
            _check_mistake(task, mistake)


def _check_mistake(task: Task, mistake: Table) -> None:
    *lead_up, last_move = mistake["moves"]
    if "refused" in mistake:
        task.played(lead_up)
        state = task.after(lead_up).now
        play_expecting(state, read_move(last_move, state), mistake["refused"])
    elif (last := task.played(mistake["moves"])[-1]).say != fill(mistake["say"], task.start.rules):
        raise ImpossibleError(f"It does not get its remark, but: {last.say}")
