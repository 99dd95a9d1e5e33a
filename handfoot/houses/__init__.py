"""The built-in houses, and houses read from files."""

import os
from functools import cache, lru_cache

from handfoot.engine.dead_ends import check_someone_can_go_out
from handfoot.engine.errors import UnreadableError
from handfoot.files import resources, toml
from handfoot.files.tables import about, did_you_mean
from handfoot.houses.editions import current_edition
from handfoot.houses.file import MOST_BYTES, read_house
from handfoot.houses.house import House

DEFAULT_HOUSE = "reconciled"
HOUSE_IDS = (DEFAULT_HOUSE, "ten-thousand", "game-night", "foot-and-hand", "social-club", "twin-cities")


def built_in(house_id: str) -> House:
    if _as_id(house_id) not in HOUSE_IDS:
        hint = did_you_mean(_as_id(house_id), HOUSE_IDS)
        raise UnreadableError(f"There is no house called {toml.quoted(house_id)}. {hint}")
    return _read_built_in(_as_id(house_id))


def all_built_in() -> tuple[House, ...]:
    return tuple(map(built_in, HOUSE_IDS))


def is_built_in(house: House) -> bool:
    return house.id in HOUSE_IDS


def base_of(house: House) -> House:
    return built_in(house.base or DEFAULT_HOUSE)


def load_house(name: str | os.PathLike[str], folder: str = "") -> House:
    """A built-in house by id, or a house file by path. A relative path is looked for in `folder` first."""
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
    # A built-in house always builds on the current edition of its base.
    text = f"edition = {current_edition()}\n" + resources.package_text(f"houses/{house_id}.toml")
    return read_house(text, house_id, built_in)
