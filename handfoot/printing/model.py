"""What a printed item holds, apart from how it is drawn."""

from typing import NamedTuple

from handfoot.engine.cards import Cards


class Fact(NamedTuple):
    """Some sentences. `marks` lists those in the text, which flag our reading, a filled gap or our ruling."""

    text: str
    marks: str = ""
    lead: str = ""  # bold words that come first
    aside: str = ""  # quieter words that follow it


class Figure(NamedTuple):
    label: str
    value: str
    marks: str = ""
    cards: Cards = ()


class Example(NamedTuple):
    cards: Cards
    caption: str


class Cell(NamedTuple):
    text: str = ""
    marks: str = ""
    aside: str = ""
    strong: bool = False


class Grid(NamedTuple):
    """A ruled table. A row of one cell is a heading across it."""

    head: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    widths: tuple[float, ...]  # shares of the whole
    row_height: float = 0  # in points, where there must be room to write


class Section(NamedTuple):
    title: str
    facts: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()
    examples: tuple[Example, ...] = ()
    grid: Grid | None = None
    style: str = "bullets"  # or "steps", "prose"
    chapter: str = ""  # a heading above the section


Column = tuple[Section, ...]
Side = tuple[Column, ...]


class Document(NamedTuple):
    """A printed item. Each side must fit one page, unless `most_pages` lets a single side run on."""

    item: str
    title: str
    subtitle: str
    sides: tuple[Side, ...]
    sizes: tuple[float, ...]  # of the text, in points: the largest that fits is used, and never less than the last
    shape: str = "page"  # or "landscape", "card", "cards" (several cards to a page)
    most_pages: int = 0
    flow_columns: int = 1
    key: str = ""  # what the marks mean


def marks_in(sides: tuple[Side, ...]) -> set[str]:
    sections = [section for side in sides for column in side for section in column]
    marks = [fact.marks for section in sections for fact in section.facts]
    marks += [figure.marks for section in sections for figure in section.figures]
    marks += [cell.marks for section in sections if section.grid for row in section.grid.rows for cell in row]
    return set("".join(marks))
