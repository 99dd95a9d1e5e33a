"""The computer partner's answer to "May I go out?"."""

from handfoot.coach.ending import reason_to_stay_in, wants_to_go_out
from handfoot.coach.plan import Plan
from handfoot.coach.player import choose_move
from handfoot.engine.moves import Ask
from handfoot.engine.state import Round
from handfoot.engine.view import view_from

_NOT_YET = {
    "behind": "that would end the game with us behind",
    "building": "they aren’t close, so let’s keep building",
    "partner": "I’m not in my foot",
}


def partners_answer(state: Round) -> Ask:
    """Return yes where the computer would go out in the reader's place, so that it never contradicts a hint."""
    view = view_from(state, 0)
    return Ask(isinstance(choose_move(view), Ask) or wants_to_go_out(Plan(view, 0)))


def partners_words(state: Round, answer: Ask) -> str:
    if answer.is_granted:
        return "Your partner says, “Yes, go out if you can.”"
    reason = reason_to_stay_in(Plan(view_from(state, 0), 0))
    not_yet = f"Not yet: {_NOT_YET[reason]}" if reason else "Not yet"
    return f"Your partner says, “{not_yet}.” You can ask again next turn."
