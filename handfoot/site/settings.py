"""The houses that a build holds. Its default comes through the environment, so that plain `mkdocs` can be told too."""

import os
import re

from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.engine.errors import UnreadableError
from handfoot.files.tables import about
from handfoot.houses import CATALOGUE_IDS, HOUSE_IDS, built_in, load_house, main_houses
from handfoot.houses.chosen import SITE_HOUSE_ID
from handfoot.houses.house import House

HOUSE_SETTING = "HANDFOOT_HOUSE"
# An id goes into addresses and style rules, and must not be taken for a reader's house, a club's or the list of houses.
_CATALOGUE_ID = re.compile(rf"(?!own-|({SITE_HOUSE_ID}|custom|index)$)[a-z0-9]+(-[a-z0-9]+)*")


def site_houses() -> tuple[House, ...]:
    """Return the houses that every page is built with, the default first."""
    if not (name := os.environ.get(HOUSE_SETTING)):
        return main_houses()
    house = load_house(name)
    if house.id in HOUSE_IDS:
        return (house, *(other for other in main_houses() if other.id != house.id))
    return (house._replace(id=SITE_HOUSE_ID), *main_houses())


def site_catalogue() -> list[House]:
    """Return the houses that join a page only when they are chosen, by name."""
    default = site_houses()[0]
    houses = [_checked(house_id) for house_id in CATALOGUE_IDS if house_id != default.id]
    return sorted(houses, key=lambda house: house.name.casefold())


def _checked(house_id: str) -> House:
    file = f"houses/{house_id}.toml"
    if not _CATALOGUE_ID.fullmatch(house_id):
        raise UnreadableError(
            f"Rename {file}. An id is small letters, digits and hyphens. "
            f"It cannot be {SITE_HOUSE_ID}, custom or index, or start with own-."
        )
    try:
        house = built_in(house_id)
    except RecursionError:
        raise UnreadableError(f"{file}: Its base goes round in a circle.") from None
    with about(file):
        check_someone_can_go_out(house.rules)
    return house
