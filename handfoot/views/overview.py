"""Short views of a house: the game in a minute, and what sets the house apart."""

from handfoot.engine.rules import Rules
from handfoot.engine.words import counted, points
from handfoot.houses import DEFAULT_HOUSE, built_in
from handfoot.houses.house import House
from handfoot.views import cards
from handfoot.views.html import Content, Html, figures_table, join, rule_link, tag, with_figures
from handfoot.wording import phrases
from handfoot.wording.pictures import of_rank
from handfoot.wording.topics import differences


def in_one_minute(r: Rules) -> Html:
    def step(title: str, rule: str, text: str, *shown: Content) -> Html:
        words = tag("div", tag("h3", rule_link(rule, title)), tag("p", with_figures(text)))
        return tag("li", tag("div.felt", *shown), words)

    minimum = r.opening_minimum(1, 0)
    opening = f" In the first round, your team’s first melds must add up to {minimum} or more." * bool(minimum)
    later = " Later rounds need other numbers of books." * bool(phrases.books_rows(r))
    books = f"Once your team has {phrases.books_for(r, 1)}, play" if phrases.needs_books(r) else "Play"
    later_cards = (
        f"two stacks face down for later: a knee of {r.knee_size} and a foot of {r.foot_size}"
        if r.knee_size
        else f"{r.foot_size} face down for later, your foot"
    )
    earned = f" It takes a book to earn the {phrases.earned_stack(r)}." * (r.earned_by != "nothing")
    length = (
        f"The first team to {points(r.target_score)} wins."
        if r.target_score
        else f"The highest total after {counted(r.rounds, 'round')} wins."
    )
    return tag(
        "ol.minute",
        step(
            "A hand and a foot",
            "deal",
            f"You get {r.hand_size} cards to play now, your hand, and {later_cards}.{earned}",
            cards.fan(("5D", "9S", "QH")),
            tag("span.stack", cards.BACK),
        ),
        step(
            "Draw, meld, discard",
            "turn",
            f"Each turn, draw {phrases.draw_text(r)}, lay down what you can, and throw one card away.",
            tag("span.stack", cards.BACK),
            cards.fan(("4C",)),
        ),
        step(
            "Make melds",
            "melds",
            f"A meld is {r.meld_size} or more of a kind. Twos and jokers are wild.{opening}",
            cards.fan((*of_rank("K", r.meld_size - 1), "JK")),
        ),
        step(
            "Grow them into books",
            "books",
            f"A book is {r.book_size} of a kind. A clean one, with no wilds, scores {points(r.clean_book_bonus)}, "
            f"and a dirty one {points(r.dirty_book_bonus)}.",
            cards.fan(of_rank("8", r.book_size)),
        ),
        step(
            "Go out",
            "going-out",
            f"{books} the last card of your foot to end the round.{later}",
            cards.SPACE,
            cards.fan(("7D",)),
        ),
        step(
            "Add up",
            "scoring",
            f"Cards on the table count for you, and cards left over count against you. {length}",
            cards.fan(("AS", "AH", "AC")),
            cards.fan(("3H",)),
        ),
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
