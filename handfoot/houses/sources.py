"""Telling a reader how a value is known."""

from typing import NamedTuple

from handfoot.houses.house import House
from handfoot.wording.rule import Rule
from handfoot.wording.topics import Topic, topics_of

STATUS_LABELS = {
    "stated": "Stated",
    "read": "Our reading",
    "absent": "Not on the sheet",
    "filled": "Gap filled from Reconciled",
    "moot": "Does not arise",
    "majority": "Most sheets agree",
    "tie": "A tie between the sheets",
    "ruling": "Our ruling",
}
# The statuses worth a remark beside a rule, and their marks in tables and in print.
MARKS = {"read": "r", "absent": "a", "filled": "f", "tie": "t", "ruling": "o"}


class Remark(NamedTuple):
    label: str
    reason: str


def mark_of(option: str, house: House) -> str:
    return MARKS.get(house.sources[option].status, "")


def remark_on(topic: Topic, house: House) -> Remark:
    source = house.sources[topic.options[0]]
    return Remark(STATUS_LABELS[source.status], source.reason)


def remarks_on(rule: Rule, house: House) -> list[Remark]:
    """Wherever the rule's text is not simply the sheet's word: one remark for each label."""
    marked = [topic for topic in topics_of(rule.id) if topic.brief(house.rules) and mark_of(topic.options[0], house)]
    remarks = list(dict.fromkeys(remark_on(topic, house) for topic in marked))
    if ruling := rule.ruling(house.rules):
        remarks.append(Remark(STATUS_LABELS["ruling"], ruling))
    labels = dict.fromkeys(remark.label for remark in remarks)
    return [Remark(label, " ".join(each.reason for each in remarks if each.label == label)) for label in labels]
