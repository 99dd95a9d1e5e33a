"""The small marks on paper beside values that are not a sheet's own word."""

from collections.abc import Collection

from handfoot.houses.house import House

_MARKS = {"read": ("*", "our reading"), "filled": ("†", "gap filled from Reconciled"), "ruling": ("°", "our ruling")}


def marks_on(house: House, *options: str) -> str:
    statuses = {house.sources[option].status for option in options}
    return "".join(mark for status, (mark, _) in _MARKS.items() if status in statuses)


def key_to(marks: Collection[str]) -> str:
    return "; ".join(f"{mark}\xa0{meaning}" for mark, meaning in _MARKS.values() if mark in marks)
