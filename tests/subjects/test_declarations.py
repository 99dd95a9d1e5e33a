"""Each of the engine's options is declared, with all of its parts."""

from dataclasses import fields

import pytest

from handfoot.engine.rules import Rules
from handfoot.proofs.contract import PROOFS
from handfoot.subjects.kinds import Choice
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPIC_OF, TOPICS
from handfoot.subjects.statement import Form

NAMES = [field.name for field in fields(Rules)]


def accepts(kind, default):
    try:
        kind.read(default)
    except ValueError:
        return False
    return True


def missing_parts(name):
    if name not in OPTIONS:
        return ["a declaration in handfoot/subjects/"]
    # No house can be read while an option is undeclared, so this waits until now.
    from tests.support.variations import variations

    option, topic = OPTIONS[name], TOPIC_OF[name]

    def changes(words):
        return any(words(before) != words(after) for before, after in variations(name))

    def rulebook(rules):
        said = [each for statement in RULES[topic.rule].statements for each in statement.say_all(rules)]
        return [(each.words.text, each.words.figure) for each in said if each.words.text or each.words.figure]

    has = {
        "a default that its kind allows": accepts(option.kind, option.default),
        "a question for the editor": "?" in option.question,
        "a label for each choice": not isinstance(option.kind, Choice) or all(option.kind.labels.values()),
        "a row in the comparison": topic.label and changes(lambda rules: [s.words.row for s in topic.say_all(rules)]),
        "wording in its rule": changes(rulebook),
        "a proof": topic.is_custom or topic.id in PROOFS,
    }
    return [part for part, is_there in has.items() if not is_there]


@pytest.mark.parametrize("name", NAMES)
def test_an_option_has_all_its_parts(name):
    assert missing_parts(name) == [], f"{name} lacks these"


def test_no_option_is_declared_twice_or_without_a_field():
    assert sorted(name for topic in TOPICS.values() for name in topic.options) == sorted(NAMES)


def without(place):
    return lambda patch, topic: patch.setattr(
        topic, "forms", {name: Form(**form._asdict() | {place: ""}) for name, form in topic.forms.items()}
    )


def declared_with(**parts):
    return lambda patch, topic: patch.setitem(OPTIONS, "short_pile", OPTIONS["short_pile"]._replace(**parts))


@pytest.mark.parametrize(
    ("part", "leave_out"),
    [
        ("a declaration in handfoot/subjects/", lambda patch, topic: patch.setattr(f"{__name__}.OPTIONS", {})),
        ("a default that its kind allows", declared_with(default=None)),
        ("a question for the editor", declared_with(question="")),
        ("a label for each choice", declared_with(kind=Choice({"take": "Take it", "refuse": ""}))),
        ("a row in the comparison", without("row")),
        ("wording in its rule", without("text")),
        ("a proof", lambda patch, topic: patch.delitem(PROOFS, topic.id)),
    ],
)
def test_a_part_that_is_left_out_is_named(monkeypatch, part, leave_out):
    assert missing_parts("short_pile") == []
    leave_out(monkeypatch, TOPIC_OF["short_pile"])
    assert missing_parts("short_pile") == [part]
