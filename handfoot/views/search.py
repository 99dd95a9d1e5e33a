"""What search can find. Each entry carries its answer under every house, so that a result is itself the answer."""

from collections.abc import Iterable, Iterator
from typing import Any

from handfoot.answers.questions import QUESTIONS
from handfoot.houses.house import House
from handfoot.houses.sources import remarks_on
from handfoot.subjects.rulebook import GLOSSARY, RULES, said
from handfoot.subjects.statement import Passage
from handfoot.views.by_house import Houses

Entry = dict[str, Any]


def entry(kind: str, title: str, url: str, text: str, also: str = "", names: Iterable[str] = ()) -> Entry:
    """`names` are whole phrases that mean this entry; `also` is loose words."""
    return {"kind": kind, "title": title, "url": url, "text": text, "also": also, "names": list(names), "by": {}}


def rule_entries(houses: Houses) -> Iterator[Entry]:
    def answered(found: Entry, answers: dict[str, str]) -> Entry:
        usual = answers[houses[0].id]
        return found | {"text": usual, "by": {house: text for house, text in answers.items() if text != usual}}

    for rule in RULES.values():
        names = [name for term in GLOSSARY if term.rule == rule.id for name in (term.word, *term.also)]
        summaries = {
            house.id: _summary(said(rule.id, house.rules), house, house.notes.get(rule.id, "")) for house in houses
        }
        yield answered(entry("Rule", rule.title, f"rules/#{rule.id}", "", rule.also, names), summaries)
    for question in QUESTIONS.values():
        answers = {house.id: _summary(question.said(house.rules), house) for house in houses}
        yield answered(entry("Question", question.text, f"questions/#{question.id}", ""), answers)
    for term in GLOSSARY:
        also = f" Also called: {', '.join(term.also)}." if term.also else ""
        yield entry("Word", term.word, f"glossary/#{term.id}", term.meaning + also)


def _summary(words: Passage, house: House, note: str = "") -> str:
    """The answer to a search is often in a ruling or a custom, so those are included."""
    figures = [f"{label}: {figure}" for label, figure in words.lines]
    remarks = [f"{label}. {reason}" for label, reason in remarks_on(words, house)]
    return "\n".join(filter(None, [words.words(), *figures, note, *remarks]))
