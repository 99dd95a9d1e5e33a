"""“What changes tonight”: a guest's list on one side of paper. Every change is printed, whatever else gives way."""

from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from handfoot.houses.house import House
from handfoot.printing.marks import key_to, marks_for
from handfoot.printing.model import Column, Document, Fact, Section, marks_in
from handfoot.visiting import sentences
from handfoot.visiting.sentences import Item, Words

_SIZES = (14, 13, 12, 11.5, 11, 10.5, 10, 9.5, 9)
# What a column holds at the smallest size, on the narrower paper and the shorter, with room for a QR code.
_LETTERS_A_LINE = 60
_LINES_A_COLUMN = 58
_HEADING_LINES = 1.6
_GAP_LINES = 0.7
_MOST_PAGES = 12  # enough for the longest house file
_NO_ROOM_FOR_NOTES = "Tonight’s rules also have customs and tips. They’re on the site’s Compare page."
_NO_ROOM_FOR_HABITS = "There’s no room here for your own way. It’s on the site’s Compare page."


def guest_sheet(usual: House, tonight: House) -> Document:
    """Return the fullest draft that fits one side. If none does, the fullest of all runs on to more."""
    drafts = list(_drafts(usual, tonight))
    fitting = next((columns for columns in map(_halves, drafts) if max(map(_lines, columns)) <= _LINES_A_COLUMN), None)
    sides = (fitting or (drafts[0],),)
    sheet = Document("", "Hand and Foot", "What changes tonight", sides, _SIZES, key=key_to(marks_in(sides)))
    return sheet if fitting else sheet._replace(sizes=(10,), most_pages=_MOST_PAGES, flow_columns=2)


def _drafts(usual: House, tonight: House) -> Iterator[Column]:
    """Yield the whole list, then drop the notes, then the guest's own way too. Each draft says what it lacks."""
    opening = _prose(Fact(f"You play {usual.name}. Tonight is {tonight.name}."))
    groups, notes = sentences.groups(usual, tonight), sentences.new_notes(usual, tonight)

    def listed(with_habits: bool) -> Column:
        sections = (
            _change(item, "" if n else group.heading, with_habits)
            for group in groups
            for n, item in enumerate(group.items)
        )
        return (opening, *sections) if groups else (opening, _prose(Fact(sentences.nothing_changes(usual, tonight))))

    noted = (_change(Item((note,), None), "" if n else sentences.NOTES_HEADING, False) for n, note in enumerate(notes))
    yield (*listed(True), *noted)
    lacks = [Fact(_NO_ROOM_FOR_NOTES)] if notes else []
    if notes:
        yield (*listed(True), _prose(*lacks))
    yield (*listed(False), _prose(Fact(_NO_ROOM_FOR_HABITS), *lacks))


def _prose(*facts: Fact, heading: str = "") -> Section:
    return Section(heading, facts, style="prose")


def _change(item: Item, heading: str, with_habit: bool) -> Section:
    first, *brought = map(_fact, item.tonight)
    if item.usual and with_habit:
        marks = marks_for(item.usual.unstated)
        first = first._replace(
            aside=f"{sentences.USUAL_LABEL}\xa0{item.usual.run_on}{marks}", marks=first.marks + marks
        )
    return _prose(first, *brought, heading=heading)


def _fact(words: Words) -> Fact:
    marks = marks_for(words.unstated)
    return Fact(words.run_on + marks, marks, lead=f"{words.title}:")


def _lines(column: Column) -> float:
    return sum(map(_section_lines, column))


def _section_lines(section: Section) -> float:
    text = sum(ceil(len(f"{fact.lead} {fact.text} {fact.aside}") / _LETTERS_A_LINE) for fact in section.facts)
    return text + _GAP_LINES + (_HEADING_LINES if section.title else 0)


def _halves(sections: Column) -> tuple[Column, ...]:
    """Return the sections in order, in two columns as even as they can be."""
    above = list(accumulate(map(_section_lines, sections)))
    cut = 1 + min(range(len(above)), key=lambda n: abs(2 * above[n] - above[-1]))
    return sections[:cut], sections[cut:]
