"""The rules: under tabs, or for one house."""

from dataclasses import replace

from handfoot.engine.errors import ImpossibleError
from handfoot.engine.rules import Rules
from handfoot.houses import DEFAULT_HOUSE, built_in, is_built_in
from handfoot.houses.house import House
from handfoot.houses.sources import Remark, remarks_on
from handfoot.subjects.rule import Question, Rule
from handfoot.subjects.rulebook import differences, said
from handfoot.subjects.statement import Passage, Topic
from handfoot.views import cards
from handfoot.views.by_house import Houses, for_each, tabs
from handfoot.views.html import Html, figures_table, join, rule_link, tag, verdict_mark, with_figures
from handfoot.wording.pictures import Picture, pictures_of

# In characters. Anything longer fills a phone's screen, so it is set out a step at a time.
_LONGEST_PARAGRAPH = 330


def rule_in_tabs(rule: Rule, houses: Houses) -> Html:
    differing = [house.id for house in houses if _differences(rule, house)]
    if not differing:
        asides = for_each(houses, lambda house: _asides(rule, house))
        pictures = for_each(houses, lambda house: _pictures(rule, house))
        return join(_statement(rule, houses[0].rules), pictures, asides)
    return tabs(houses, rule.id, differing, lambda house: rule_for(rule, house))


def rule_for(rule: Rule, house: House) -> Html:
    return join(_statement(rule, house.rules), _differences(rule, house), _pictures(rule, house), _asides(rule, house))


def _statement(rule: Rule, rules: Rules) -> Html:
    return passage_html(rule.said(rules))


def passage_html(words: Passage) -> Html:
    paragraphs = words.parts("text") if len(words.words()) > _LONGEST_PARAGRAPH else [words.words()]
    return join((tag("p", with_figures(text)) for text in paragraphs), figures_table(words.lines))


def answer_for(question: Question, house: House) -> Html:
    words = question.said(house.rules)
    return join(passage_html(words.stated), _remarks(remarks_on(words, house)))


def _remarks(remarks: list[Remark]) -> Html:
    return join(tag("p.remark", tag("b", f"{remark.label}."), " ", remark.reason) for remark in remarks)


def _differences(rule: Rule, house: House) -> Html:
    usual = built_in(DEFAULT_HOUSE)
    topics = differences(house.rules, usual.rules)
    shown = [topic for topic in topics if topic.rule == rule.id]
    title = f"Differs from {usual.name}"
    if not shown:
        if _statement(rule, house.rules) == _statement(rule, usual.rules):
            return join()
        shown = [topic for topic in topics if _shapes(topic, rule, house.rules, usual.rules)]
        title += " because of other rules"
    items = [
        tag(
            "li",
            topic.label if topic.rule == rule.id else rule_link(topic.rule, topic.label),
            ": ",
            tag("b", topic.brief(house.rules) or topic.usual),
            ". ",
            tag("span", f"{usual.name}: {topic.brief(usual.rules) or topic.usual}."),
        )
        for topic in shown
    ]
    return tag("div.difference", tag("p", title), tag("ul", items) if items else None)


def _shapes(topic: Topic, rule: Rule, ours: Rules, usual: Rules) -> bool:
    """Whether the rule would read differently if the house played this topic the usual way."""
    try:
        changed = replace(ours, **{option: getattr(usual, option) for option in topic.options})
    except ImpossibleError:
        return False
    return _statement(rule, changed) != _statement(rule, ours)


def _pictures(rule: Rule, house: House) -> Html:
    pictures = pictures_of(rule.id, house.rules)
    return tag("div.pictures", map(picture_of, pictures)) if pictures else join()


def picture_of(picture: Picture) -> Html:
    onto = (cards.fan(picture.onto), tag("span.plus", "+")) if picture.onto else ()
    return tag(
        "figure.picture",
        tag("div.felt", onto, map(cards.fan, picture.groups)),
        tag("figcaption", verdict_mark(picture.allowed), " ", picture.caption),
    )


def _asides(rule: Rule, house: House) -> Html:
    note = house.notes.get(rule.id)
    return join(
        note
        and tag(
            "p.custom",
            tag("b", f"Also in {house.name}: " if is_built_in(house) else "House note, for the table to apply: "),
            note,
        ),
        _remarks(remarks_on(said(rule.id, house.rules), house, rule.id)),
    )
