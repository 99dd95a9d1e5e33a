"""A hint at the practice table."""

from handfoot.coach.hints import reason_for
from handfoot.coach.player import choose_move
from handfoot.engine.moves import Ask, Lay, Take
from handfoot.engine.state import Round
from handfoot.engine.view import view_from
from handfoot.lessons.example import cards_of
from handfoot.notation.moves import move_text
from handfoot.practice.partner import partners_answer
from handfoot.views.html import Html, tag, with_figures
from handfoot.views.table import Look, table


def hint_for(state: Round) -> tuple[Html, Html, str]:
    """The hint's words, the table with its cards lit, and its move as text."""
    move = choose_move(view_from(state, 0))
    zone = {"draw": "stock", "take": "pile"}.get(move_text(move).partition(" ")[0], "")
    groups = move.groups if isinstance(move, Lay | Take) else ()
    melds = frozenset((0, group.target.place) for group in groups if group.target and group.target.place is not None)
    return (
        tag("p", tag("b", "Hint: "), with_figures(reason_for(state, move))),
        table(state, Look(cards_of(move), melds, frozenset({zone}), playable=True, whole=True)),
        move_text(partners_answer(state) if isinstance(move, Ask) else move),
    )
