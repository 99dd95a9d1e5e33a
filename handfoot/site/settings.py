"""What a build is told from outside."""

from handfoot.houses import all_built_in
from handfoot.houses.house import House


def site_houses() -> tuple[House, ...]:
    """The houses on the site, the default first."""
    return all_built_in()
