"""What a printed item holds, apart from how it is drawn."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from handfoot.engine.cards import Cards

FACE_DOWN = "XX"  # stands for a card in a picture


class Verbatim(str):
    """A name or a note: words that are not ours, and so are never reworded or searched for marks."""

    __slots__ = ()


class Heap(NamedTuple):
    """Some cards in a picture."""

    cards: Cards
    lie: str = "fan"  # or "stack", with only the last card showing, or "barred", each crossed out


class Fact(NamedTuple):
    text: str
    lead: str = ""  # bold words that come first
    aside: str = ""  # quieter words that follow
    is_note: bool = False
    picture: tuple[Heap, ...] = ()


class Figure(NamedTuple):
    """A line of a table, or a tile."""

    label: str
    value: str = ""
    picture: tuple[Heap, ...] = ()
    caption: str = ""


class Cell(NamedTuple):
    text: str = ""
    aside: str = ""
    is_strong: bool = False
    span: int = 1


class Grid(NamedTuple):
    """A ruled table. A row of one cell is a heading across it."""

    head: tuple[tuple[Cell, ...], ...]
    rows: tuple[tuple[Cell, ...], ...]
    widths: tuple[float, ...]  # shares of the whole
    row_height: float = 0  # the least, in points, where there must be room to write


class Section(NamedTuple):
    title: str
    facts: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()  # one under another
    tiles: tuple[Figure, ...] = ()  # side by side
    grid: Grid | None = None
    style: str = "bullets"  # or "prose", "steps", "strip" (facts run on from the title), "rule", "form" (blanks)
    chapter: str = ""  # a heading above the section


class Band(NamedTuple):
    """Sections that share a stretch of the page. The first few head its columns, and the rest even them out."""

    sections: tuple[Section, ...]
    columns: int = 1
    is_in_order: bool = False  # and so read down one column and then the next
    may_move_up: bool = False  # from the top of the second side to the foot of the first, if that evens them out


Side = tuple[Band, ...]


class Document(NamedTuple):
    """A printed item. The largest size at which each side fits a page is used. If none does, the sides run on."""

    title: str
    name: str
    heading: str
    sides: tuple[Side, ...]
    sizes: tuple[float, ...]  # of the text, in points, largest first. Without any, it always runs on
    run_on_size: float
    shape: str = "page"  # or "landscape", "card", "cards" (four to a page), "tent", "kit"
    key: tuple[str, ...] = ()  # what the marks mean, and where the values are from
    parts: tuple["Document", ...] = ()  # of a kit

    @property
    def sections(self) -> list[Section]:
        return [section for side in self.sides for band in side for section in band.sections]


_CODES = ("cards", "lie", "style", "shape")


def texts_in(part: Any) -> Iterator[str]:
    """Yield all the words in a part of a document."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple):
        for name, each in _fields(part):
            yield from () if name in _CODES else texts_in(each)


def with_our_words(part: Any, change: Callable[[str], str]) -> Any:
    """Return the part of a document with a change made to each text that is not Verbatim."""
    if not isinstance(part, tuple):
        return change(part) if isinstance(part, str) and not isinstance(part, Verbatim) else part
    changed = (each if name in _CODES else with_our_words(each, change) for name, each in _fields(part))
    return type(part)(*changed) if hasattr(part, "_fields") else tuple(changed)


def _fields(part: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
    return zip(getattr(part, "_fields", [""] * len(part)), part, strict=True)
