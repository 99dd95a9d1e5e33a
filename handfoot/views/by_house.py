"""Content that follows the reader's choice of house. The first house in a list is the one that others differ from."""

from collections.abc import Callable, Collection, Sequence

from handfoot.houses.house import House
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Content, Html, join, tag

Houses = Sequence[House]
_LONGEST_UNBROKEN = 14


def beside(houses: Houses, house: House) -> Houses:
    """Return the houses that a reader of this one is shown: a house from the catalogue joins the others."""
    return houses if house in houses else (*houses, house)


def for_each(houses: Houses, render: Callable[[House], Content], element: str = "div") -> Html:
    """Return each different rendering once, in its house's words, and marked with the houses that it is for.

    The style sheet shows the chosen one.
    """
    renderings: dict[Html, list[str]] = {}
    for house in houses:
        renderings.setdefault(in_club_words(join(render(house)), house, houses), []).append(house.id)
    if len(renderings) == 1:
        return next(iter(renderings))
    return join(tag(element, html, data_for=" ".join(ids)) for html, ids in renderings.items() if html)


def in_chosen_words(houses: Houses, text: str) -> Html:
    """Return a label that is the same for every house, but for a club's words."""
    return for_each(houses, lambda _: text, "span")


def tabs(houses: Houses, anchor: str, differing: Collection[str], render: Callable[[House], Content]) -> Html:
    """Return a tab for each house. Without JavaScript a tab links to the same place on that house's own page."""
    labels = (
        tag(
            "a.differs" if house.id in differing else "a",
            _in_two_lines(house.name),
            href=f"~/houses/{house.id}/#{anchor}",
            data_tab=house.id,
        )
        for house in houses
    )
    panels = (tag("div.panel", in_club_words(join(render(house)), house), data_for=house.id) for house in houses)
    return tag("div.tabbed", tag("div.tabs", labels), panels)


def _in_two_lines(name: str) -> Html:
    """Return a name that can break only before its last word, so that six tabs fit across a phone."""
    start, space, end = name.rpartition(" ")
    return (
        tag("span", start and tag("span.unbroken", start), space, end) if len(name) <= _LONGEST_UNBROKEN else join(name)
    )
