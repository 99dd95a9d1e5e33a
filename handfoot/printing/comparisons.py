"""All the houses side by side, on paper."""

from collections.abc import Iterator, Sequence
from math import ceil

from handfoot.houses.house import House
from handfoot.printing.marks import marks_of
from handfoot.printing.model import Band, Cell, Fact, Grid, Section, Side, Verbatim
from handfoot.printing.telling import note_on
from handfoot.subjects.rulebook import CHAPTERS, RULES, topics_of
from handfoot.subjects.statement import Topic

_MOOT = "—"
_KEY = "A dash means the rule doesn’t apply. A figure in parentheses is for an optional round."
_MOST_OTHERS = 6  # beside our own house, across a page


def all_houses(houses: Sequence[House], ours: House) -> tuple[Side, ...]:
    """Return one table, or several where there are too many houses for one. Each of several starts with ours."""
    others = [house for house in houses if house != ours]
    if len(others) <= _MOST_OTHERS:
        return (_table(houses or [ours], ours),)
    each = ceil(len(others) / ceil(len(others) / _MOST_OTHERS))
    return tuple(_table([ours, *others[start : start + each]], ours) for start in range(0, len(others), each))


def _table(houses: Sequence[House], ours: House) -> Side:
    head = (Cell(), *(Cell(Verbatim(house.name)) for house in houses))
    key = Fact(Verbatim(f"An answer in bold differs from {ours.name}. {_KEY}"))
    grid = Grid((head,), tuple(_rows(houses, ours)), (1.45, *(1,) * len(houses)))
    notes = tuple(
        note_on(rule_id, house)._replace(lead=Verbatim(f"{house.name}. {rule.title}:"))
        for house in houses
        for rule_id, rule in RULES.items()
        if rule_id in house.replaced
    )
    sections = Section("", (key,), style="prose"), Section("", grid=grid), Section("", notes, style="prose")
    return tuple(Band((section,)) for section in sections if section.facts or section.grid)


def _rows(houses: Sequence[House], ours: House) -> Iterator[tuple[Cell, ...]]:
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        if topics:
            yield (Cell(chapter.title),)
        for topic in topics:
            yield (Cell(topic.label), *(_cell(topic, house, ours) for house in houses))


def _cell(topic: Topic, house: House, ours: House) -> Cell:
    if topic.rule in house.replaced:
        return Cell("Own rule: see the end", is_strong=house != ours)
    brief = topic.brief(house.rules)
    is_different = topic.rule in ours.replaced or brief != topic.brief(ours.rules)
    return Cell(_laid_out(topic, house) + marks_of([topic], house), is_strong=is_different) if brief else Cell(_MOOT)


def _laid_out(topic: Topic, house: House) -> str:
    """Return the house's answer. Card values get a line each, with the cards named in full."""
    if topic.id != "values_without_threes":
        return topic.brief(house.rules)
    return "\n".join(f"{band.words.box}: {band.claim.figures['points']}" for band in topic.said(house.rules))
