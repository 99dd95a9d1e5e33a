"""Houses against each other, on paper."""

from collections.abc import Callable, Sequence

from handfoot.houses.house import House
from handfoot.printing.marks import marks_of
from handfoot.printing.model import Cell, Fact, Grid, Section
from handfoot.subjects.rulebook import CHAPTERS, differences, topics_of
from handfoot.subjects.statement import Topic

_MOOT = "—"


def _cell(topic: Topic, house: House, strong: bool) -> Cell:
    brief = topic.brief(house.rules)
    return Cell(brief, marks_of([topic], house), strong=strong) if brief else Cell(_MOOT)


def _rows(
    houses: Sequence[House], cells_for: Callable[[Topic], Sequence[Cell]], headings: bool
) -> tuple[tuple[Cell, ...], ...]:
    rows: list[tuple[Cell, ...]] = []
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        found = [(Cell(topic.label), *cells) for topic in topics if (cells := cells_for(topic))]
        rows += [(Cell(chapter.title),), *found] if found and headings else found
    return tuple(rows)


def all_houses(houses: Sequence[House], ours: House) -> Section:
    def cells(topic: Topic) -> list[Cell]:
        return [_cell(topic, house, topic.brief(house.rules) != topic.brief(ours.rules)) for house in houses]

    head = (Cell(), *(Cell(house.name) for house in houses))
    key = Fact(f"An answer in bold differs from {ours.name}. A dash means that the question does not arise.")
    return Section("", (key,), grid=Grid(head, _rows(houses, cells, True), (1.45, *(1,) * len(houses))), style="prose")


def what_changes(usual: House, tonight: House) -> Section:
    changed = differences(usual.rules, tonight.rules)

    def cells(topic: Topic) -> list[Cell]:
        # A rule that only tonight's house has is news too.
        is_new = topic.brief(tonight.rules) and not topic.brief(usual.rules)
        return [_cell(topic, usual, False), _cell(topic, tonight, True)] if topic in changed or is_new else []

    if not (rows := _rows((usual, tonight), cells, False)):
        return Section("", (Fact("Nothing changes: the two houses play alike."),), style="prose")
    head = (Cell("What changes"), Cell(f"You play {usual.name}"), Cell(f"Tonight is {tonight.name}"))
    return Section("", grid=Grid(head, rows, (1, 1, 1)))
