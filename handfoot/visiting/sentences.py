"""A guest's list in words. The screen and the printed sheet both show exactly these."""

from itertools import groupby
from typing import NamedTuple

from handfoot.houses.house import House
from handfoot.houses.sources import source_of, topics_behind
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import RULES
from handfoot.subjects.statement import Passage
from handfoot.visiting.changes import Change, changes
from handfoot.visiting.contrast import told
from handfoot.visiting.places import Place
from handfoot.visiting.stakes import heading_for
from handfoot.wording.words import capital

USUAL_LABEL = "Your\xa0way:"
NOTES_HEADING = "Tonight’s customs and tips"
_NO_SUCH_RULE = "No such rule."
_MARKED = ("read", "filled")


class Words(NamedTuple):
    rule: str  # the id of the rule that they come from
    title: str
    text: str
    lines: tuple[tuple[str, str], ...] = ()  # a table that follows the text
    unstated: tuple[str, ...] = ()  # "read" or "filled", where the words are not simply the house's own

    @property
    def run_on(self) -> str:
        """Return the text with its table written out after it."""
        lines = (f"{capital(label)}: ".replace(" ", "\xa0") + f"{figure}." for label, figure in self.lines)
        return " ".join([self.text, *lines]).strip()


class Item(NamedTuple):
    tonight: tuple[Words, ...]  # the change, then any rules that come with it
    usual: Words | None  # None where tonight's words quote it


class Group(NamedTuple):
    heading: str
    items: tuple[Item, ...]


def groups(usual: House, tonight: House) -> list[Group]:
    """Return every change under its heading, the costliest first."""
    # Where tonight's note stands in place of a rule, the note is told instead.
    told_of = (each for each in changes(usual.rules, tonight.rules) if not _replacing_note(each.place, tonight))
    by_heading = groupby(told_of, key=lambda change: heading_for(change.stake))
    return [Group(heading, tuple(_item(each, usual, tonight) for each in run)) for heading, run in by_heading]


def _replacing_note(place: Place, house: House) -> str:
    return next((house.notes[topic.rule] for topic in place.topics if topic.rule in house.replaced), "")


def new_notes(usual: House, tonight: House) -> list[Words]:
    """Return tonight's notes, less any that the guest has too. A note may hold a rule that no option can."""
    notes = ((rule, note) for rule, note in tonight.notes.items() if _is_new(rule, usual, tonight))
    return [Words(rule, RULES[rule].title, note) for rule, note in notes]


def _is_new(rule: str, usual: House, tonight: House) -> bool:
    return usual.notes.get(rule) != tonight.notes[rule] or (rule in tonight.replaced and rule not in usual.replaced)


def nothing_changes(usual: House, tonight: House) -> str:
    if usual == tonight:
        return "Those are the same rules, so nothing changes."
    if any(note.rule in tonight.replaced for note in new_notes(usual, tonight)):
        return "The only changes are the ones in tonight’s own words."
    if new_notes(usual, tonight):
        return "The rules of play are the same as yours. Only these customs and tips are new."
    return f"Nothing changes. {tonight.name} plays just like {usual.name}, so you’ll feel right at home."


def _item(change: Change, usual: House, tonight: House) -> Item:
    brought = tuple(_words(place, words, tonight) for place, words in change.brings)
    if change.tonight:
        return Item((_standing_alone(change, tonight), *brought), _reminder(change, usual))
    habit = _words(change.place, change.usual, usual)
    skipped = habit._replace(text=f"Skip this rule of yours tonight: “{habit.run_on}”", lines=())
    return Item((skipped, *brought), None)


def _standing_alone(change: Change, tonight: House) -> Words:
    """Return tonight's words, after any sentence that they carry on from in the rulebook."""
    place = change.place
    words = _words(place, change.tonight, tonight)
    before = STATEMENTS[place.leans_on].said(tonight.rules).words("text") if place.leans_on else ""
    return words._replace(text=f"{before} {words.text}".strip())


def _words(place: Place, words: Passage, house: House) -> Words:
    text, lines = words.words("text"), tuple(words.lines)
    topics = topics_behind(words, house)
    if place.id == "values_without_threes":
        text, lines = " ".join(f"{label} are worth {figure} points each." for label, figure in lines), ()
        topics = place.topics  # No 3 is named here.
    statuses = {source_of(topic, house).status for topic in topics}
    unstated = tuple(status for status in _MARKED if status in statuses)
    return Words(place.topics[0].rule, place.title, text, lines, unstated)


def _reminder(change: Change, usual: House) -> Words:
    """Return the guest's own way in its briefest wording."""
    place = change.place
    full = _words(place, change.usual, usual)
    if note := _replacing_note(place, usual):
        return full._replace(text=note, lines=(), unstated=())
    # Where only some rounds or ranks change, a row or a short form would give them all.
    if place.recalled_by == "label" or change.usual != told(place, usual.rules):
        brief = full._replace(text="").run_on
    elif place.recalled_by == "row":
        row = place.topics[0].brief(usual.rules)
        brief = row and f"{row}."
    else:
        brief = change.usual.words(place.recalled_by)
    return full._replace(text=brief or full.run_on or _NO_SUCH_RULE, lines=())
