"""All the houses side by side."""

from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.houses.house import House
from handfoot.houses.sources import STATUS_LABELS, source_of
from handfoot.subjects.rulebook import CHAPTERS, topics_of
from handfoot.subjects.statement import Topic
from handfoot.views.by_house import Houses
from handfoot.views.html import Html, join, rule_link, tag

_MEANINGS = {
    "read": "The sheet is unclear, and this is what we think it means.",
    "absent": "The sheet mentions no such bonus or limit, so there is none.",
    "filled": "The sheet doesn’t say, so we use the Reconciled rule.",
    "tie": "The sheets split evenly, so we went with what more tables elsewhere play.",
    "ruling": "The sheets don’t settle it, so we did.",
}


def comparison(houses: Houses) -> Html:
    """Return a table for a wide screen. On a phone each row becomes a card that groups the houses by their answer."""
    head = tag("tr", tag("th", "Rule", scope="col"), (_house_heading(house) for house in houses))
    bodies, lists = [], []
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        agreed = _agreed(houses, *topics)
        title = tag("tr.chapter", tag("th", chapter.title, colspan=len(houses) + 1, scope="rowgroup"))
        bodies.append(tag("tbody" + agreed, title, (_row(topic, houses) for topic in topics)))
        lists.append(tag("section" + agreed, tag("h2", chapter.title), (_card(topic, houses) for topic in topics)))
    return join(tag("table.comparison", tag("thead", head), bodies), tag("div.comparison-cards", lists), marks_key())


def marks_key() -> Html:
    meanings = (tag("li", tag("b", f"{STATUS_LABELS[status]}."), f" {words}") for status, words in _MEANINGS.items())
    return tag(
        "div.remark",
        tag(
            "p", "These rules come from five written rule sheets. Where an answer isn’t a sheet’s own word, we say so:"
        ),
        tag("ul.marks", meanings),
        id="marks",
    )


def _house_heading(house: House) -> Html:
    return tag("th", house.name, scope="col", data_column=house.id)


def _all_agree(topic: Topic, houses: Houses) -> bool:
    return len({topic.brief(house.rules) for house in houses} - {""}) <= 1


def _agreed(houses: Houses, *topics: Topic) -> str:
    return ".agreed" if all(_all_agree(topic, houses) for topic in topics) else ""


def _differs(topic: Topic, house: House, houses: Houses) -> str:
    is_usual = topic.brief(house.rules) in ("", topic.brief(built_in(DEFAULT_HOUSE).rules))
    return "" if is_usual or _all_agree(topic, houses) else ".differs"


def _answer(topic: Topic, house: House) -> Html:
    first, *rest = topic.said(house.rules).parts("row") or [tag("span.moot", "Doesn’t apply")]
    return join(first, ((";", tag("br"), part) for part in rest))


def _mark(topic: Topic, house: House) -> Html | None:
    status = source_of(topic, house).status
    is_marked = status in _MEANINGS and topic.arises(house.rules)
    return tag("span.source", f" ({STATUS_LABELS[status]})") if is_marked else None


def _row(topic: Topic, houses: Houses) -> Html:
    def cell(house: House) -> Html:
        return tag(
            "td" + _differs(topic, house, houses), _answer(topic, house), _mark(topic, house), data_column=house.id
        )

    label = tag("th", rule_link(topic.rule, topic.label), scope="row")
    return tag("tr" + _agreed(houses, topic), label, map(cell, houses))


def _card(topic: Topic, houses: Houses) -> Html:
    by_answer: dict[str, list[House]] = {}
    for house in houses:
        by_answer.setdefault(topic.brief(house.rules), []).append(house)
    answers = (
        tag(
            "div" + _differs(topic, backers[0], houses),
            tag("dt", _answer(topic, backers[0])),
            tag("dd", (tag("span", house.name, _mark(topic, house), data_column=house.id) for house in backers)),
        )
        for _, backers in sorted(by_answer.items(), key=lambda item: not item[0])
    )
    return tag("div.topic" + _agreed(houses, topic), tag("h3", rule_link(topic.rule, topic.label)), tag("dl", answers))
