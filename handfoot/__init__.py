"""Hand and Foot, under any house's rules. The names in `__all__` are the public API."""

from handfoot.engine.errors import AmbiguousError, ImpossibleError, InputError, Refusal, UnreadableError
from handfoot.engine.game import new_game
from handfoot.engine.moves import Move
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.view import view_from
from handfoot.engine.wording import WORDING
from handfoot.houses import HOUSE_IDS, load_house
from handfoot.notation.moves import parse_move
from handfoot.records.record import load_record, read_record
from handfoot.wording import contradictions, refusals, score_lines

__version__ = "0.1.0"
__all__ = [
    "HOUSE_IDS",
    "AmbiguousError",
    "ImpossibleError",
    "InputError",
    "Refusal",
    "UnreadableError",
    "load_house",
    "load_record",
    "new_game",
    "read_move",
    "read_record",
    "score_round",
    "view_from",
]

# The engine imports no wording. This file runs before any other, so it joins the two.
WORDING.refusals, WORDING.bad_input = refusals.REFUSALS, refusals.BAD_INPUT
WORDING.contradictions, WORDING.naming_options = contradictions.CONTRADICTIONS, contradictions.naming_options
WORDING.score_lines = score_lines.SCORE_LINES


def read_move(text: str, state: Round) -> Move:
    """Return a typed move, with its cards matched to the hand of the player to move."""
    return parse_move(text).for_hand(state.player.hand)
