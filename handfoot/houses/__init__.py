"""The built-in houses, and houses read from files."""

import os
import re
from functools import cache, lru_cache

from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.engine.errors import UnreadableError
from handfoot.files import resources, toml
from handfoot.files.tables import about, did_you_mean
from handfoot.houses.editions import current_edition
from handfoot.houses.file import MOST_BYTES, read_house
from handfoot.houses.house import DEFAULT_HOUSE as DEFAULT_HOUSE
from handfoot.houses.house import House

# Reconciled, and the five sheets that vote on it. Every page is built with these.
MAIN_IDS = (DEFAULT_HOUSE, "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities")
# A zip is slow to list, so the browser's copy of the package has its catalogue written out in this file.
CATALOGUE_LIST = "houses/catalogue.txt"


def _catalogue_ids() -> tuple[str, ...]:
    """Return the id of every other house file in this folder."""
    folder = os.path.join(resources.PACKAGE, "houses")
    if not os.path.isdir(folder):
        return tuple(resources.package_text(CATALOGUE_LIST).split())
    names = (name for name in os.listdir(folder) if name.endswith(".toml") and not name.startswith("."))
    return tuple(sorted({name.removesuffix(".toml") for name in names} - {"corrections", *MAIN_IDS}))


CATALOGUE_IDS = _catalogue_ids()
HOUSE_IDS = MAIN_IDS + CATALOGUE_IDS


def built_in(house_id: str) -> House:
    if _as_id(house_id) not in HOUSE_IDS:
        hint = did_you_mean(_as_id(house_id), HOUSE_IDS)
        raise UnreadableError(f"There is no house called {toml.quoted(house_id)}. {hint}")
    return _read_built_in(_as_id(house_id))


def main_houses() -> tuple[House, ...]:
    """Return Reconciled and the five sheets, without the catalogue."""
    return tuple(map(built_in, MAIN_IDS))


def is_main(house: House) -> bool:
    """Return whether this is Reconciled or one of the five sheets."""
    return house.id in MAIN_IDS


def base_of(house: House) -> House:
    return built_in(house.base or DEFAULT_HOUSE)


def load_house(name: str | os.PathLike[str], folder: str = "") -> House:
    """Return a built-in house by id, or a house file by path. A relative path is looked for in `folder` first."""
    name = os.fspath(name)
    path = next((each for each in (os.path.join(folder, name), name) if os.path.isfile(each)), None)
    if _as_id(name) in HOUSE_IDS or not (path or "." in name or "/" in name):
        return built_in(name)
    with about(name):
        house = house_from_text(text_of_file(path or name, MOST_BYTES))
        check_someone_can_go_out(house.rules)
    return house


def text_of_file(path: str, most_bytes: int) -> str:
    try:
        from handfoot.files.text import read_file  # slow to import, and left out of the browser's copy
    except ModuleNotFoundError as error:
        if error.name != "handfoot.files.text":
            raise
        raise UnreadableError("Cannot read another file from here. Put the house in the record, as `house`.") from None
    return read_file(path, most_bytes)


@lru_cache(maxsize=16)
def house_from_text(text: str, house_id: str = "custom") -> House:
    return read_house(text, house_id, built_in)


def _as_id(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


@cache
def _read_built_in(house_id: str) -> House:
    text = resources.package_text(f"houses/{house_id}.toml")
    # Unless it names one, a built-in house builds on the current edition of its base.
    if not re.search(r"(?m)^\s*edition\s*=", text):
        text = f"edition = {current_edition()}\n{text}"
    with about(f"houses/{house_id}.toml"):
        return read_house(text, house_id, built_in)
