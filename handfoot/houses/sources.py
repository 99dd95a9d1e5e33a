"""Telling a reader how a value is known."""

from collections.abc import Iterable
from typing import NamedTuple

from handfoot.houses.house import House, Source
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Passage, Said, Topic
from handfoot.wording.words import listed

STATUS_LABELS = {
    "stated": "On the sheet",
    "read": "How we read it",
    "absent": "Not on the sheet",
    "filled": "Borrowed from Reconciled",
    "moot": "Doesn’t apply",
    "majority": "Most sheets agree",
    "tie": "The sheets are split",
    "ruling": "Our call",
}
# The statuses worth a remark beside a rule, and their marks in tables.
MARKS = {"read": "r", "absent": "a", "filled": "f", "tie": "t", "ruling": "o"}
_UNSTATED = ("read", "filled")


class Remark(NamedTuple):
    label: str
    reason: str


def source_of(topic: Topic, house: House) -> Source:
    """Return how the topic's values are known, which its first option says."""
    return house.sources[topic.options[0]]


def topics_behind(words: Iterable[Said], house: House) -> list[Topic]:
    """Return the topics whose values the words give, less any that go without saying."""
    ids = dict.fromkeys(topic for said in words for topic in said.topic_ids)
    return [TOPICS[each] for each in ids if TOPICS[each].matters_to(house.rules)]


def remark_on(topic: Topic, house: House) -> Remark:
    source = source_of(topic, house)
    return Remark(STATUS_LABELS[source.status], source.reason)


def remarks_on(words: Passage, house: House, rule_id: str = "") -> list[Remark]:
    """Return one remark for each label, wherever the words are not simply the sheet's.

    Away from its own rule, a topic is remarked on only if its value was read or filled. It is named, unless it is all
    that the rule is about.
    """
    reasons: dict[str, dict[str, list[str]]] = {}
    topics = topics_behind(words, house)
    for topic in topics:
        status, reason = source_of(topic, house)[:2]
        if status in (MARKS if topic.rule == rule_id else _UNSTATED):
            named = reasons.setdefault(status, {}).setdefault(reason, [])
            if topic.rule != rule_id or len(topics) > 1:
                named.append(topic.label)
    if words.rulings.words() or words.rulings.words("why"):
        reasons.setdefault("ruling", {})[_ruling_reason(words.rulings, is_under_rule=bool(rule_id))] = []
    return [
        Remark(STATUS_LABELS[status], " ".join(_about(labels, reason) for reason, labels in each.items()))
        for status, each in reasons.items()
    ]


def _ruling_reason(rulings: Passage, is_under_rule: bool) -> str:
    if not is_under_rule:
        return "The sheets don’t settle all of this, so we ruled as a sensible table would."
    quoted = rulings.words() and f"No sheet settles this part: “{rulings.words()}”"
    return " ".join(filter(None, (quoted, rulings.words("why"))))


def _about(labels: list[str], reason: str) -> str:
    named = listed(f"“{label}”" for label in labels)
    return f"About {named}: {reason}" if labels else reason
