"""Entering a meld that is already down in two taps: how many cards it has, and how many of those are wild."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import make_meld
from handfoot.engine.rules import Rules
from handfoot.referee.entered import BOOK, filled_out
from handfoot.views.keypad import KINDS
from handfoot.wording.words import rank_plural


class MeldQuestion(NamedTuple):
    question: str
    hint: str
    entries: dict[str, list[str]]  # the meld as each answer leaves it
    is_size: bool = False


def size_question(cards: Sequence[str], rules: Rules) -> MeldQuestion | None:
    """Return the question for the meld that these cards belong to, if they name just one."""
    naturals = {card for card in cards if card in KINDS and card not in WILDS}
    if len(naturals) != 1:
        return None
    [card] = naturals
    sizes = {str(size): [card] * size for size in range(rules.smallest_meld, rules.smallest_book)}
    entries = _legal(sizes | {"Book": [card, BOOK]}, rules)
    question = f"How many cards are in your meld of {rank_plural(RANK[card])}?"
    hint = "Count the wilds too. For another meld, tap one of its cards below."
    return MeldQuestion(question, hint, entries, is_size=True) if entries else None


def wilds_question(entry: Sequence[str], rules: Rules) -> MeldQuestion | None:
    """Return the question for a meld whose size has just been given, if it could hold a wild."""

    def with_wilds(card: Card, count: int) -> list[str]:
        return [card, *["2S"] * count, BOOK] if BOOK in entry else [card] * (len(entry) - count) + ["2S"] * count

    counts = range(len(filled_out(entry, rules)))
    entries = _legal({str(count or "None"): with_wilds(entry[0], count) for count in counts}, rules)
    return MeldQuestion("How many of those are wild?", "Count 2s and jokers.", entries) if len(entries) > 1 else None


def _legal(entries: dict[str, list[str]], rules: Rules) -> dict[str, list[str]]:
    def is_meld(entry: list[str]) -> bool:
        try:
            make_meld(filled_out(entry, rules), rules)
        except Refusal:
            return False
        return True

    return {label: entry for label, entry in entries.items() if is_meld(entry)}
