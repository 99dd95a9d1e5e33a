"""Drawing cards."""

from functools import cache

from handfoot.engine.cards import JOKER, RANK, RED_THREES, SUIT, WILDS, Card, Cards
from handfoot.views.html import Html, classes_if, join, tag
from handfoot.wording.words import card_name, cards_phrase


def _look(card: Card, lit: bool = False, new: bool = False) -> tuple[str, Html]:
    """Return a card's classes and what is printed on it. Wilds and threes are labeled, so that color is not needed."""
    label = "wild" if card in WILDS else "" if RANK[card] != "3" else "red" if card in RED_THREES else "black"
    marks = classes_if(court=RANK[card] in ("J", "Q", "K"), wild=card in WILDS, labeled=label, lit=lit, new=new)
    classes = f".card.{SUIT[card] or 'joker'}{marks}"
    return classes, join(tag("b", "★" if card == JOKER else RANK[card]), label and tag("small", label))


def spoken(card: Card, new: bool = False) -> str:
    name = card_name(card) + (", wild" if card in WILDS else ", a red 3" if card in RED_THREES else "")
    return f"{name}, new" if new else name


@cache
def face(card: Card, may_tuck: bool = False) -> Html:
    """Return a card inside something that names it already. On a crowded table, those that may be are tucked away."""
    classes, printed = _look(card)
    return tag("span" + classes + classes_if(tuck=may_tuck), printed, data_card=card, aria_hidden="true")


@cache
def picture(card: Card, lit: bool = False, new: bool = False) -> Html:
    classes, printed = _look(card, lit, new)
    return tag("span" + classes, printed, data_card=card, role="img", aria_label=spoken(card, new))


@cache
def button(card: Card, lit: bool = False, new: bool = False, disabled: bool = False) -> Html:
    classes, printed = _look(card, lit, new)
    state = {"aria_pressed": "false", "aria_label": spoken(card, new)}
    return tag("button" + classes, printed, data_card=card, type="button", disabled=disabled, **state)


BACK = tag("span.card.back", aria_hidden="true")
SPACE = tag("span.card.space", aria_hidden="true")


def fan(cards: Cards) -> Html:
    """Return overlapping cards, named as one picture."""
    return tag("span.fan", map(face, cards), role="img", aria_label=cards_phrase(cards))
