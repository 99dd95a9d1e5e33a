"""The shapes in which houses cross the bridge."""

from typing import NotRequired, TypedDict


class HouseText(TypedDict):
    id: str
    rules: str


class GameHouse(HouseText):
    """What a game keeps of its house."""

    name: str


class HouseRequest(TypedDict):
    house: str  # the chosen one's id
    siteHouse: NotRequired[str]
    own: NotRequired[HouseText]
