"""The houses that a request from the browser speaks of."""

from typing import Any

from handfoot.engine.errors import InputError
from handfoot.houses import CATALOGUE_IDS, built_in, house_from_text, main_houses
from handfoot.houses.house import House
from handfoot.houses.wire import HouseRequest

SITE_HOUSE_ID = "ours"


def houses_in(request: HouseRequest) -> tuple[House, ...]:
    """Return the houses in the site's order: its own, the main ones, one chosen from the catalogue, the reader's."""
    site, own, house_id = request.get("siteHouse"), request.get("own"), request.get("house")
    houses = list(main_houses())
    if site:
        # A site that was built for a catalogue house names it by its id.
        houses.insert(0, built_in(site) if site in CATALOGUE_IDS else house_from_text(site, SITE_HOUSE_ID))
    if house_id in CATALOGUE_IDS and house_id != site:
        houses.append(built_in(house_id))
    if own:
        houses.append(house_from_text(own["rules"], own["id"]))
    return tuple(houses)


def chosen_in(request: HouseRequest) -> House:
    site, own, house_id = request.get("siteHouse"), request.get("own"), request["house"]
    if own and own["id"] == house_id:
        return house_from_text(own["rules"], house_id)
    return house_from_text(site, house_id) if site and house_id == SITE_HOUSE_ID else built_in(house_id)


def played_under(request: Any) -> House | None:
    """Return the house of any request: the one that its game or position keeps, or else the chosen one."""
    game = request.get("game") or {}
    kept = game.get("house") or game or request.get("kept") or request
    try:
        if "rules" in kept:
            return house_from_text(kept["rules"], kept.get("id", "custom"))
        return chosen_in(request) if "house" in request else None
    except InputError:
        return None  # It was answered, so it did not need that house.
