"""A hint at the practice table."""

from handfoot.coach.hints import reason_for
from handfoot.coach.steps import next_step
from handfoot.engine.moves import Ask, Draw, Take
from handfoot.engine.state import Round
from handfoot.notation.moves import move_text
from handfoot.practice.partner import partners_answer
from handfoot.views.html import Html, tag, with_figures
from handfoot.views.look import Look
from handfoot.views.table import table


def hint_for(state: Round) -> tuple[Html, Html, str]:
    """Return the hint's words, the table with only what is to be tapped lit, and its move as text."""
    move, cards, place = next_step(state)
    zones = {"stock"} if isinstance(move, Draw) else {"pile"} if isinstance(move, Take) else set()
    melds = set() if place is None else {(0, place)}
    return (
        tag("p", tag("b", "Hint: "), with_figures(reason_for(state, move))),
        table(state, Look(cards, frozenset(melds), frozenset(zones), playable=True, whole=True)),
        move_text(partners_answer(state) if isinstance(move, Ask) else move),
    )
