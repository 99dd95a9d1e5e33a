"""The card table: the one renderer behind examples, exercises and play. The reader sits in the first seat."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from handfoot.engine.cards import RANK, RED_SUITS, SUIT, WILDS, Card, Cards, in_order
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import Meld, as_counted, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import cards_left
from handfoot.engine.state import Round
from handfoot.views import cards
from handfoot.views.html import Content, Html, classes_if, tag
from handfoot.wording.pictures import describe
from handfoot.wording.seats import seat_name, team_name
from handfoot.wording.words import capital, cards_phrase, counted, rank_plural

_CROWDED_MELDS = 5
_CROWDED_HAND = 14
_KINDS = {"clean": "Clean", "dirty": "Dirty", "wild": "Wild"}
_SPOTS = {"stock": "Draw pile", "pile": "Discards", "knee": "Knee", "foot": "Foot"}


class Look(NamedTuple):
    lit_cards: Cards = ()  # in the reader's hand
    lit_melds: frozenset[tuple[int, int]] = frozenset()  # team, place
    lit_zones: frozenset[str] = frozenset()  # "stock", "pile", "foot", "hand", "status"
    playable: bool = False
    waiting: bool = False  # playable, but not now. The buttons stay, so that the page need not make them again.
    whole: bool = False  # every seat and team, even with nothing to show
    open_hands: bool = False  # drawn, for the style sheet to show or hide


def what_changed(before: Round, after: Round) -> Look:
    gained = Counter(after.players[0].hand) - Counter(before.players[0].hand)
    melds = frozenset(
        (n, place)
        for n, (old, new) in enumerate(zip(before.teams, after.teams, strict=True))
        for place, meld in enumerate(new.melds)
        if old.melds[place : place + 1] != (meld,)
    )
    took_foot = bool(before.players[0].foot) and not after.players[0].foot
    zones = {"pile"} if after.pile and after.to_move != before.to_move else {"hand"} if took_foot else set()
    return Look(() if took_foot else tuple(gained.elements()), melds, frozenset(zones))


def table(state: Round, look: Look) -> Html:
    others = [n for n in range(1, len(state.teams)) if look.whole or state.teams[n].melds]
    is_counting = state.is_over and not look.whole
    return tag(
        "div.table",
        _seats(state, look) if look.whole else None,
        (_side(state, n, look) for n in others),
        None if is_counting else _middle(state, look),
        _side(state, 0, look),
        _leftovers(state, look) if is_counting else _hand(state, look),
    )


def _lit(zone: str, look: Look) -> str:
    return classes_if(lit=zone in look.lit_zones)


def _seats(state: Round, look: Look) -> Html:
    def seat(n: int) -> Html:
        player = state.players[n]
        is_up = n == state.to_move and not state.is_over
        return tag(
            "li.seat" + classes_if(to_move=is_up),
            tag("b", seat_name(state, n), tag("span.unseen", ", playing now") if is_up else None),
            tag("span", counted(len(player.hand), "card")),
            tag("span", "knee and foot" if player.knee else "and a foot" if player.foot else "in the foot"),
            tag("span.open-hand", map(cards.picture, in_order(player.hand))) if look.open_hands else None,
            data_zone=f"seat-{n}",
        )

    return tag("ul.seats", map(seat, range(1, len(state.players))), aria_label="Other players")


def _status(state: Round, n: int) -> str:
    rules, team = state.rules, state.teams[n]
    if state.is_over:
        return "went out" if state.out and state.team_of(state.out.seat) == n else ""
    if not team.melds:
        minimum = state.needed_to_open(team)
        return f"needs {minimum} to open in round {state.number}" if minimum else "any meld opens"
    needed = rules.books_needed(state.number)
    missing = books_missing(books := books_among(team.melds, rules), state.number, rules)
    counts = [
        f"{kind} {max(as_counted(books, rules).by_kind[kind], count - missing.by_kind[kind])} of {count}"
        for kind, count in needed.by_kind.items()
        if count
    ]
    counts += [f"{rank_plural(rank)} {int(rank not in missing.named)} of 1" for rank in needed.named]
    return f"books: {', '.join(counts)}" if counts else ""


def _side(state: Round, n: int, look: Look) -> Html:
    team, name = state.teams[n], team_name(state, n)
    spread = state.is_over and not look.whole
    control = Look(playable=look.playable, waiting=look.waiting) if n == 0 else Look()
    melds = [
        _meld(meld, n, place, state.rules, (n, place) in look.lit_melds, spread, control)
        for place, meld in enumerate(team.melds)
    ]
    if team.laid_threes:
        threes = tag("span.fan", map(cards.face, team.laid_threes))
        label = f"{capital(cards_phrase(team.laid_threes))}, laid down"
        melds.append(
            tag(
                "span.meld",
                threes,
                tag("span.caption", "Laid down"),
                role="img",
                aria_label=label,
                data_zone=f"threes-{n}",
            )
        )
    status = tag("span" + classes_if(lit=n == 0 and "status" in look.lit_zones), _status(state, n))
    return tag(
        "div.side" + classes_if(crowded=len(melds) > _CROWDED_MELDS and not spread),
        tag("p.label", tag("b", name), " ", status),
        tag("div.melds", melds),
        role="group",
        aria_label=f"{name}: melds",
    )


def _target(classes: str, look: Look, action: str, *content: Content, **attributes: str | int | None) -> Html:
    """Return a button where the reader can play on it, and a picture otherwise."""
    if look.playable and action:
        return tag("button" + classes, *content, **attributes, type="button", data_action=action, disabled=look.waiting)
    return tag("span" + classes, *content, **attributes, role="img")


# A move changes few of the melds on the table.
@lru_cache(maxsize=128)
def _meld(meld: Meld, team: int, place: int, rules: Rules, lit: bool, spread: bool, look: Look) -> Html:
    ordered, is_book = in_order(meld.cards), meld.is_book(rules)
    if is_book and not spread:
        shown = tag("span.stack", cards.face(_top_of_book(meld)))
    else:
        last_natural = len(ordered) - meld.wilds - 1
        shown = tag("span.fan", (cards.face(card, n < last_natural) for n, card in enumerate(ordered)))
    if not is_book:
        caption: Content = f"{len(ordered)} of {rules.short_of_book(0)}"
    elif meld.kind == "dirty" and not spread:
        caption = ("Dirty", tag("span.wilds", counted(meld.wilds, "wild")))
    else:
        caption = f"{_KINDS[meld.kind]} book" if spread else _KINDS[meld.kind]
    label = f"{describe(meld, rules)}: {cards_phrase(ordered)}"
    return _target(
        ".meld" + classes_if(book=is_book, lit=lit),
        look,
        "meld",
        shown,
        tag("span.caption", caption),
        aria_label=f"Add to {label}" if look.playable else label,
        data_zone=f"meld-{team}-{place}",
        data_place=place if look.playable else None,
    )


def _top_of_book(meld: Meld) -> Card:
    """Return the card to show on a book: red for clean and black for dirty, where the book holds such a card."""
    naturals = [card for card in meld.cards if card not in WILDS] or list(meld.cards)
    return max(naturals, key=lambda card: (SUIT[card] in RED_SUITS) == (meld.kind == "clean"))


def _spot(zone: str, stack: Cards, look: Look, action: str = "") -> Html:
    """Return the stock, the pile or the reader's foot. Only the pile is face up."""
    is_face_up = zone == "pile" and bool(stack)
    top = cards.face(stack[0]) if is_face_up else cards.BACK if stack else cards.SPACE
    on_top = f", {cards.spoken(stack[0])} on top" if is_face_up else ""
    return _target(
        ".spot" + _lit(zone, look),
        look,
        action,
        tag("span.stack", top) if len(stack) > 1 else top,
        tag("span.caption", tag("b", _SPOTS[zone]), " ", str(len(stack))),
        aria_label=f"{_SPOTS[zone]} {counted(len(stack), 'card')}{on_top}",
        data_zone=zone,
        data_size=len(stack),
    )


