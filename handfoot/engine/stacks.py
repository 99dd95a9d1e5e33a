"""Picking up the stacks that wait face down: the knee, where there is one, and then the foot."""

from handfoot.engine.errors import Refusal
from handfoot.engine.melds import books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Player, Round
from handfoot.engine.view import SeatCounts


def next_stack_name(player: Player) -> str:
    return "knee" if player.knee else "foot"


def must_earn(player: Player | SeatCounts, rules: Rules) -> bool:
    """Return whether the player's next stack has to be earned. Only the first stack that waits does."""
    return rules.earned_by != "nothing" and bool(player.knee if rules.has_knee else player.foot)


def with_next_stack(player: Player) -> Player:
    if player.knee:
        return Player(player.hand + player.knee, player.foot)
    return Player(player.hand + player.foot, ())


def claim_earned(state: Round, before: Round) -> Round:
    """Add the stack to the hand of a player who has now earned it."""
    rules = state.rules
    if not must_earn(state.player, rules):
        return state
    to_beat = books_among(before.team.melds, rules).total if rules.earned_by == "own-book" else 0
    is_earned = books_among(state.team.melds, rules).total > to_beat
    return state.with_player(with_next_stack(state.player)) if is_earned else state


def check_not_stranded(state: Round) -> None:
    """Raise Refusal if a player who has yet to earn the next stack would run out of cards."""
    if must_earn(state.player, state.rules) and len(state.player.hand) < 2:
        if state.rules.earned_by == "own-book":
            raise Refusal("foot", code="own-book-needed", stack=next_stack_name(state.player))
        raise Refusal("foot", code="team-book-needed", stack=next_stack_name(state.player))
