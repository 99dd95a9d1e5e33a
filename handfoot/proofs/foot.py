"""Proofs of getting into the knee and the foot."""

from handfoot.engine.cards import Cards
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Player, Round, Way
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import FOOT, SPARE, Trial, bar, cards, lay, meld, throw
from handfoot.subjects.statement import claim

_KNEE = ("10S", "10H", "JS")


def _early(t: Trial, hand: Cards) -> Player:
    """Return a player with every other stack still face down."""
    return Player(hand, FOOT, knee=_KNEE if t.has_knee else ())


def _stack_gained(state: Round) -> str:
    hand = set(state.players[0].hand)
    return "knee" if hand >= set(_KNEE) else "foot" if hand >= set(FOOT) else ""


def last_card_played(t: Trial, way: Way) -> Round | None:
    """Return the round once a player with only the foot to come has played their last card, if they may."""
    hand = cards("K", t.least if way == "meld" else 1)
    state, move = t.position(you=Player(hand, FOOT)), lay(hand) if way == "meld" else Discard("KS")
    return None if bar(state, move) else play(state, move)


@finds
def stack_earned(t: Trial) -> Found:
    with_a_book = play(t.facing((), ours=[meld("K", t.book)], you=_early(t, SPARE)), Draw())
    closing = play(t.position(you=_early(t, ("KS", *SPARE)), ours=[meld("K", t.book - 1)]), lay(("KS",)))
    if not (stack := _stack_gained(closing)):
        return "nothing"
    return claim("team_book" if _stack_gained(with_a_book) else "own_book", stack=stack)


@finds
def keep_two_until_earned(t: Trial) -> Found:
    kings = cards("K", t.least)
    bars = [bar(t.position(you=_early(t, kings + SPARE[:kept])), lay(kings)) for kept in (1, 2)]
    return bars == ["foot", ""]


@finds
def knee_comes_first(t: Trial) -> Found:
    state = t.position(you=_early(t, ("KS",)))
    return not bar(state, Discard("KS")) and _stack_gained(throw(state)) == "knee"


@finds
def foot_picked_up(t: Trial) -> Found:
    after = last_card_played(t, "discard")
    if (
        not after
        or _stack_gained(after) != "foot"
        or set(view_from(t.position(you=_early(t, SPARE)), 0).hand) & {*FOOT}
    ):
        return None
    return "after_knee" if t.has_knee else "after_hand"


@finds
def turn_ends_at_foot(t: Trial) -> Found:
    after = last_card_played(t, "meld")
    return after and _stack_gained(after) == "foot" and (after.to_move, after.pile) == (1, t.position().pile)


@finds
def melding_in(t: Trial) -> Found:
    after = last_card_played(t, "meld")
    return after is not None and _stack_gained(after) == "foot" and (after.to_move, after.phase) == (0, "play")


@finds
def discarding_in(t: Trial) -> Found:
    after = last_card_played(t, "discard")
    return after is not None and _stack_gained(after) == "foot" and after.to_move == 1