def _middle(state: Round, look: Look) -> Html:
    return tag(
        "div.middle",
        _spot("stock", state.stock, look, "draw"),
        _spot("pile", state.pile, look, "take" if state.phase == "draw" else "discard"),
        _spot("knee", state.players[0].knee, look) if state.rules.stack_sizes["knee"] else None,
        _spot("foot", state.players[0].foot, look),
    )


def _row(held: Sequence[Card], label: str, look: Look, draw: Callable[[Card, bool], Html], aside: str = "") -> Html:
    to_light = Counter(look.lit_cards)
    by_rank: dict[str, list[Html]] = {}
    for card in in_order(held):
        by_rank.setdefault(RANK[card], []).append(draw(card, to_light[card] > 0))
        to_light[card] -= 1
    shown = (tag("span.rank", alike, data_rank=rank) for rank, alike in by_rank.items())
    return tag(
        "div.side",
        tag("p.label", tag("b", label), " ", counted(len(held), "card") if held else "nothing", aside),
        tag("div.hand" + classes_if(crowded=len(held) > _CROWDED_HAND) + _lit("hand", look), shown, data_zone="seat-0"),
        role="group",
        aria_label=label,
    )


def _hand(state: Round, look: Look) -> Html:
    player = state.players[0]
    stage = {"draw": ". Your turn: draw.", "play": ". Meld or discard.", "over": ""}[state.phase]
    draw = partial(cards.button, disabled=look.waiting) if look.playable else cards.picture
    return _row(
        player.hand, "Your hand" if player.foot else "Your foot", look, draw, stage if state.to_move == 0 else ""
    )


def _leftovers(state: Round, look: Look) -> Html:
    return _row(cards_left(state, 0), "Left over", look, cards.picture)


def actions(rules: Rules) -> Html:
    """Return the move buttons. Every move is always offered, so that a wrong one can be tried."""
    labels = {"draw": "Draw", "take": "Take pile", "meld": "Meld", "discard": "Discard"}
    buttons = (
        tag("button.button", label, type="button", data_action=action)
        for action, label in labels.items()
        if action != "take" or rules.has_pile
    )
    return tag("div.buttons.actions", buttons)
