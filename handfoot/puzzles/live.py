"""Answering the page while the reader plays. Each request carries all the moves so far."""

from typing import Literal, NotRequired, TypedDict

from handfoot.coach.taps import Unclear, move_from_taps
from handfoot.coach.wire import Taps
from handfoot.engine.cards import RANK, WILDS
from handfoot.engine.errors import Refusal, UnreadableError
from handfoot.engine.moves import Move
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.houses.chosen import chosen_in
from handfoot.houses.wire import HouseRequest
from handfoot.lessons.example import read_move
from handfoot.notation.moves import move_text
from handfoot.puzzles.choosing import choice_line
from handfoot.puzzles.goals import Goal
from handfoot.puzzles.page import SOLVED, Collection, collection
from handfoot.puzzles.proof import Offer, line_of, offer_called
from handfoot.puzzles.words import MISSES
from handfoot.views.html import tag, verdict_mark, with_figures
from handfoot.views.look import Look, what_changed
from handfoot.views.stage import refusal_view
from handfoot.views.table import table
from handfoot.wording.narration import narrate

_HOW_WILDS_WENT = "Each wild goes with the card you tapped just before it. Choose your cards again."


class PuzzleRequest(HouseRequest):
    puzzle: str
    moves: list[str]


class PuzzleCardsRequest(PuzzleRequest):
    cards: list[str]


class PuzzleTapsRequest(PuzzleRequest, Taps):
    pass


class PuzzleReply(TypedDict):
    status: Literal["going", "solved", "slipped", "refused"]
    say: str
    move: NotRequired[str]  # only if it was made
    board: NotRequired[str]


def _position(request: PuzzleRequest) -> tuple[Offer, Goal, Round]:
    offer = offer_called(request["puzzle"], chosen_in(request).rules)
    if not offer.goal:
        raise UnreadableError("This puzzle has no moves to play.")
    return offer, offer.goal, line_of(offer.goal.start, request["moves"]).end


def offered(request: HouseRequest) -> Collection:
    return collection(chosen_in(request))


def show(request: PuzzleRequest) -> str:
    return table(_position(request)[2], Look(playable=True))


def chosen(request: PuzzleCardsRequest) -> str:
    return choice_line(_position(request)[2], tuple(request["cards"]))


def act(request: PuzzleTapsRequest) -> PuzzleReply:
    offer, goal, now = _position(request)
    try:
        # Sharing out the wilds is the puzzle, so it is not done for the reader.
        move = move_from_taps(now, request["action"], tuple(request["cards"]), request.get("place"), as_tapped=True)
        return _judged(offer, goal, now, move)
    except Unclear as unclear:
        return {"status": "refused", "say": tag("p", str(unclear))}
    except Refusal as refusal:
        return _refused(refusal, now, request["cards"])


def _refused(refusal: Refusal, now: Round, cards: list[str]) -> PuzzleReply:
    """Return the reason. Where the order of the taps may be at fault, the cards are put back to be chosen again."""
    ranks = {RANK[card] for card in cards if card not in WILDS}
    if len(ranks) < 2 or WILDS.isdisjoint(cards) or refusal.rule not in ("melds", "wild-limit"):
        return {"status": "refused", "say": refusal_view(refusal)}
    say = tag("p", verdict_mark(False), " ", with_figures(f"{refusal.cause} {_HOW_WILDS_WENT}"))
    return {"status": "refused", "say": say, "board": table(now, Look(playable=True))}


def step(request: PuzzleRequest) -> PuzzleReply:
    """Return the solution's next move. The request's moves are its earlier ones."""
    offer, goal, now = _position(request)
    move = read_move(offer.puzzle.table["solution"][len(request["moves"])], now)
    return _judged(offer, goal, now, move, is_shown=True)


def _judged(offer: Offer, goal: Goal, before: Round, move: Move, is_shown: bool = False) -> PuzzleReply:
    now = play(before, move)
    reply: PuzzleReply = {"status": "going", "say": tag("p", with_figures(narrate(before, move, now)))}
    if miss := goal.miss(now):
        why = MISSES[miss.cause](goal, miss.amount, goal.is_decided(now))
        reply = {"status": "slipped", "say": tag("p", tag("b.verdict.slip", "Not that way."), " ", with_figures(why))}
    elif goal.is_decided(now):
        lead = tag("b", "That’s how.") if is_shown else SOLVED
        reply = {"status": "solved", "say": tag("p", lead, " ", with_figures(offer.then))}
    reply["move"] = move_text(move)
    reply["board"] = table(
        now, what_changed(before, now)._replace(playable=reply["status"] == "going" and not is_shown)
    )
    return reply


OPERATIONS = (offered, show, chosen, act, step)
