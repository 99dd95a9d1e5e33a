"""The printed items."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from handfoot.houses.house import House
from handfoot.houses.own_words import reworded
from handfoot.printing import cheat_sheet, scorecards, table_card
from handfoot.printing.booklet import all_rules
from handfoot.printing.comparisons import all_houses
from handfoot.printing.guest_sheet import guest_side
from handfoot.printing.marks import inheritance, key_to
from handfoot.printing.model import Band, Document, Figure, Section, Side, Verbatim, with_our_words
from handfoot.printing.pictures import fan
from handfoot.printing.teaching import teaching_side
from handfoot.subjects.rulebook import said


class Order(NamedTuple):
    """What to print an item for."""

    house: House
    houses: Sequence[House]  # for the comparison
    usual: House  # for the differences


class Item(NamedTuple):
    title: str
    size: str
    about: str
    sides: Callable[[Order], tuple[Side, ...]]
    sizes: tuple[float, ...]  # of the text, in points, to be tried in turn
    run_on_size: float  # for when none fits
    shape: str = "page"

    @property
    def is_card(self) -> bool:
        """Return whether the item is the same for any paper."""
        return self.shape == "card"

    @property
    def has_html(self) -> bool:
        return self.shape != "kit"


def _from(largest: float, smallest: float) -> tuple[float, ...]:
    return tuple(half / 2 for half in range(int(2 * largest), int(2 * smallest) - 1, -1))


# What a kit holds, and how to print each. The table cards are on pages 3 and 4, and so on one leaf.
KIT = {
    "teach": "One for whoever is teaching.",
    "table-cards": "Print on both sides, flipping on the long edge. Cut at the marks.",
    "cheat-sheet": "One for each table. Laminate it.",
    "table-tent": "One for each table. Fold on the lines.",
    "score-sheet": "One for each game.",
    "large-print": "For anyone who likes big type.",
    "booklet": "One for settling arguments.",
}


def _contents(order: Order) -> tuple[Side, ...]:
    lines = tuple(Figure(ITEMS[item].title, caption=advice) for item, advice in KIT.items())
    cover = Figure("", picture=fan("10S", "JH", "QC", "KD", "AS", "2H"))
    return ((Band((Section("What’s in the kit", figures=lines, tiles=(cover,)),)),),)


ITEMS = {
    "cheat-sheet": Item(
        "Cheat sheet",
        "One side",
        "Everything you need during a game.",
        lambda order: cheat_sheet.one_side(order.house),
        _from(13.5, 10),
        11,
    ),
    "large-print": Item(
        "Large-print cheat sheet",
        "Two sides",
        "The same, in big type.",
        lambda order: cheat_sheet.two_sides(order.house),
        (19, 18, 17, 16),
        16,
    ),
    "teach": Item(
        "Teach a new player",
        "One side",
        "The game in eight steps, to read aloud.",
        lambda order: (teaching_side(order.house),),
        _from(13.5, 10),
        11,
    ),
    "table-tent": Item(
        "Table tent",
        "One side, folded",
        "Stands on the table, with the main numbers facing both ways.",
        lambda order: (table_card.tent_side(order.house),),
        _from(13, 10),
        11,
        "tent",
    ),
    "table-card": Item(
        "Table card",
        "3 × 5 in, two sides",
        "The numbers people forget.",
        lambda order: table_card.card_sides(order.house),
        _from(11, 9),
        9,
        "card",
    ),
    "table-cards": Item(
        "Table cards to cut out",
        "Four to a page, two sides",
        "Print on both sides, flipping on the long edge, and cut at the marks.",
        lambda order: table_card.card_sides(order.house),
        _from(11, 9),
        9,
        "cards",
    ),
    "score-card": Item(
        "Score card",
        "3 × 5 in",
        "One round, line by line.",
        lambda order: (scorecards.score_card(order.house),),
        _from(9, 8),
        8,
        "card",
    ),
    "score-sheet": Item(
        "Score sheet",
        "One side",
        "A whole game, with the teams side by side. A long game or many teams may take more sides.",
        lambda order: scorecards.score_sheet(order.house),
        (11, 10, 9),
        10,
    ),
    "booklet": Item(
        "Rules booklet",
        "About four sides",
        "All the rules, start to finish.",
        lambda order: ((all_rules(order.house),),),
        (),
        12,
    ),
    "differences": Item(
        "What changes tonight",
        "One side",
        "For a guest who plays another way.",
        lambda order: (guest_side(order.usual, order.house),),
        _from(14, 9),
        10,
    ),
    "comparison": Item(
        "Comparison",
        "Printed sideways",
        "Every set of rules, side by side.",
        lambda order: all_houses(order.houses, order.house),
        (),
        9,
        "landscape",
    ),
    "kit": Item(
        "Club kit",
        "One PDF",
        "The teaching page, table cards, both cheat sheets, tent, score sheet and booklet.",
        _contents,
        (),
        14,
        "kit",
    ),
}
PAPERS = {"letter": "Letter", "a4": "A4"}


def _rewording(order: Order) -> Callable[[str], str]:
    """Return what puts a text into the house's words, leaving alone any scoring line's name that it quotes."""
    lines = (line for house in (order.house, order.usual, *order.houses) for line in said("named_lines", house.rules))
    names = {line.claim.figures["name"] for line in lines if line.claim.figures}
    quotations = (re.escape(each) for name in sorted(names) for each in (f"“{name}”", f"{name}:"))
    quoted = re.compile(f"({'|'.join(quotations) or '(?!)'})", re.IGNORECASE)
    return lambda text: "".join(
        run if n % 2 else reworded(run, order.house) for n, run in enumerate(quoted.split(text))
    )


def _other_name(house: House) -> str:
    """Return a line with the first of the house's other names that is not just a part of its own."""
    return next((f"Also known as “{name}”" for name in house.also if name.casefold() not in house.name.casefold()), "")


def document_for(item: str, order: Order) -> Document:
    house, kind = order.house, ITEMS[item]
    sides = tuple(tuple(band for band in side if band.sections) for side in kind.sides(order))
    if house.words:
        sides = with_our_words(sides, _rewording(order))
    return Document(
        ITEMS["table-card"].title if kind.shape == "cards" else kind.title,
        Verbatim(house.name),
        Verbatim(house.heading or _other_name(house)),
        sides,
        kind.sizes,
        kind.run_on_size,
        kind.shape,
        key=(*key_to(sides), *inheritance(house)),
        parts=tuple(document_for(part, order) for part in KIT) if kind.shape == "kit" else (),
    )
