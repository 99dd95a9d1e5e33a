"""The line under the hand while the reader chooses cards. In a puzzle, the order of the taps shares out the wilds."""

from handfoot.coach.taps import Unclear, chosen_text, move_from_taps
from handfoot.engine.cards import RANK, WILDS, Cards, count_in
from handfoot.engine.moves import Lay, Take
from handfoot.engine.state import Round
from handfoot.engine.turn import refusal_of
from handfoot.wording.words import capital, counted, rank_plural

# The letters that a phone shows on that line.
LINE = 44
_ENOUGH, _NOT_YET = "enough to open.", "can’t meld yet."
_BRIEFLY = {_ENOUGH: "enough", _NOT_YET: "can’t meld"}


def choice_line(state: Round, cards: Cards) -> str:
    """Return what the cards come to and where their wilds go, in the fullest words that fit."""
    plain = chosen_text(state, cards, as_tapped=True)
    try:
        move = move_from_taps(state, "take" if state.phase == "draw" else "meld", cards, as_tapped=True)
    except Unclear:
        return plain
    if not cards or not isinstance(move, Lay | Take):
        return plain
    total, _, verdict = plain.partition(": ")
    if verdict == _ENOUGH and refusal_of(state, move):
        verdict = _NOT_YET
    shares = _shares(state, move)
    if not verdict:
        return _first_to_fit(*(f"{plain} {each}" for each in shares), *shares or [plain])
    figure, brief = total.split()[0], _BRIEFLY.get(verdict, verdict.partition(" of ")[0])
    leads = (f"{total}: {verdict}", f"{figure} points: {brief}.", f"{figure}: {brief}.")
    return _first_to_fit(*(f"{lead} {each}".strip() for each in shares or [""] for lead in leads))


def _first_to_fit(*lines: str) -> str:
    return next((line for line in lines if len(line) <= LINE), lines[-1])


def _shares(state: Round, move: Lay | Take) -> list[str]:
    """Return how the wilds are shared among the melds, in full and then briefly, or nothing if there is no sharing."""
    shares = []
    for n, group in enumerate(move.groups):
        cards = group.cards + (state.pile[:1] if isinstance(move, Take) and not n else ())
        if count := count_in(group.cards, WILDS):
            shares.append((next((RANK[card] for card in cards if card not in WILDS), ""), count))
    if len(move.groups) < 2 or not shares:
        return []
    places = [(f"on {rank_plural(rank)}" if rank else "alone", count) for rank, count in shares]
    full = ", ".join(f"{count if n else counted(count, 'wild')} {place}" for n, (place, count) in enumerate(places))
    brief = " ".join(f"{rank}s+{count}" if rank else f"{count} alone" for rank, count in shares)
    return [f"{capital(full)}.", f"Wilds: {brief}"]
