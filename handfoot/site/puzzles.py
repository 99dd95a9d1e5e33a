"""The puzzles' page, and a file of each house's puzzles."""

import json
from collections.abc import Iterator

from handfoot.engine.errors import ImpossibleError
from handfoot.houses import main_houses
from handfoot.houses.house import House
from handfoot.puzzles.file import Puzzle, all_puzzles
from handfoot.puzzles.page import collection, listing, play_in_words
from handfoot.puzzles.proof import Offer, offers
from handfoot.puzzles.words import goal_text
from handfoot.views.by_house import Houses
from handfoot.views.club_words import reply_in_club_words
from handfoot.views.html import Html, join, tag
from handfoot.wording.words import capital, cards_phrase, kind_name, with_article

FEWEST_IN_A_HOUSE = 25


def blocks(houses: Houses, *arguments: str) -> Iterator[str | Html]:
    """Yield what a `::: puzzles` line turns into."""
    first = houses[0]
    yield tag("div", listing(offers(first.rules), first), id="puzzle-list", data_for=first.id)
    yield tag(
        "div.without-js",
        tag("p.screen-only", "Playing the cards takes JavaScript."),
        tag("h2", f"The puzzles in words, under {first.name} rules"),
        map(_in_words, offers(first.rules)),
    )
    yield tag("template", (_where_offered(puzzle, houses) for puzzle in all_puzzles()), id="puzzle-houses")


def files(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    """Yield each generated file's address, with its text."""
    checked()
    for house in (*houses, *catalogue):
        puzzles = reply_in_club_words(collection(house), house)
        yield f"puzzles/{house.id}.json", json.dumps(puzzles, ensure_ascii=False, separators=(",", ":"))


def checked() -> int:
    """Return how many there are, having proved each under every main house that offers it."""
    for house in main_houses():
        if (count := len(offers(house.rules))) < FEWEST_IN_A_HOUSE:
            raise ImpossibleError(f"{house.name} offers only {count} puzzles, and needs {FEWEST_IN_A_HOUSE}.")
    for puzzle in all_puzzles():
        if not any(_is_offered(puzzle, house) for house in main_houses()):
            raise ImpossibleError(f"No house offers a puzzle. See why: python -m scripts.puzzles.review {puzzle.id}")
    return len(all_puzzles())


def _is_offered(puzzle: Puzzle, house: House) -> bool:
    return any(offer.puzzle is puzzle for offer in offers(house.rules))


def _where_offered(puzzle: Puzzle, houses: Houses) -> Html:
    ids = " ".join(house.id for house in houses if _is_offered(puzzle, house))
    return tag("span", puzzle.title, data_puzzle=puzzle.id, data_houses=ids)


def _in_words(offer: Offer) -> Html:
    if offer.goal:
        start = offer.goal.start
        facts = {
            "Your cards": cards_phrase(start.player.hand),
            "Your team’s melds": "; ".join(cards_phrase(meld.cards) for meld in start.team.melds),
            "Points to open": str(start.needed_to_open(start.team) or ""),
            "On top of the pile": with_article(kind_name(start.pile[0])) if start.phase == "draw" else "",
        }
        lines, answer = [f"{label}: {fact}." for label, fact in facts.items() if fact], offer.then
    else:
        lines = [f"{play_in_words(play)}." for play in offer.plays]
        answer = " ".join([*(play.caption for play in offer.plays if not play.allowed), offer.then])
    return join(
        tag("h3", f"{offer.puzzle.title} ({capital(offer.puzzle.grade)})", id=offer.puzzle.id),
        tag("p", goal_text(offer)),
        tag("ul", (tag("li", line) for line in lines)),
        tag("details.fold", tag("summary", "The answer"), tag("p", answer)),
    )
