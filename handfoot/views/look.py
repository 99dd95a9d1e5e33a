"""How a table is to be drawn: what is lit in gold, what is marked as new, and whether it can be played on."""

from collections import Counter
from typing import NamedTuple

from handfoot.engine.cards import Cards
from handfoot.engine.state import Round
from handfoot.views.html import Content, Html, tag

Place = tuple[int, int]  # a team, and a meld's place among its melds


class Look(NamedTuple):
    """Gold is for what the words point at, such as the cards to tap. What has only just changed is marked as new."""

    lit_cards: Cards = ()  # in the reader's hand, or left over
    lit_melds: frozenset[Place] = frozenset()
    lit_zones: frozenset[str] = frozenset()  # "stock", "pile", "knee", "foot", "hand", "status", "seat-N"
    playable: bool = False
    waiting: bool = False  # playable, but not now. The buttons stay, so that the page need not make them again.
    whole: bool = False  # a finished round stays as it lies, and is not set out for counting
    open_hands: bool = False  # drawn, for the style sheet to show or hide
    gains: tuple[tuple[Place, int], ...] = ()  # how many cards each meld has just gained
    new_cards: Cards = ()  # in the reader's hand
    new_zones: frozenset[str] = frozenset()


def what_changed(before: Round, after: Round) -> Look:
    """Return a look that marks what moved, so that it is plain without any motion."""
    drawn = Counter(after.players[0].hand) - Counter(before.players[0].hand)
    gains = tuple(
        ((n, place), gain)
        for n, (old, new) in enumerate(zip(before.teams, after.teams, strict=True))
        for place, meld in enumerate(new.melds)
        if (gain := len(meld.cards) - sum(len(was.cards) for was in old.melds[place : place + 1])) > 0
    )
    took_stack = [
        bool(old.foot and not new.foot) or bool(old.knee and not new.knee)
        for old, new in zip(before.players, after.players, strict=True)
    ]
    zones = {f"seat-{n}" if n else "hand" for n, took in enumerate(took_stack) if took}
    if after.pile and (after.to_move != before.to_move or len(after.pile) > len(before.pile)):
        zones.add("pile")
    cards = () if took_stack[0] else tuple(drawn.elements())
    return Look(gains=gains, new_cards=cards, new_zones=frozenset(zones))


def target(classes: str, look: Look, action: str, *content: Content, **attributes: str | int | None) -> Html:
    """Return a button where the reader can play on it, and a picture otherwise."""
    if look.playable and action:
        return tag("button" + classes, *content, **attributes, type="button", data_action=action, disabled=look.waiting)
    return tag("span" + classes, *content, **attributes, role="img")
