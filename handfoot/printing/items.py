"""The printed items."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from handfoot.houses.house import House
from handfoot.printing import comparisons, scorecards, table_card
from handfoot.printing.cheat_sheet import cheat_sections
from handfoot.printing.guest_sheet import guest_sheet
from handfoot.printing.marks import fact_of, figures_of, key_to
from handfoot.printing.model import Column, Document, Example, Fact, Section, Side, marks_in
from handfoot.subjects.rule import Rule
from handfoot.subjects.rulebook import CHAPTERS
from handfoot.wording.rule_pictures import pictures_of

_CHARACTERS_A_LINE = 34


class Order(NamedTuple):
    """What to print an item for."""

    house: House
    houses: Sequence[House]  # for the comparison
    usual: House  # for the differences


class Item(NamedTuple):
    title: str
    size: str
    about: str
    make: Callable[[Order], Document]
    is_card: bool = False  # and so the same for any paper


def _document(house: House, sides: tuple[Side, ...], sizes: tuple[float, ...], shape: str = "page") -> Document:
    return Document("", "Hand and Foot", house.name, sides, sizes, shape, key=key_to(marks_in(sides)))


def _length(section: Section) -> float:
    """Return roughly how many lines the section takes."""
    facts = sum(1 + len(fact.text) // _CHARACTERS_A_LINE for fact in section.facts)
    return 2 + facts + sum(1.7 if figure.cards else 1.25 for figure in section.figures) + 1.8 * len(section.examples)


def _columns(sections: Column, count: int) -> tuple[Column, ...]:
    """Return the sections in order, in columns as even as they can be."""
    splits = (
        tuple(sections[start:end] for start, end in pairwise((0, *cuts, len(sections))))
        for cuts in combinations(range(1, len(sections)), count - 1)
    )
    return min(splits, key=lambda columns: sum(sum(map(_length, column)) ** 2 for column in columns))


def _cheat_sheet(order: Order) -> Document:
    return _document(order.house, (_columns(cheat_sections(order.house), 2),), (13, 12.5, 12, 11.5, 11, 10.5, 10))


def _large_print(order: Order) -> Document:
    columns = _columns(cheat_sections(order.house), 4)
    return _document(order.house, (columns[:2], columns[2:]), (19, 18, 17, 16))


def _table_card(order: Order) -> Document:
    front, back = table_card.front(order.house), table_card.back(order.house)
    return _document(order.house, ((front,), (back,)), (12, 11, 10.5, 10, 9.5, 9), "card")


def _score_card(order: Order) -> Document:
    return _document(order.house, ((scorecards.score_card(order.house, 215),),), (9, 8.5, 8), "card")


def _score_sheet(order: Order) -> Document:
    return _document(order.house, ((scorecards.score_sheet(order.house, 510),),), (10.5, 10, 9))


def _rule_section(rule: Rule, house: House, chapter: str) -> Section:
    r, note = house.rules, house.notes.get(rule.id, "")
    words = rule.said(r)
    facts = [
        fact_of(words, "text", house),
        Fact(note and f"House note: {note}"),
    ]
    pictures = pictures_of(rule.id, r) if rule.id in ("melds", "books") else []
    examples = (Example(each.groups[0], each.caption if each.allowed else "Not a meld.") for each in pictures)
    figures = figures_of(words, house)
    return Section(
        rule.title, tuple(fact for fact in facts if fact.text), figures, tuple(examples), style="prose", chapter=chapter
    )


def _booklet(order: Order) -> Document:
    house = order.house
    sections = tuple(
        _rule_section(rule, house, "" if n else chapter.title)
        for chapter in CHAPTERS
        for n, rule in enumerate(chapter.rules)
        if house.uses(rule)
    )
    return _document(house, ((sections,),), (12, 11, 10.5))._replace(most_pages=4, flow_columns=2)


def _comparison(order: Order) -> Document:
    side = ((comparisons.all_houses(order.houses, order.house),),)
    return _document(order.house, (side,), (9,), "landscape")._replace(subtitle="The rules side by side", most_pages=4)


def _differences(order: Order) -> Document:
    return guest_sheet(order.usual, order.house)


ITEMS = {
    "cheat-sheet": Item("Cheat sheet", "One side", "Everything you need during a game.", _cheat_sheet),
    "large-print": Item("Large-print cheat sheet", "Two sides", "The same, in big type.", _large_print),
    "table-card": Item("Table card", "3 × 5 in, two sides", "The numbers people forget.", _table_card, True),
    "table-cards": Item(
        "Table cards to cut out",
        "Four to a page, two sides",
        "Print on both sides, flipping on the long edge, and cut at the marks.",
        lambda order: _table_card(order)._replace(shape="cards"),
    ),
    "score-card": Item("Score card", "3 × 5 in", "One round, line by line.", _score_card, True),
    "score-sheet": Item("Score sheet", "One side", "A whole game, for teams or people playing alone.", _score_sheet),
    "booklet": Item("Rules booklet", "Up to four sides", "All the rules, start to finish.", _booklet),
    "differences": Item("What changes tonight", "One side", "For a guest who plays another way.", _differences),
    "comparison": Item("Comparison", "Printed sideways", "Every set of rules, side by side.", _comparison),
}
PAPERS = {"letter": "Letter", "a4": "A4"}


def document_for(item: str, order: Order) -> Document:
    return ITEMS[item].make(order)._replace(item=item)
