"""The strategy pages."""

from collections.abc import Iterator

from handfoot.views.by_house import Houses
from handfoot.views.html import Html


def blocks(houses: Houses, *arguments: str) -> Iterator[str | Html]:
    """Yield what a `::: strategy` line turns into."""
    yield from ()
