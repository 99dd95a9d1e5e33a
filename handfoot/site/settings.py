"""What a build is told from outside. It comes through the environment, so that plain `mkdocs` can be told too."""

import os

from handfoot.houses import all_built_in, is_built_in, load_house
from handfoot.houses.chosen import SITE_HOUSE_ID
from handfoot.houses.house import House

HOUSE_SETTING = "HANDFOOT_HOUSE"


def site_houses() -> tuple[House, ...]:
    """The houses on the site, the default first."""
    if not (name := os.environ.get(HOUSE_SETTING)):
        return all_built_in()
    house = load_house(name)
    if is_built_in(house):
        return (house, *(other for other in all_built_in() if other.id != house.id))
    return (house._replace(id=SITE_HOUSE_ID), *all_built_in())
