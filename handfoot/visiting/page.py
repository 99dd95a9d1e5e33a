"""A guest's list on the screen."""

from collections.abc import Iterable

from handfoot.houses.house import House
from handfoot.houses.sources import STATUS_LABELS
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Html, join, tag, with_figures
from handfoot.visiting import sentences
from handfoot.visiting.sentences import Item, Words
from handfoot.wording.words import counted


def changes_html(usual: House, tonight: House) -> Html:
    """Return the list. Its first line sums it up, and is what a screen reader is told."""
    groups, notes = sentences.groups(usual, tonight), sentences.new_notes(usual, tonight)
    count = counted(sum(len(group.items) for group in groups), "change")
    summary = join(f"{count} from ", tag("bdi", usual.name), " to ", tag("bdi", tonight.name), ".")
    changes = join(
        tag("p.summary", summary) if groups else tag("p.summary.alike", sentences.nothing_changes(usual, tonight)),
        (_group("ul.changes", group.heading, group.items, tonight) for group in groups),
        _group("ul.notes", sentences.NOTES_HEADING, (Item((note,), None) for note in notes), tonight)
        if notes
        else None,
    )
    return in_club_words(changes, tonight, [usual])


def _group(element: str, heading: str, items: Iterable[Item], tonight: House) -> Html:
    return join(tag("h3", heading), tag(element, (_item(item, tonight) for item in items), role="list"))


def _item(item: Item, tonight: House) -> Html:
    """The guest's way comes straight after the change, ahead of any rules that the change brings."""
    first, *brought = item.tonight
    habit = item.usual and tag("p.usual", tag("b", sentences.USUAL_LABEL), f" {item.usual.run_on}", _marks(item.usual))
    return tag("li", _rule(first, tonight), habit, (tag("div.brought", _rule(words, tonight)) for words in brought))


def _rule(words: Words, tonight: House) -> Html:
    address = f"~/rules/?rules={tonight.id}#{words.rule}"
    lines = join(tag("div", tag("dt", label), tag("dd", figure)) for label, figure in words.lines)
    return join(
        tag("a.rule-name", words.title, href=address, data_rule=words.rule),
        tag("p.tonight", with_figures(words.text), _marks(words)),
        lines and tag("dl", lines),
    )


def _marks(words: Words) -> Html:
    return join((" ", tag("span.how-known", f"({STATUS_LABELS[status]})")) for status in words.unstated)
