"""The pages and files that are made rather than written, by their address."""

import json
from collections.abc import Iterator
from pathlib import Path

from handfoot.pages.slots import course_parts, reading_parts
from handfoot.site import hands, notices, puzzles
from handfoot.site.course import course_files
from handfoot.site.first_round import page as first_round
from handfoot.site.markup import page
from handfoot.site.pips import pip_files
from handfoot.site.printables import printable_files
from handfoot.site.typesetter import typesetter_files
from handfoot.views.by_house import Houses, beside


def generated_files(houses: Houses, catalogue: Houses, site_url: str) -> Iterator[tuple[str, str | Path]]:
    """Yield each generated file's address, with its text or a path to copy."""
    printables = printable_files(houses, site_url, catalogue)
    for house in (*houses, *catalogue):
        about = {"title": house.name, "description": house.about, "house": house.id, "under": "houses/", "contents": 3}
        about |= {"layout": "rulebook", "onward": ["print/", "house/"]}
        yield f"houses/{house.id}.md", page(f"::: house-rules {house.id}", **about)
    for house in catalogue:
        for group, parts in {"reading": reading_parts, "course": course_parts}.items():
            yield f"houses/{house.id}/{group}.json", json.dumps(parts(beside(houses, house)), ensure_ascii=False)
    yield notices.ADDRESS, notices.notices()
    yield from pip_files()
    yield from typesetter_files()
    yield from course_files(houses, catalogue)
    yield from first_round.files((*houses, *catalogue))
    yield from hands.files(houses, catalogue)
    yield from puzzles.files(houses, catalogue)
    yield from printables
