"""Answering the editor. A draft is a base house's id, and the text of every field."""

from typing import Any

from handfoot.editor import finder
from handfoot.editor.clashes import in_players_words, options_in
from handfoot.editor.fields import choice_text, from_fields, to_fields
from handfoot.editor.form import TOPIC_OF
from handfoot.editor.prompts import PROMPTS
from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.engine.errors import InputError
from handfoot.engine.rule_ids import RULE_IDS
from handfoot.engine.rules import Rules
from handfoot.engine.words import counted
from handfoot.houses import base_of, built_in, house_from_text
from handfoot.houses.file import compact_toml, short_toml
from handfoot.houses.house import House
from handfoot.houses.link import link_to, text_in_link
from handfoot.printing.items import Order, document_for
from handfoot.printing.to_html import document_html
from handfoot.subjects import OPTIONS
from handfoot.views.html import figures_table, tag
from handfoot.wording.topics import TOPICS

Message = dict[str, Any]
_WITHOUT_REASONS = (
    "This file also says how each rule is known. Saving keeps its rules and notes, but not those remarks."
)


def _draft(house: House, base: House) -> Message:
    fields = {"name": "" if house.id == base.id else house.name, "about": "" if house.id == base.id else house.about}
    for option in OPTIONS:
        fields |= to_fields(option, getattr(house.rules, option))
    notes = {} if house.id == base.id else house.notes
    return {"base": base.id, "fields": fields | {f"note.{rule}": notes.get(rule, "") for rule in RULE_IDS}}


def start(request: Message) -> Message:
    """From a built-in house, the finder's answers, a file's text or a link."""
    if "answers" in request:
        base, house, news = finder.nearest(request["answers"])
        return _draft(house, base) | {"news": news}
    if "base" in request:
        return _draft(built_in(request["base"]), built_in(request["base"]))
    house = house_from_text(text_in_link(request["link"]) if "link" in request else request["text"])
    has_reasons = any(source.status != "stated" for source in house.sources.values())
    return _draft(house, base_of(house)) | ({"news": _WITHOUT_REASONS} if has_reasons else {})


def check(request: Message) -> Message:
    """What is wrong with a draft, or else the house that it makes."""
    base, fields = built_in(request["base"]), request["fields"]
    values: dict[str, Any] = {}
    faults: dict[str, str] = {}
    for option in OPTIONS:
        # A draft from an earlier release lacks any newer option.
        given = to_fields(option, getattr(base.rules, option)) | fields
        try:
            values[option] = from_fields(option, given)
        except InputError as error:
            faults[option] = str(error)
    changed = {
        option: f"{base.name}: {_shown(option, base.rules)}"
        for option, value in values.items()
        if value != getattr(base.rules, option)
    }
    answer: Message = {"faults": faults, "changed": changed, "baseName": base.name}
    if faults:
        return answer | {"problem": f"{counted(len(faults), 'answer')} to put right.", "involved": list(faults)}
    try:
        house = _house(Rules(**values), base, fields)
        check_someone_can_go_out(house.rules)
    except InputError as error:
        return answer | {"problem": in_players_words(str(error)), "involved": options_in(str(error))}
    return answer | _made(house, base)


def _house(rules: Rules, base: House, fields: Message) -> House:
    notes = {rule: fields[f"note.{rule}"] for rule in RULE_IDS if fields.get(f"note.{rule}", "").strip()}
    unchecked = House("", fields.get("name", ""), fields.get("about", ""), rules, base.sources, notes)
    # Through a file and back, so that the editor accepts exactly what a file may hold.
    return house_from_text(short_toml(unchecked, base, commented=False))


def _made(house: House, base: House) -> Message:
    rules = house.rules
    topics = [
        topic
        for topic in TOPICS.values()
        if topic.brief(rules) not in ("", topic.brief(base.rules))
        and (topic.brief(base.rules) or topic.matters_to(rules))
    ]
    rows = [(topic.label, topic.brief(rules)) for topic in topics] + [("Notes", str(len(house.notes)))] * bool(
        house.notes
    )
    return {
        "hidden": [
            option for option, prompt in PROMPTS.items() if not (prompt.shown or TOPIC_OF[option].arises)(rules)
        ],
        "summary": f"{counted(len(topics), 'difference')} from {base.name}" if topics else f"The same as {base.name}",
        "differences": figures_table(rows) or tag("p.remark", "Nothing yet."),
        "sheet": document_html(document_for("cheat-sheet", Order(house, (house,), base))),
        # Every option is stored, so that nothing that later happens to the base can change it.
        "house": {"name": house.name, "rules": f'base = "{base.id}"\n{compact_toml(house)}'},
    }


def _shown(option: str, rules: Rules) -> str:
    value = getattr(rules, option)
    if isinstance(value, tuple) and len(fields := to_fields(option, value)) > 1:
        return TOPIC_OF[option].brief(rules) or "none"
    labels = PROMPTS[option].labels or ({True: "Yes", False: "No"} if isinstance(value, bool) else {None: "No limit"})
    return labels.get(value) or (fields[option] or "none" if isinstance(value, tuple) else choice_text(value))


def share(request: Message) -> Message:
    house = house_from_text(request["text"])
    return {"link": link_to(house), "file": short_toml(house, base_of(house), commented=True)}
