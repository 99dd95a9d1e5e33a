"""The computer partner's answer to "May I go out?"."""

from handfoot.coach.ending import cards_held, is_partner_caught, wants_to_go_out
from handfoot.coach.plan import Plan
from handfoot.coach.player import choose_move
from handfoot.engine.moves import Ask
from handfoot.engine.state import Round
from handfoot.engine.view import view_from
from handfoot.wording.words import counted


def partners_answer(state: Round) -> Ask:
    """Return yes where the computer would go out in the reader's place, so that it never contradicts a hint."""
    view = view_from(state, 0)
    return Ask(isinstance(choose_move(view), Ask) or wants_to_go_out(Plan(view, 0)))


def partners_words(state: Round, answer: Ask) -> str:
    if answer.is_granted:
        return "Your partner says, “Yes, go out if you can.”"
    view = view_from(state, 0)
    caught = f"we’d get caught with {counted(cards_held(view, 0), 'card')}"
    why = caught if is_partner_caught(view) else "that would end the game with us behind"
    return f"Your partner says, “Not yet: {why}.” You can ask again next turn."
