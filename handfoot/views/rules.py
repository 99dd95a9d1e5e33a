"""The rules: under tabs, or for one house."""

from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.houses.house import House
from handfoot.views import cards
from handfoot.views.by_house import Houses, for_each, tabs
from handfoot.views.html import Html, figures_table, join, tag, verdict_mark, with_figures
from handfoot.wording.pictures import Picture, pictures_of
from handfoot.wording.rule import Rule
from handfoot.wording.sources import remarks_on
from handfoot.wording.topics import differences


def rule_in_tabs(rule: Rule, houses: Houses) -> Html:
    usual = _statement(rule, built_in(DEFAULT_HOUSE))
    differing = [house.id for house in houses if _statement(rule, house) != usual or _differences(rule, house)]
    if not differing:
        return join(usual, _pictures(rule, houses[0]), for_each(houses, lambda house: _asides(rule, house)))
    return tabs(houses, rule.id, differing, lambda house: rule_for(rule, house))


def rule_for(rule: Rule, house: House) -> Html:
    return join(_statement(rule, house), _differences(rule, house), _pictures(rule, house), _asides(rule, house))


def _statement(rule: Rule, house: House) -> Html:
    return join(tag("p", with_figures(" ".join(rule.sentences(house.rules)))), figures_table(rule.figures(house.rules)))


def _differences(rule: Rule, house: House) -> Html:
    usual = built_in(DEFAULT_HOUSE)
    items = [
        tag(
            "li", f"{topic.label}: ", tag("b", topic.brief(house.rules)), f" ({usual.name}: {topic.brief(usual.rules)})"
        )
        for topic in differences(house.rules, usual.rules)
        if topic.rule == rule.id
    ]
    if items:
        return tag("div.difference", tag("p", f"Differs from {usual.name}"), tag("ul", items))
    if _statement(rule, house) != _statement(rule, usual):
        return tag("div.difference", tag("p", f"Differs from {usual.name}, because of other rules in this house"))
    return join()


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
        note and tag("p.custom", tag("b", f"Also in {house.name}: "), note),
        (tag("p.remark", tag("b", f"{remark.label}."), " ", remark.reason) for remark in remarks_on(rule, house)),
    )
