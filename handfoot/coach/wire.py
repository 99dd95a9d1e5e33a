"""The shape in which a reader's taps cross the bridge."""

from typing import NotRequired, TypedDict


class Taps(TypedDict):
    action: str
    cards: list[str]  # in the order tapped
    place: NotRequired[int]  # the meld that was tapped
