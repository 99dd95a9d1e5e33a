"""The houses that a request from the browser speaks of."""

from collections.abc import Mapping
from typing import Any

from handfoot.houses import all_built_in, built_in, house_from_text
from handfoot.houses.house import House

SITE_HOUSE_ID = "ours"


def houses_in(request: Mapping[str, Any]) -> tuple[House, ...]:
    """In the site's order: the house that it was built for, if any, the built-in ones, then the reader's own."""
    site, own = request.get("siteHouse"), request.get("own")
    return (
        *([house_from_text(site, SITE_HOUSE_ID)] if site else []),
        *all_built_in(),
        *([house_from_text(own["rules"], own["id"])] if own else []),
    )


def chosen_in(request: Mapping[str, Any]) -> House:
    site, own, house_id = request.get("siteHouse"), request.get("own"), request["house"]
    if own and own["id"] == house_id:
        return house_from_text(own["rules"], house_id)
    return house_from_text(site, house_id) if site and house_id == SITE_HOUSE_ID else built_in(house_id)
