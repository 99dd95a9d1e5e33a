"""The small marks on paper beside values that are not a sheet's own word."""

from collections.abc import Collection, Iterable, Sequence

from handfoot.houses.house import House
from handfoot.houses.sources import source_of, topics_behind
from handfoot.printing.model import Fact, Figure
from handfoot.subjects.statement import Passage, Said, Topic

_MARKS = {"read": ("*", "how we read it"), "filled": ("†", "borrowed from Reconciled"), "ruling": ("°", "our call")}


def marks_of(topics: Iterable[Topic], house: House) -> str:
    return marks_for({source_of(topic, house).status for topic in topics})


def marks_for(statuses: Collection[str]) -> str:
    return "".join(mark for status, (mark, _) in _MARKS.items() if status in statuses)


def marks_on(words: Sequence[Said], house: House) -> str:
    if any(said.statement.is_ruling for said in words):
        return _MARKS["ruling"][0]
    return marks_of(topics_behind(words, house), house)


def fact_of(passage: Passage, place: str, house: House) -> Fact:
    """Return the passage as worded for the place, with each statement's marks straight after it."""
    parts = [(getattr(said.words, place), marks_on([said], house)) for said in passage.worded_for(place)]
    return Fact(" ".join(words + marks for words, marks in parts), "".join(marks for _, marks in parts))


def figures_of(passage: Passage, house: House) -> tuple[Figure, ...]:
    """Return the lines of the passage's table, with their marks."""
    lines = passage.worded_for("label")
    return tuple(Figure(line.words.label, line.words.figure, marks_on([line], house)) for line in lines)


def key_to(marks: Collection[str]) -> str:
    return "; ".join(f"{mark}\xa0{meaning}" for mark, meaning in _MARKS.values() if mark in marks)
