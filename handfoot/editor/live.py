"""Answering the editor. A draft is a base house's id, and the text of every field."""

from typing import Any, NotRequired, TypedDict, final

from handfoot.editor import finder, linked
from handfoot.editor.drafts import fields_of, house_of
from handfoot.editor.fields import to_fields
from handfoot.editor.unchecked import with_those_confirmed, worth_checking
from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.engine.errors import ContradictionError, InputError
from handfoot.engine.rules import Rules
from handfoot.houses import base_of, built_in, house_from_text
from handfoot.houses.file import compact_toml, short_toml
from handfoot.houses.house import House
from handfoot.houses.link import link_to, text_in_link
from handfoot.printing.items import Order, document_for
from handfoot.printing.to_html import document_html
from handfoot.subjects.kinds import Choice
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPIC_OF, TOPICS
from handfoot.views.club_words import in_club_words, text_in_club_words
from handfoot.views.html import figures_table, join, tag
from handfoot.wording.words import capital, counted

_WITHOUT_REASONS = "This file also says where each rule came from. Saving keeps the rules and notes, but not that part."


@final
class FromAnswers(TypedDict):
    answers: dict[str, str]


@final
class FromBase(TypedDict):
    base: str


@final
class FromLink(TypedDict):
    link: str


@final
class FromText(TypedDict):
    text: str


class Draft(TypedDict):
    base: str
    fields: dict[str, str]
    news: NotRequired[str]  # what to tell the reader as it opens


class Checked(TypedDict):
    faults: dict[str, str]  # by option
    changed: dict[str, str]  # by option, what the base has instead
    implied: dict[str, str]  # the text of each field that the reader has not decided
    shaping: list[str]  # options to bring out of their folds
    baseName: str


class FaultyDraft(Checked):
    problem: str
    involved: list[str]


class MadeHouse(TypedDict):
    name: str
    rules: str


class SoundDraft(Checked):
    hidden: list[str]  # options, and single fields
    readings: dict[str, str]  # by option, what its answer comes to
    said: dict[str, str]  # by rule, the wording that a note may replace
    summary: str
    differences: str
    sheet: str
    house: MadeHouse


class SharedHouse(TypedDict):
    link: str
    file: str


class Inherited(TypedDict):
    option: str
    label: str
    answer: str


class Checklist(TypedDict):
    inherited: list[Inherited]
    baseName: str
    confirmed: str  # the house as it is stored once the family has agreed to them all


def _draft(house: House, base: House) -> Draft:
    return {"base": base.id, "fields": fields_of(house, base)}


def start(request: FromAnswers | FromBase | FromLink | FromText) -> Draft:
    """Return a draft made from a built-in house, the finder's answers, a file's text or a link."""
    if "answers" in request:
        base, house, news = finder.nearest(request["answers"])
        answered = (TOPIC_OF[option] for option, answer in request["answers"].items() if answer and option in TOPIC_OF)
        confirmed = {f"confirmed.{option}": "on" for topic in answered for option in topic.options}
        return {"base": base.id, "fields": fields_of(house, base) | confirmed, "news": news}
    if "base" in request:
        return _draft(built_in(request["base"]), built_in(request["base"]))
    house = house_from_text(text_in_link(request["link"]) if "link" in request else request["text"])
    draft = _draft(house, base_of(house))
    if any(source.status != "stated" for source in house.sources.values()):
        draft["news"] = _WITHOUT_REASONS
    return draft


def check(request: Draft) -> FaultyDraft | SoundDraft:
    """Return what is wrong with a draft, or else the house that it makes."""
    base = built_in(request["base"])
    implied = linked.implied_by(request["fields"], base.rules)
    fields = request["fields"] | implied
    values: dict[str, Any] = {}
    faults: dict[str, str] = {}
    for option in OPTIONS:
        try:
            values[option] = linked.value_of(option, fields)
        except InputError as error:
            faults[option] = str(error)
    changed = {
        option: f"{base.name}: {_shown(option, base.rules)}"
        for option, value in values.items()
        if value != getattr(base.rules, option)
    }
    checked: Checked = {
        "faults": faults,
        "changed": changed,
        "implied": implied,
        "shaping": linked.shaping(base.rules),
        "baseName": base.name,
    }
    if faults:
        return FaultyDraft(**checked, problem=f"{counted(len(faults), 'answer')} to fix.", involved=list(faults))
    try:
        house = house_of(Rules(**values), base, fields)
        check_someone_can_go_out(house.rules)
    except ContradictionError as error:
        return FaultyDraft(**checked, problem=error.plain, involved=list(error.options))
    except InputError as error:
        return FaultyDraft(**checked, problem=capital(str(error)), involved=[])
    return _sound(checked, house, base)


def _sound(checked: Checked, house: House, base: House) -> SoundDraft:
    rules = house.rules
    topics = [
        topic
        for topic in TOPICS.values()
        if topic.brief(rules) not in ("", topic.brief(base.rules))
        and (topic.brief(base.rules) or topic.matters_to(rules))
    ]
    rows = [(topic.label, topic.brief(rules)) for topic in topics]
    notes = (tag("p", tag("b", f"{RULES[rule].title}: "), note) for rule, note in house.notes.items())
    alike = f"{base.name}, with {counted(len(house.notes), 'note')}" if house.notes else f"The same as {base.name}"
    return {
        **checked,
        "hidden": linked.beside_the_point(rules),
        "readings": linked.readings(rules),
        "said": {rule.id: text_in_club_words(rule.said(rules).words(), house) for rule in RULES.values()},
        "summary": f"{counted(len(topics), 'difference')} from {base.name}" if topics else alike,
        "differences": in_club_words(join(figures_table(rows), notes), house) or tag("p.remark", "Nothing yet."),
        "sheet": document_html(document_for("cheat-sheet", Order(house, (house,), base))),
        # Every option is stored, so that nothing that later happens to the base can change it.
        "house": {"name": house.name, "rules": compact_toml(house, base)},
    }


def _shown(option: str, rules: Rules) -> str:
    value, kind = getattr(rules, option), OPTIONS[option].kind
    if isinstance(kind, Choice):
        return kind.labels[value]
    if len(fields := to_fields(option, value)) > 1:
        return TOPIC_OF[option].brief(rules) or "none"
    return "No limit" if value is None else fields[option] or "none"


def share(request: FromText) -> SharedHouse:
    house = house_from_text(request["text"])
    return {"link": link_to(house), "file": short_toml(house, base_of(house), commented=True)}


def checklist(request: FromText) -> Checklist:
    """Return the few inherited answers that tables most often play differently."""
    house = house_from_text(request["text"])
    inherited: list[Inherited] = [
        {
            "option": topic.options[0],
            "label": text_in_club_words(topic.label, house),
            "answer": text_in_club_words(topic.brief(house.rules), house),
        }
        for topic in worth_checking(house)
    ]
    base = base_of(house)
    return {"inherited": inherited, "baseName": base.name, "confirmed": compact_toml(with_those_confirmed(house), base)}


OPERATIONS = (start, check, share, checklist)
