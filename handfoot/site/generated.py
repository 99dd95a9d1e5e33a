"""The pages and files that are made rather than written, by their address."""

import json
from collections.abc import Iterator

from handfoot.views.by_house import Houses


def page(body: str, **front_matter: object) -> str:
    # JSON is valid YAML, and quotes whatever a house is called.
    return f"---\n{json.dumps(front_matter)}\n---\n\n{body}\n"


def generated_files(houses: Houses) -> Iterator[tuple[str, str | bytes]]:
    for house in houses:
        about = {"title": house.name, "description": house.about, "house": house.id, "under": "houses/", "contents": 3}
        yield f"houses/{house.id}.md", page(f"::: house-rules {house.id}", **about)
