"""Notes that stand in place of a rule: which sentences give way to them, and which notes are told instead."""

from handfoot.houses.house import House
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Passage, Said


def standing(words: Passage, house: House) -> Passage:
    """Return the passage without what a note replaces: the rule's own sentences, and any that give its figures."""
    return Passage(said for said in words if not _replacing(said, house)) if house.replaced else words


def replacing_notes(words: Passage, house: House) -> list[str]:
    """Return the ids of the rules whose notes are told in place of what `standing` leaves out."""
    if not house.replaced:
        return []
    return list(dict.fromkeys(rule for said in words if any(said.words) for rule in _replacing(said, house)))


def _replacing(said: Said, house: House) -> list[str]:
    statement = said.statement
    rules = (statement.rule, (statement.restates or statement).rule, *(TOPICS[topic].rule for topic in said.topic_ids))
    return [rule for rule in rules if rule in house.replaced]
