"""The votes behind each reconciled value, and our readings of each sheet."""

from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.houses.sources import STATUS_LABELS, remark_on, source_of
from handfoot.houses.votes import poll, value_of
from handfoot.subjects.rulebook import TOPICS
from handfoot.subjects.statement import Topic
from handfoot.views.html import Html, join, rule_link, tag
from handfoot.wording.words import counted, listed


def tally(topic: Topic) -> Html:
    """Return how the sheets voted, in one paragraph."""
    backers = poll(main_houses()[1:], topic.options).values()
    sides = [
        join(tag("b", topic.brief(each[0].rules)), f" ({listed(house.name for house in each)})") for each in backers
    ]
    return (
        tag("p.remark", f"The sheets on “{topic.label}”: ", (join(side, ". ") for side in sides)) if sides else join()
    )


def ballot(topic: Topic) -> Html:
    reconciled, *sheets = main_houses()
    source = source_of(topic, reconciled)
    backers = poll(sheets, topic.options)
    rows = [
        tag(
            "li.won" if value == value_of(reconciled, topic.options) and topic.brief(reconciled.rules) else "li",
            tag("span.tally", counted(len(houses), "vote")),
            tag("span", tag("b", topic.brief(houses[0].rules)), " ", listed(house.name for house in houses)),
        )
        for value, houses in backers.items()
    ]
    silent = [sheet.name for sheet in sheets if not source_of(topic, sheet).votes]
    elsewhere = [
        f"{topic.brief(sheet.rules)} ({source.elsewhere[sheet.id]})"
        for sheet in sheets
        if source.elsewhere and sheet.id in source.elsewhere
    ]
    return tag(
        "div.ballot",
        tag("p", rule_link(topic.rule, topic.label), ": ", tag("b", topic.brief(reconciled.rules) or "Doesn’t apply")),
        tag("ul", rows),
        tag("p.remark", f"No vote: {listed(silent)}.") if silent else None,
        None
        if source.status == "majority"
        else tag("p.remark", tag("b", f"{STATUS_LABELS[source.status]}. "), source.reason),
        tag("p.remark", f"In other rule sheets: {'; '.join(elsewhere)}.") if elsewhere else None,
    )


def readings(house: House) -> Html:
    """Return each place where the house's value is not simply its sheet's word."""
    by_remark: dict[tuple[str, str], list[Topic]] = {}
    for topic in TOPICS.values():
        if source_of(topic, house).status in ("read", "absent", "filled") and topic.matters_to(house.rules):
            by_remark.setdefault(remark_on(topic, house), []).append(topic)
    items = (
        tag(
            "li",
            (
                join(rule_link(topic.rule, topic.label), ": ", tag("b", topic.brief(house.rules)), ". ")
                for topic in topics
            ),
            tag("span.remark", f"{label}. {reason}"),
        )
        for (label, reason), topics in by_remark.items()
    )
    return tag("ul.readings", items)
