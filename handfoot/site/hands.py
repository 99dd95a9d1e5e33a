"""The hands pages."""

from collections.abc import Iterator

from handfoot.views.by_house import Houses
from handfoot.views.html import Html


def blocks(houses: Houses, *arguments: str) -> Iterator[str | Html]:
    """Yield what a `::: hands` line turns into."""
    yield from ()


def files(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    """Yield each generated file's address, with its text."""
    yield from ()


def checked() -> int:
    """Return how many there are, having checked each under every built-in house."""
    return 0
