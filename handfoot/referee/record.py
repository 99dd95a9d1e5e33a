"""The three rulings on a whole table, for the player to move."""

from typing import NamedTuple, TypedDict

from handfoot.engine.errors import Refusal
from handfoot.engine.moves import Ask, Draw
from handfoot.engine.state import Round
from handfoot.engine.turn import play
from handfoot.notation.moves import move_text
from handfoot.referee import faults, ways
from handfoot.referee.ruling import Ruling, refused
from handfoot.referee.rulings import books_lacking, open_ruling, out_ruling, partner_ruling, take_ruling
from handfoot.wording.words import books_phrase


class Rulings(NamedTuple):
    open: Ruling
    take: Ruling
    out: Ruling


class RulingJson(TypedDict):
    allowed: bool | None
    reason: str
    remedy: str
    rule: str
    moves: list[str]


def ruling_json(ruling: Ruling) -> RulingJson:
    allowed, reason, rule, remedy, moves, *_ = ruling
    return {"allowed": allowed, "reason": reason, "remedy": remedy, "rule": rule, "moves": list(map(move_text, moves))}


def rulings_on(state: Round) -> Rulings:
    """Return what the cards in hand allow. No card that is face down is counted on."""
    if state.is_over:
        return Rulings(*[refused(Refusal("round-end", code="round-over"))] * 3)
    ways.check_size(state.player.hand)
    return Rulings(_open(state), take_ruling(state, state.player.hand), _out(state))


def _open(state: Round) -> Ruling:
    hand = state.player.hand
    if state.has_opened:
        return Ruling(None, "Your team has already opened.", "opening-minimum")
    if state.phase == "play":
        return open_ruling(state, hand)
    drawn = faults.spare_cards()[:1] * state.rules.draws(state.number)
    ruling = open_ruling(state.with_hand(hand + drawn, phase="play"), hand)
    return (
        ruling._replace(reason=f"Draw first. {ruling.reason}", moves=(Draw(), *ruling.moves))
        if ruling.allowed
        else ruling
    )


def _out(state: Round) -> Ruling:
    if state.player.foot:
        missing = books_lacking(state, state.team.melds)
        books = f", and {books_phrase(missing, 'more ')}" if any(missing) else ""
        return Ruling(False, "You still have your foot to play.", "going-out", f"playing through your foot{books}")
    if state.permission is None and state.rules.must_ask(len(state.players), len(state.teams)):
        ruling = _out(play(state, Ask(True)))
        if not ruling.allowed:
            return ruling
        return ruling._replace(reason=f"{ruling.reason} Your partner has to agree.", moves=(Ask(True), *ruling.moves))
    if state.phase == "play":
        return out_ruling(state)
    as_held = partner_ruling(state) or out_ruling(state._replace(phase="play"))
    if not as_held.allowed:
        return as_held
    return Ruling(
        False,
        "You have to draw first. The cards that you hold now would go out.",
        "turn",
        "a draw that you can play too",
    )
