"""The example hands' pages: the list, one for each hand, and each hand again under every other house."""

from collections.abc import Iterator

from handfoot.hands.file import Hand, all_hands, load_hand
from handfoot.hands.page import story_html
from handfoot.hands.story import story_for
from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.lessons.content import hand_stops
from handfoot.lessons.course_map import tile
from handfoot.lessons.file import load_lesson
from handfoot.site.markup import page
from handfoot.views.by_house import Houses
from handfoot.views.club_words import in_club_words
from handfoot.views.html import Html, join, tag
from handfoot.views.stage import table_heading

_LOOK = {
    "under": "learn/hands/",
    "styles": ["table", "stage", "learn", "hands"],
    "scripts": ["hands/hand"],
    "layout": "lesson-page table-page",
}


def blocks(houses: Houses, hand_id: str = "") -> Iterator[str | Html]:
    """Yield what a `::: hands` line turns into: the list of hands, or with an id that hand."""
    if hand_id:
        yield _hand_page(load_hand(hand_id), houses[0])
    else:
        yield tag("div.course", tag("div.tiles", (tile(stop, houses) for stop in hand_stops())))


def files(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    """Yield each generated file's address, with its text."""
    for hand in all_hands():
        yield f"learn/{hand.id}.md", page(f"::: hands {hand.id}", title=hand.title, description=hand.summary, **_LOOK)
        for house in (*houses, *catalogue):
            yield f"learn/{hand.id}/{house.id}.txt", in_club_words(story_html(story_for(hand, house), house), house)


def checked() -> int:
    """Return how many there are, having checked each under every main house."""
    return len({story_for(hand, house).hand.id for hand in all_hands() for house in main_houses()})


def _hand_page(hand: Hand, house: House) -> Html:
    hands, lesson = all_hands(), load_lesson(hand.lesson)
    onward = [
        tag("a.button", f"Next: {each.title}", href=f"~/learn/{each.id}/") for each in hands[hands.index(hand) + 1 :]
    ]
    onward.append(tag("a.button.primary", "Now practice", href="~/practice/"))
    return join(
        table_heading(hand.title, "Example hands", "~/learn/hands/"),
        tag("p.summary", hand.summary),
        tag(
            "div.example-hand",
            story_html(story_for(hand, house), house),
            data_hand=hand.id,
            data_for=house.id,
            data_onward="Next hand" if onward[1:] else "Now practice",
        ),
        tag("p.buttons.onward", onward[0], tag("a.button", "All hands", href="~/learn/hands/")),
        tag(
            "p.remark",
            "The rules behind this hand are in the lesson ",
            tag("a", lesson.title, href=f"~/learn/{lesson.id}/"),
            ". To see what each habit is worth, read the ",
            tag("a", "strategy tips", href="~/strategy/"),
            ".",
        ),
    )
