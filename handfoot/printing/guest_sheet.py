"""“What changes tonight”: a guest's list on paper."""

from collections.abc import Iterator

from handfoot.houses.house import House
from handfoot.printing.marks import marks_for
from handfoot.printing.model import Band, Fact, Section, Side, Verbatim
from handfoot.printing.telling import note_on
from handfoot.visiting import sentences
from handfoot.visiting.sentences import Item, Words

_OWN_RULES_HEADING = "Tonight’s own rules"


def guest_side(usual: House, tonight: House) -> Side:
    who = Section("", (Fact(Verbatim(f"You play {usual.name}. Tonight is {tonight.name}.")),), style="prose")
    return Band((who,)), Band(tuple(_sections(usual, tonight)), 2, is_in_order=True)


def _sections(usual: House, tonight: House) -> Iterator[Section]:
    notes = sentences.new_notes(usual, tonight)
    own = [(note_on(note.rule, tonight),) for note in notes if note.rule in tonight.replaced]
    customs = [(Fact(Verbatim(note.text), f"{note.title}:"),) for note in notes if note.rule not in tonight.replaced]
    changes = {
        group.heading: [_change(item, usual) for item in group.items] for group in sentences.groups(usual, tonight)
    }
    if not changes:
        yield Section("", (Fact(Verbatim(sentences.nothing_changes(usual, tonight))),), style="prose")
    for heading, listed in ({_OWN_RULES_HEADING: own} | changes | {sentences.NOTES_HEADING: customs}).items():
        yield from (Section("" if n else heading, facts, style="prose") for n, facts in enumerate(listed))


def _change(item: Item, usual: House) -> tuple[Fact, ...]:
    first, *brought = map(_fact, item.tonight)
    if item.usual:
        habit = f"{sentences.USUAL_LABEL}\xa0{item.usual.run_on}{marks_for(item.usual.unstated)}"
        first = first._replace(aside=Verbatim(habit) if item.usual.text in usual.notes.values() else habit)
    return first, *brought


def _fact(words: Words) -> Fact:
    return Fact(words.run_on + marks_for(words.unstated), f"{words.title}:")
