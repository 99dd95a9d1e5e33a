"""Short views of a house: the game in a minute, and what sets the house apart."""

from handfoot.houses import DEFAULT_HOUSE, base_of, built_in
from handfoot.houses.house import House
from handfoot.houses.replacing import standing
from handfoot.subjects.rulebook import claim_of, differences, said
from handfoot.views import cards
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Content, Html, figures_table, join, rule_link, tag, with_figures
from handfoot.views.rules import notes_instead
from handfoot.wording.pictures import of_rank
from handfoot.wording.rule_pictures import pictures_of
from handfoot.wording.words import counted


def in_one_minute(house: House) -> Html:
    r = house.rules

    def step(title: str, rule: str, ids: str, *shown: Content) -> Html:
        told = said(ids, r).worded_for("minute")
        text = standing(told, house).words("minute")
        words = tag(
            "div", tag("h3", rule_link(rule, title)), text and tag("p", with_figures(text)), notes_instead(told, house)
        )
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
    topics = [topic for topic in differences(house.rules, usual.rules) if topic.rule not in house.replaced]
    if not topics:
        return join()
    rows = ((rule_link(topic.rule, topic.label), topic.brief(house.rules)) for topic in topics)
    summary = tag("summary", f"{counted(len(topics), 'difference')} from {usual.name}")
    return in_club_words(tag("details.fold", summary, figures_table(rows)), house)


def which_rules(house: House) -> Html:
    inherits = house.inherited and f" Anything they don’t set is inherited from {base_of(house).name}."
    return tag("p.chosen", "These are the ", tag("b", house.name), f" rules. {house.about}", inherits or None)


def house_card(house: House) -> Html:
    return tag(
        "a.tile",
        tag("b", house.name),
        tag("span", house.tagline or house.about),
        href=f"~/rules/?rules={house.id}" if house.id.startswith("own-") else f"~/houses/{house.id}/",
        data_column=house.id,
    )
