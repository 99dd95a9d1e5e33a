"""All the houses side by side, on paper."""

from collections.abc import Iterator, Sequence

from handfoot.houses.house import House
from handfoot.printing.marks import marks_of
from handfoot.printing.model import Cell, Fact, Grid, Section
from handfoot.subjects.rulebook import CHAPTERS, topics_of
from handfoot.subjects.statement import Topic

_MOOT = "—"


def all_houses(houses: Sequence[House], ours: House) -> Section:
    head = (Cell(), *(Cell(house.name) for house in houses))
    key = Fact(f"An answer in bold differs from {ours.name}. A dash means the rule doesn’t apply.")
    grid = Grid(head, tuple(_rows(houses, ours)), (1.45, *(1,) * len(houses)))
    return Section("", (key,), grid=grid, style="prose")


def _rows(houses: Sequence[House], ours: House) -> Iterator[tuple[Cell, ...]]:
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        if topics:
            yield (Cell(chapter.title),)
        for topic in topics:
            yield (Cell(topic.label), *(_cell(topic, house, ours) for house in houses))


def _cell(topic: Topic, house: House, ours: House) -> Cell:
    brief = topic.brief(house.rules)
    return Cell(brief, marks_of([topic], house), strong=brief != topic.brief(ours.rules)) if brief else Cell(_MOOT)
