"""Playing on from any table: the reader's own moves, with the computer in the other seats, as far as the count."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from handfoot.coach.player import choose_move
from handfoot.coach.taps import Unclear, move_from_taps
from handfoot.coach.wire import Taps
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.moves import Move
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.notation.moves import move_text, parse_move
from handfoot.views.count import count_steps
from handfoot.views.html import Html, tag, with_figures
from handfoot.views.look import what_changed
from handfoot.views.stage import refusal_view
from handfoot.views.table import table
from handfoot.wording.narration import narrate, narrate_briefly


class OnwardFrame(TypedDict):
    say: Html
    board: Html


class OnwardReply(TypedDict):
    say: Html
    board: NotRequired[Html]  # with the moves, only if the table has changed
    moves: NotRequired[list[str]]
    count: NotRequired[list[OnwardFrame]]  # once the round is over


def played_on(state: Round, moves: Sequence[str]) -> Round:
    for text in moves:
        try:
            state = play(state, parse_move(text).for_hand(state.player.hand))
        except Refusal as refusal:
            raise ImpossibleError(f"These moves don’t fit this hand. {refusal}") from None
    return state


class Line:
    """The tables reached from one start, so that a request replays only the moves that are new."""

    def __init__(self, start: Round) -> None:
        self._reached: dict[tuple[str, ...], Round] = {(): start}

    def after(self, moves: Sequence[str]) -> Round:
        route = tuple(moves)
        known = next(n for n in range(len(route), -1, -1) if route[:n] in self._reached)
        self._reached[route] = played_on(self._reached[route[:known]], route[known:])
        return self._reached[route]


def _computer_turns(state: Round) -> Iterator[tuple[list[Round], list[Move]]]:
    """Yield each turn until the reader's next: the position before it and after each move, and the moves."""
    while state.to_move and not state.is_over:
        states, moves = [state], list[Move]()
        while state.to_move == states[0].to_move and not state.is_over:
            moves.append(choose_move(view_from(state, state.to_move)))
            states.append(state := play(state, moves[-1]))
        yield states, moves


def onward(earlier: Sequence[str], before: Round, now: Round, moves: Sequence[Move], told: str) -> OnwardReply:
    """Return the table once the computer has played the other seats, if it is their turn."""
    turns = list(_computer_turns(now))
    if turns:
        now = turns[-1][0][-1]
        # Four turns told in full would not fit on a phone, and the reader has just seen their own.
        told = " ".join(narrate_briefly(*turn) for turn in turns)
    played = [*moves, *(move for _, its_moves in turns for move in its_moves)]
    prompt = {"draw": "Your turn: draw.", "play": "Meld or discard.", "over": "Time to count."}[now.phase]
    look = what_changed(before, now)._replace(playable=not now.is_over, whole=True)
    reply: OnwardReply = {
        "say": tag("p", with_figures(told), " ", tag("b.to-do", prompt)),
        "board": table(now, look),
        "moves": [*earlier, *map(move_text, played)],
    }
    if now.is_over:
        reply["count"] = [{"say": say, "board": board} for say, board in count_steps(now)]
    return reply


def tapped_move(state: Round, taps: Taps) -> Move | Html:
    """Return the move that the taps mean, or why they are not one."""
    try:
        return move_from_taps(state, taps["action"], tuple(taps["cards"]), taps.get("place"))
    except Unclear as unclear:
        return tag("p", str(unclear))
    except Refusal as refusal:
        return refusal_view(refusal)


def answer_to(earlier: Sequence[str], before: Round, move: Move | Html) -> OnwardReply:
    """Return what comes of the reader's move. Words in place of a move are passed on."""
    if isinstance(move, Html):
        return {"say": move}
    try:
        now = play(before, move)
    except Refusal as refusal:
        return {"say": refusal_view(refusal)}
    return onward(earlier, before, now, (move,), narrate(before, move, now))
