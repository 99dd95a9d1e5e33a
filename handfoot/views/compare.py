"""All the houses side by side."""

from handfoot.houses import CATALOGUE_IDS, DEFAULT_HOUSE, base_of, built_in
from handfoot.houses.house import House
from handfoot.houses.sources import STATUS_LABELS, label_of, source_of
from handfoot.subjects.rulebook import CHAPTERS, topics_of
from handfoot.subjects.statement import Topic
from handfoot.views.by_house import Houses, for_each, in_chosen_words
from handfoot.views.html import Html, join, rule_link, tag

_MEANINGS = {
    "read": "The sheet is unclear, and this is what we think it means.",
    "absent": "The sheet mentions no such bonus or limit, so there is none.",
    "filled": "The sheet doesn’t say, so we use the Reconciled rule.",
    "tie": "The sheets split evenly, so we went with what more tables elsewhere play.",
    "ruling": "The sheets don’t settle it, so we did.",
}
_LONGEST_NOTE = 90


def comparison(houses: Houses) -> Html:
    """Return a table for a wide screen. On a phone each row becomes a card that groups the houses by their answer."""
    head = tag("tr", tag("th", "Rule", scope="col"), (_house_heading(house) for house in houses))
    bodies, lists = [], []
    for chapter in CHAPTERS:
        topics = [topic for rule in chapter.rules for topic in topics_of(rule.id, *(house.rules for house in houses))]
        agreed = _agreed(houses, *topics)
        words = in_chosen_words(houses, chapter.title)
        title = tag("tr.chapter", tag("th", words, colspan=len(houses) + 1, scope="rowgroup"))
        bodies.append(tag("tbody" + agreed, title, (_row(topic, houses) for topic in topics)))
        lists.append(tag("section" + agreed, tag("h2", words), (_card(topic, houses) for topic in topics)))
    return join(
        tag("table.comparison", tag("thead", head), bodies), tag("div.comparison-cards", lists), marks_key(houses)
    )


def marks_key(houses: Houses) -> Html:
    meanings = {STATUS_LABELS[status]: words for status, words in _MEANINGS.items()}
    for house in houses:
        if house.inherited:
            meanings[STATUS_LABELS["inherited"]] = f"{house.name} doesn’t set it, so it’s as in {base_of(house).name}."
        elif house.id in CATALOGUE_IDS:
            meanings[house.name] = "It isn’t one of the five sheets. Its marks compare it with its own source."
    lead = "These rules come from five written rule sheets. Where an answer isn’t a sheet’s own word, we say so:"
    items = (tag("li", tag("b", f"{label}."), f" {words}") for label, words in meanings.items())
    return tag("div.remark", tag("p", lead), tag("ul.marks", items), id="marks")


def _house_heading(house: House) -> Html:
    return tag("th", house.name, scope="col", data_column=house.id)


def _brief(topic: Topic, house: House) -> str:
    return house.notes[topic.rule] if topic.rule in house.replaced else topic.brief(house.rules)


def _label(topic: Topic, houses: Houses) -> Html:
    return rule_link(topic.rule, in_chosen_words(houses, topic.label))


def _all_agree(topic: Topic, houses: Houses) -> bool:
    return len({_brief(topic, house) for house in houses} - {""}) <= 1


def _agreed(houses: Houses, *topics: Topic) -> str:
    return ".agreed" if all(_all_agree(topic, houses) for topic in topics) else ""


def _differs(topic: Topic, house: House, houses: Houses) -> str:
    is_usual = _brief(topic, house) in ("", topic.brief(built_in(DEFAULT_HOUSE).rules))
    return "" if is_usual or _all_agree(topic, houses) else ".differs"


def _answer(topic: Topic, house: House, houses: Houses) -> Html:
    if topic.rule in house.replaced:
        note = house.notes[topic.rule]
        return tag("bdi", note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…")
    first, *rest = topic.said(house.rules).parts("row") or [tag("span.moot", "Doesn’t apply")]
    answer = join(first, ((";", tag("br"), part) for part in rest))
    # A table is read across, so all its columns are in the reader's words.
    return for_each(houses, lambda _: answer, "span")


def _mark(topic: Topic, house: House) -> Html | None:
    status = source_of(topic, house).status
    if topic.rule in house.replaced:
        return tag("span.source", " (Their own rule, not enforced)")
    if not topic.arises(house.rules):
        return None
    if status == "inherited":
        return tag("span.source", f" ({STATUS_LABELS[status]})")
    return tag("span.source", f" ({label_of(topic, house)})") if status in _MEANINGS else None


def _row(topic: Topic, houses: Houses) -> Html:
    def cell(house: House) -> Html:
        return tag(
            "td" + _differs(topic, house, houses),
            _answer(topic, house, houses),
            _mark(topic, house),
            data_column=house.id,
        )

    label = tag("th", _label(topic, houses), scope="row")
    return tag("tr" + _agreed(houses, topic), label, map(cell, houses))


def _card(topic: Topic, houses: Houses) -> Html:
    by_answer: dict[str, list[House]] = {}
    for house in houses:
        by_answer.setdefault(_brief(topic, house), []).append(house)
    answers = (
        tag(
            "div" + _differs(topic, backers[0], houses),
            tag("dt", _answer(topic, backers[0], houses)),
            tag("dd", (tag("span", house.name, _mark(topic, house), data_column=house.id) for house in backers)),
        )
        for _, backers in sorted(by_answer.items(), key=lambda item: not item[0])
    )
    return tag("div.topic" + _agreed(houses, topic), tag("h3", _label(topic, houses)), tag("dl", answers))
