"""A house's statements as facts and figures, with their marks, and with its notes beside them or in their place."""

from collections.abc import Iterable, Iterator

from handfoot.houses import HOUSE_IDS, replacing
from handfoot.houses.house import House
from handfoot.printing.marks import marks_on
from handfoot.printing.model import Fact, Figure, Verbatim
from handfoot.subjects.rulebook import RULES, said
from handfoot.subjects.statement import Passage, Said

NOT_ENFORCED = "(Our own rule: the players enforce it, not the website.)"


def standing(ids: str, house: House) -> Passage:
    """Return what the rules and statements with these ids say, less what a note replaces."""
    return replacing.standing(said(ids, house.rules), house)


def marked(words: Passage, place: str, house: House) -> str:
    """Return the passage as worded for the place, with each statement's mark straight after it."""
    return " ".join(getattr(each.words, place) + marks_on([each], house) for each in words.worded_for(place))


def figure_of(line: Said, house: House) -> Figure:
    is_named = "name" in line.claim.figures
    label = Verbatim(line.words.label) if is_named else line.words.label + marks_on([line], house)
    return Figure(label, line.words.figure)


def figures_of(words: Passage, house: House) -> tuple[Figure, ...]:
    return tuple(figure_of(line, house) for line in words.worded_for("label"))


def note_on(rule_id: str, house: House, *, is_under_title: bool = False) -> Fact:
    note, title = Verbatim(house.notes[rule_id]), RULES[rule_id].title
    if rule_id in house.replaced:
        return Fact(note, "" if is_under_title else f"{title}:", NOT_ENFORCED, is_note=True)
    return Fact(note, "Our note:" if is_under_title else f"{title}, our note:", is_note=True)


def replacements(rule_ids: Iterable[str], house: House) -> tuple[Fact, ...]:
    return tuple(note_on(rule_id, house) for rule_id in rule_ids if rule_id in house.replaced)


def has_note_to_print(rule_id: str, house: House) -> bool:
    """Return whether a short item has the rule's note. A built-in house's customs are left to its booklet."""
    return rule_id in house.replaced or (rule_id in house.notes and house.id not in HOUSE_IDS)


def in_short(rule_ids: str, house: House) -> Iterator[Fact]:
    """Yield one fact of the rules' short forms, and then their notes. A note always has its rule before it."""
    noted = [rule_id for rule_id in rule_ids.split() if has_note_to_print(rule_id, house)]

    def told(rule_id: str) -> str:
        words = standing(rule_id, house)
        needs_text = rule_id in noted and not words.worded_for("label")
        return marked(words, "short", house) or (marked(words, "text", house) if needs_text else "")

    if text := " ".join(filter(None, map(told, rule_ids.split()))):
        yield Fact(text)
    yield from (note_on(rule_id, house) for rule_id in noted)
