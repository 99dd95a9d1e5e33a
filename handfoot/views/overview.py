"""Short views of a house: the game in a minute, and what sets the house apart."""

from handfoot.engine.rules import Rules
from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.houses.house import House
from handfoot.subjects.rulebook import claim_of, differences, said
from handfoot.views import cards
from handfoot.views.html import Content, Html, figures_table, join, rule_link, tag, with_figures
from handfoot.wording.pictures import of_rank
from handfoot.wording.rule_pictures import pictures_of
from handfoot.wording.words import counted


def in_one_minute(r: Rules) -> Html:
    def step(title: str, rule: str, ids: str, *shown: Content) -> Html:
        words = tag("div", tag("h3", rule_link(rule, title)), tag("p", with_figures(said(ids, r).words("minute"))))
        return tag("li", tag("div.felt", *shown), words)

    back = tag("span.stack", cards.BACK)
    melds = [picture.groups[0] for picture in pictures_of("melds", r) if picture.allowed]
    book = of_rank("8", claim_of("book", r).figures["size"])
    return tag(
        "ol.minute",
        step("A hand and a foot", "deal", "deal foot", cards.fan(("5D", "9S", "QH")), back),
        step("Draw, meld, discard", "turn", "draw turn", back, cards.fan(("4C",))),
        step("Make melds", "melds", "melds wild-cards opening-minimum", cards.fan(melds[:2][-1])),
        step("Grow them into books", "books", "books book-bonus", cards.fan(book)),
        step("Go out", "going-out", "going-out", cards.SPACE, cards.fan(("7D",))),
        step("Add up", "scoring", "card-values game-end", cards.fan(("AS", "AH", "AC")), cards.fan(("3H",))),
    )


def what_differs(house: House) -> Html:
    usual = built_in(DEFAULT_HOUSE)
    topics = differences(house.rules, usual.rules)
    if not topics:
        return join()
    rows = ((rule_link(topic.rule, topic.label), topic.brief(house.rules)) for topic in topics)
    return tag(
        "details.fold", tag("summary", f"{counted(len(topics), 'difference')} from {usual.name}"), figures_table(rows)
    )


def house_card(house: House) -> Html:
    return tag(
        "a.tile",
        tag("b", house.name),
        tag("span", house.about),
        href=f"~/rules/?rules={house.id}" if house.id.startswith("own-") else f"~/houses/{house.id}/",
        data_column=house.id,
    )
