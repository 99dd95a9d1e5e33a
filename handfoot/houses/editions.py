"""The built-in houses as they stood in earlier editions."""

from functools import cache

from handfoot.files import resources, toml
from handfoot.files.toml import Table


@cache
def _record() -> Table:
    return toml.parse(resources.package_text("houses/corrections.toml"))


def current_edition() -> int:
    edition: int = _record()["edition"]
    return edition


def values_since_corrected(house_id: str, edition: int) -> Table:
    """Return the house's values in that edition, as a house file writes them, wherever they differ today."""
    was: Table = {}
    for correction in sorted(_record().get("corrections", []), key=lambda each: -each["edition"]):
        if correction["house"] == house_id and correction["edition"] > edition:
            was |= correction["was"]
    return was
