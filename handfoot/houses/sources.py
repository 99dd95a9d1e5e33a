"""Telling a reader how a value is known."""

from collections.abc import Iterable
from typing import NamedTuple

from handfoot.houses import CATALOGUE_IDS, base_of, is_main
from handfoot.houses.file import ABSENT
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
    "inherited": "Inherited",
}
# A house from the catalogue is known from what has been published, and has no sheet of its own.
_CATALOGUE_LABELS = {"stated": "In the source", "absent": "Not in the source"}
_INHERITED = Source("inherited", "Check that you play it this way.", votes=False)
# The statuses worth a remark beside a rule, and their marks in tables.
MARKS = {"read": "r", "absent": "a", "filled": "f", "tie": "t", "ruling": "o"}
_UNSTATED = ("read", "filled", "inherited")


class Remark(NamedTuple):
    label: str
    reason: str


def source_of(topic: Topic, house: House) -> Source:
    """Return how the topic's values are known: they are all inherited, or else its first option says."""
    return _INHERITED if house.inherited.issuperset(topic.options) else house.sources[topic.options[0]]


def label_of(topic: Topic, house: House) -> str:
    """Return a few words on how the topic's values are known, naming the house that they came from if one did."""
    status, base = source_of(topic, house).status, base_of(house)
    if status == "inherited":
        return f"Inherited from {base.name}"
    if status == "filled" and not is_main(house):
        is_borrowed = topic.brief(house.rules) == topic.brief(base.rules)
        return f"Borrowed from {base.name}" if is_borrowed else "Filled in by us"
    return (_CATALOGUE_LABELS if house.id in CATALOGUE_IDS else {}).get(status, STATUS_LABELS[status])


def topics_behind(words: Iterable[Said], house: House) -> list[Topic]:
    """Return the topics whose values the words give, less any that go without saying."""
    ids = dict.fromkeys(topic for said in words for topic in said.topic_ids)
    return [TOPICS[each] for each in ids if TOPICS[each].matters_to(house.rules)]


def inheritance(words: Iterable[Said], house: House) -> str:
    """Return a few words on how much of the passage is inherited, or nothing if none of it is."""
    statuses = [source_of(topic, house).status for topic in topics_behind(words, house)] if house.inherited else []
    if "inherited" not in statuses:
        return ""
    return f"Inherited from {base_of(house).name}" if len(set(statuses)) == 1 else "Partly inherited"


def remark_on(topic: Topic, house: House) -> Remark:
    return Remark(label_of(topic, house), _reason(topic, house))


def _reason(topic: Topic, house: House) -> str:
    source = source_of(topic, house)
    is_unexplained = source == ABSENT and house.id in CATALOGUE_IDS
    return "The source has no such rule." if is_unexplained else source.reason


def remarks_on(words: Passage, house: House, rule_id: str = "") -> list[Remark]:
    """Return one remark for each label, wherever the words are not simply the sheet's.

    Away from its own rule, a topic is remarked on only if its value was read or filled. It is named, unless it is all
    that the rule is about.
    """
    reasons: dict[str, dict[str, list[str]]] = {}
    topics = topics_behind(words, house)
    for topic in topics:
        status, reason = source_of(topic, house).status, _reason(topic, house)
        if status in _UNSTATED or (status in MARKS and topic.rule == rule_id):
            named = reasons.setdefault(label_of(topic, house), {}).setdefault(reason, [])
            if topic.rule != rule_id or len(topics) > 1:
                named.append(topic.label)
    if words.rulings.words() or words.rulings.words("why"):
        ruled = _ruling_reason(words.rulings, bool(rule_id), house)
        reasons.setdefault(STATUS_LABELS["ruling"], {})[ruled] = []
    return [
        Remark(label, " ".join(_about(labels, reason) for reason, labels in each.items()))
        for label, each in reasons.items()
    ]


def _ruling_reason(rulings: Passage, is_under_rule: bool, house: House) -> str:
    has_sheets = house.id not in CATALOGUE_IDS
    if not is_under_rule:
        silent = "The sheets don’t" if has_sheets else "The source doesn’t"
        return f"{silent} settle all of this, so we ruled as a sensible table would."
    silent = "No sheet settles" if has_sheets else "The source doesn’t settle"
    quoted = rulings.words() and f"{silent} this part: “{rulings.words()}”"
    return " ".join(filter(None, (quoted, rulings.words("why"))))


def _about(labels: list[str], reason: str) -> str:
    named = listed(f"“{label}”" for label in labels)
    return f"About {named}: {reason}" if labels else reason
