"""What a printed item holds, apart from how it is drawn."""

from typing import NamedTuple

from handfoot.engine.cards import Cards


class Fact(NamedTuple):
    """A sentence. `marks` holds the letters for values in it that are our reading or a filled gap."""

    text: str
    marks: str = ""


class Figure(NamedTuple):
    label: str
    value: str
    marks: str = ""
    cards: Cards = ()


class Example(NamedTuple):
    cards: Cards
    caption: str


class Section(NamedTuple):
    title: str
    facts: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()
    examples: tuple[Example, ...] = ()
    numbered: bool = False


class Document(NamedTuple):
    item: str
    title: str
    subtitle: str
    sections: tuple[Section, ...]
    key: str = ""  # what the marks mean
