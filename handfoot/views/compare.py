"""All the houses side by side."""

from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.houses.house import House
from handfoot.houses.sources import MARKS, STATUS_LABELS, mark_of
from handfoot.views.by_house import Houses
from handfoot.views.html import Html, join, rule_link, tag
from handfoot.wording.rulebook import CHAPTERS
from handfoot.wording.topics import Topic, topics_of


def comparison(houses: Houses) -> Html:
    """A table on a wide screen. On a phone each row becomes a card that groups the houses by their answer."""
    head = tag("tr", tag("th", "Rule", scope="col"), (_house_heading(house) for house in houses))
    bodies, lists = [], []
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        agreed = ".agreed" * all(_all_agree(topic, houses) for topic in topics)
        title = tag("tr.chapter", tag("th", chapter.title, colspan=len(houses) + 1, scope="rowgroup"))
        bodies.append(tag("tbody" + agreed, title, (_row(topic, houses) for topic in topics)))
        lists.append(tag("section" + agreed, tag("h2", chapter.title), (_card(topic, houses) for topic in topics)))
    return join(tag("table.comparison", tag("thead", head), bodies), tag("div.comparison-cards", lists), marks_key())


def marks_key() -> Html:
    marks = (tag("li", tag("b", mark), f" {STATUS_LABELS[status]}") for status, mark in MARKS.items())
    return tag("ul.marks.remark", marks, id="marks", aria_label="What the small letters mean")


def _house_heading(house: House) -> Html:
    return tag("th", house.name, scope="col", data_column=house.id)


def _all_agree(topic: Topic, houses: Houses) -> bool:
    return len({topic.brief(house.rules) for house in houses} - {""}) <= 1


def _differs(topic: Topic, answer: str, houses: Houses) -> bool:
    return bool(answer) and answer != topic.brief(built_in(DEFAULT_HOUSE).rules) and not _all_agree(topic, houses)


def _answer(answer: str) -> Html:
    if not answer:
        return tag("span.moot", STATUS_LABELS["moot"])
    first, *rest = answer.split("; ")
    return join(first, ((";", tag("br"), part) for part in rest))


def _mark(topic: Topic, house: House) -> Html:
    mark = mark_of(topic.options[0], house) if topic.brief(house.rules) else ""
    return (
        tag("sup", tag("abbr", mark, title=STATUS_LABELS[house.sources[topic.options[0]].status])) if mark else join()
    )


def _row(topic: Topic, houses: Houses) -> Html:
    def cell(house: House) -> Html:
        answer = topic.brief(house.rules)
        shown = _answer(answer)
        return tag(
            "td" + ".differs" * _differs(topic, answer, houses), shown, _mark(topic, house), data_column=house.id
        )

    label = tag("th", rule_link(topic.rule, topic.label), scope="row")
    return tag("tr" + ".agreed" * _all_agree(topic, houses), label, map(cell, houses))


def _card(topic: Topic, houses: Houses) -> Html:
    by_answer: dict[str, list[House]] = {}
    for house in houses:
        by_answer.setdefault(topic.brief(house.rules), []).append(house)
    answers = (
        tag(
            "div" + ".differs" * _differs(topic, answer, houses),
            tag("dt", _answer(answer)),
            tag("dd", (tag("span", house.name, _mark(topic, house), data_column=house.id) for house in backers)),
        )
        for answer, backers in sorted(by_answer.items(), key=lambda item: not item[0])
    )
    agreed = ".agreed" * _all_agree(topic, houses)
    return tag("div.topic" + agreed, tag("h3", rule_link(topic.rule, topic.label)), tag("dl", answers))
