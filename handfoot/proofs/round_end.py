"""Proofs of how a round ends."""

from handfoot.engine.moves import Draw
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round, Way
from handfoot.engine.turn import play
from handfoot.proofs.pile import count_taken
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial, bar, cards, throw
from handfoot.subjects.statement import claim

_MORE_THAN_ANY_LIMIT = 10


def _turns_after(t: Trial, way: Way) -> int:
    state, turns = play(*t.at_the_end(way)), 0
    while not state.is_over:
        state, turns = throw(play(state, Draw())), turns + 1
    return turns


def _with_last_turns(t: Trial) -> list[Way]:
    return [way for way in t.ways if _turns_after(t, way) == t.seats - 1]


def _after_two_go_out(t: Trial, earlier: Way, later: Way) -> Round:
    ready, move = t.at_the_end(later)
    return play(play(*t.at_the_end(earlier)).with_hand(ready.player.hand, phase="play", permission=True), move)


@finds
def last_turn(t: Trial) -> Found:
    if not (ways := _with_last_turns(t)):
        return None if any(_turns_after(t, way) for way in t.ways) else "none"
    if ways == ["discard"] and "meld" in t.ways:
        return "after_discard"
    if any(_after_two_go_out(t, ways[0], later).out != (0, ways[0]) for later in t.ways):
        return None
    return "always" if ways == t.ways else "after_meld"


@finds
def bonus_overtaken(t: Trial) -> Found:
    if last_turn(t) != "after_discard":
        return False
    melded, discarded = (_after_two_go_out(t, "discard", later) for later in t.ways)
    return melded.is_over and melded.out == (1, "meld") and discarded.out == (0, "discard")


@finds
def stock_refilled(t: Trial) -> Found:
    state, times = t.facing(("JS",)), 0
    while times < _MORE_THAN_ANY_LIMIT:
        state = play(state._replace(stock=(), pile=("JS", *cards("8", 30)), phase="draw"), Draw())
        if state.is_over or state.pile != ("JS",):
            break
        times += 1
    return {0: "never", 1: "once", _MORE_THAN_ANY_LIMIT: "unlimited"}.get(times) or claim("limited", times=times)


@finds
def no_bonus_from_stock(t: Trial) -> Found:
    end = play(t.facing(("JS",), stock=()), Draw())
    return end.is_over and not any(line.key == "out" for score in score_round(end) for line in score.lines)


@finds
def bonus_stands(t: Trial) -> Found:
    ends = [play(play(*t.at_the_end(way))._replace(stock=(), pile=()), Draw()) for way in _with_last_turns(t)]
    return bool(ends) and all(end.is_over and end.out for end in ends)


@finds
def top_up_is_a_draw(t: Trial) -> Found:
    state, take = t.taking_kings(("KS",), stock=())
    return not bar(state, take) and play(state, take).is_over and count_taken(t) > 1


@finds
def replacing_is_a_draw(t: Trial) -> Found:
    just_enough = cards("5", t.rules.draws(1))
    return play(t.facing(("JS",), ("3S", "3H"), stock=just_enough), Draw()).is_over
