"""The review at the practice table: each decision on the table, and how a new try at it compares."""

from handfoot.coach.faults import why_it_cost
from handfoot.coach.hints import reasons
from handfoot.coach.lines import Line
from handfoot.coach.reason import ROOM, in_words
from handfoot.coach.review import CLOSE, Moment, coachs_line, decisions, ranks_given_wilds, review
from handfoot.engine.moves import Discard, Draw, Take
from handfoot.engine.stacks import next_stack_name
from handfoot.practice import wire
from handfoot.practice.table import Table
from handfoot.views.html import Html, tag, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.table import table
from handfoot.wording.narration import narrate_briefly, narrate_turn
from handfoot.wording.review import TITLES, comparison, stake, wilds_misplaced
from handfoot.wording.words import kind_name


def moments(played: Table) -> list[wire.Moment]:
    return [_shown(moment, played) for moment in review(played.states, played.moves)]


def _shown(moment: Moment, played: Table) -> wire.Moment:
    line, start = moment.played, moment.played.states[0]
    advised = Line((start,), ()).after(moment.best.opening_move())
    title = f"Turn {moment.turn}: {TITLES[moment.kind].format(stack=next_stack_name(start.player))}"
    worth = stake(moment.points) if abs(moment.points) >= CLOSE and not line.throws_game else ""
    if moment.points < 0:
        worth = f"{why_it_cost(moment)} {worth}".strip()
    told = narrate_turn(line.states, line.moves)
    if len(title) + len(told) + len(worth) > ROOM:
        told = "You played the cards marked in gold."
    lead = "The coach agrees:" if _starts_alike(moment) else "The coach’s play:"
    if moment.kind == "poor-wild" and (ranks := ranks_given_wilds(line, moment.best)):
        lead = f"{wilds_misplaced(ranks)} {lead}"
    advice = in_words(reasons(start, advised.moves[0]), ROOM - len(lead), is_thorough=True)
    return {
        "title": title,
        "isFault": moment.points < 0,
        "at": moment.at,
        "played": played.texts[moment.at : moment.at + len(line.moves)],
        "frames": [
            {"say": _said(f"{title}.", f"{told} {worth}".strip()), "board": _before(line)},
            {"say": _said(lead, advice), "board": _before(advised)},
        ],
        "prompt": _said("Try again.", _prompt(line)),
    }


def _starts_alike(moment: Moment) -> bool:
    """Return whether the move that the coach explains is one that the reader made."""
    advised, last = moment.best.moves[0], moment.played.moves[-1]
    if not moment.kind.startswith("good"):
        return False
    if isinstance(advised, Discard):
        return isinstance(last, Discard) and kind_name(last.card) == kind_name(advised.card)
    return True


def _prompt(line: Line) -> str:
    task = "Draw, or pick up the pile." if line.states[0].phase == "draw" else "Finish the turn a different way."
    return f"{task} Your score won’t change."


def _said(lead: str, words: str) -> Html:
    return tag("p", tag("b", lead), " ", with_figures(words))


def _before(line: Line) -> Html:
    """Return the table before the line, with the cards that it plays lit."""
    first = line.moves[0]
    zones = {"stock"} if isinstance(first, Draw) else {"pile"} if isinstance(first, Take) else set()
    return table(line.states[0], Look(line.cards, lit_zones=frozenset(zones), whole=True))


def decision_at(played: Table, at: int) -> Line | None:
    """Return the reader's first decision after so many moves, or None if it is still being made."""
    return next((line for _, _, line in decisions(played.states[at:], played.moves[at:], 0)), None)


def compared(first: Line, again: Line) -> wire.Frame:
    def clear(gap: float) -> float:
        return gap if abs(gap) >= CLOSE else 0

    worth, best = again.worth(), coachs_line(first.states[0]).worth()
    words = comparison(clear(worth - first.worth()), clear(max(best - worth, 0)))
    before, after = again.states[0], again.states[-1]
    return {
        "say": tag("p", narrate_briefly(again.states, again.moves) if again.cards else "", " ", with_figures(words)),
        "board": table(after, what_changed(before, after)._replace(whole=True)),
    }
