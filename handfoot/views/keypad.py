"""The keypad of ranks. A key gives a kind of card: its rank, or for a 3 its color, since no other suit ever matters."""

from handfoot.engine.cards import JOKER, RANK, RED_THREES, Card
from handfoot.views import cards
from handfoot.views.html import Content, Html, tag
from handfoot.wording.words import kind_name

# Each kind is written as one card that stands for the rest.
KINDS: tuple[Card, ...] = (
    *(f"{rank}S" for rank in ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3")),
    "3H",
    "2S",
    JOKER,
)
_JOKER_FACE = tag("span.card.joker.wild.labeled", tag("b", "★"), tag("small", "joker"), aria_hidden="true")


def kind_of(card: Card) -> Card:
    return "3H" if card in RED_THREES else card if card == JOKER else f"{RANK[card]}S"


def rank_keys() -> Html:
    keys = (
        tag(
            "button.key",
            _JOKER_FACE if kind == JOKER else cards.face(kind),
            type="button",
            data_kind=kind,
            aria_label=kind_name(kind),
        )
        for kind in KINDS
    )
    erase = tag("button.key.erase", "⌫", type="button", data_do="erase", aria_label="Take back the last card")
    return tag("div.ranks", keys, erase, role="group", aria_label="Cards")


def keypad(*tools: Content) -> Html:
    """Return the keys, and under them a box to type or dictate in, after any tools of the page's own."""
    box = tag(
        "input",
        type="text",
        aria_label="Type or dictate cards",
        placeholder="Or type: two kings, a joker",
        autocomplete="off",
        autocapitalize="off",
        enterkeyhint="done",
        maxlength=1000,
    )
    return tag(
        "div.keypad",
        rank_keys(),
        tag("form.typing", *tools, box, tag("button.button", "Add")),
    )
