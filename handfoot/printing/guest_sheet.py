"""“What changes tonight”: a guest's list on paper."""

from collections.abc import Iterator, Sequence

from handfoot.houses.house import House
from handfoot.printing.marks import marks_for
from handfoot.printing.model import Band, Fact, Section, Side, Verbatim
from handfoot.printing.telling import note_on
from handfoot.subjects.rulebook import RULES
from handfoot.visiting import sentences
from handfoot.visiting.sentences import Item, Words

_OWN_RULES_HEADING = "Tonight’s own rules"


def guest_side(usual: House, tonight: House) -> Side:
    who = Section("", (Fact(Verbatim(f"You play {usual.name}. Tonight is {tonight.name}.")),), style="prose")
    return Band((who,)), Band(tuple(_sections(usual, tonight)), 2, is_in_order=True)


def _sections(usual: House, tonight: House) -> Iterator[Section]:
    own = [(note_on(rule_id, tonight),) for rule_id in RULES if rule_id in tonight.replaced]
    groups: list[tuple[str, Sequence[tuple[Fact, ...]]]] = [(_OWN_RULES_HEADING, own)]
    for group in sentences.groups(usual, tonight):
        groups.append((group.heading, [facts for item in group.items if (facts := _change(item, usual, tonight))]))
    if not any(changes for _, changes in groups):
        groups.append(("", [(Fact(Verbatim(sentences.nothing_changes(usual, tonight))),)]))
    notes = (note for note in sentences.new_notes(usual, tonight) if note.rule not in tonight.replaced)
    groups.append((sentences.NOTES_HEADING, [(Fact(Verbatim(note.text), f"{note.title}:"),) for note in notes]))
    for heading, changes in groups:
        yield from (Section("" if n else heading, facts, style="prose") for n, facts in enumerate(changes))


def _change(item: Item, usual: House, tonight: House) -> tuple[Fact, ...]:
    facts = [_fact(words) for words in item.tonight if words.rule not in tonight.replaced]
    if item.usual and item.tonight[0].rule not in tonight.replaced:
        is_replaced = item.usual.rule in usual.replaced
        habit = "Your own rule." if is_replaced else item.usual.run_on + marks_for(item.usual.unstated)
        facts[0] = facts[0]._replace(aside=f"{sentences.USUAL_LABEL}\xa0{habit}")
    return tuple(facts)


def _fact(words: Words) -> Fact:
    return Fact(words.run_on + marks_for(words.unstated), f"{words.title}:")
