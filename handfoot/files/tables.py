"""Taking checked values out of a table, with errors that name the place and the cause."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from handfoot.engine.errors import InputError, UnreadableError
from handfoot.files.toml import Table, quoted
from handfoot.wording.words import listed


@contextmanager
def about(where: str) -> Iterator[None]:
    """Put the place in front of any input error's message."""
    try:
        yield
    except InputError as error:
        error.args = (f"{where}: {error}",)
        raise


def did_you_mean(word: str, known: Collection[str]) -> str:
    import difflib  # only ever needed for an error, and slow to import in the browser

    close = difflib.get_close_matches(word[:60], list(known), n=1)
    if close:
        return f"Did you mean “{close[0]}”?"
    return f"Use {listed(known, 'or')}." if len(known) <= 16 else "Check its spelling."


def check_keys(table: Mapping[str, object], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise UnreadableError(f"Unknown key {quoted(key)}. {did_you_mean(key, known)}")


def check_version(table: Mapping[str, Any], current: int) -> None:
    version = whole_at(table, "version", current, 1, 1_000_000)
    if version > current:
        raise UnreadableError(f"This is format version {version}, and this release reads up to {current}. Update it.")


def whole_at(table: Mapping[str, Any], key: str, default: int, least: int, most: int) -> int:
    value = table.get(key, default)
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?(\d{1,18}|\d{1,3}(,\d{3}){1,5})\s*", value):
        value = int(value.replace(",", ""))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise UnreadableError(f"{key} must be a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return value


def typed_at(table: Mapping[str, Any], key: str, default: Any) -> Any:
    """Return the value at the key, which must be of the default's type."""
    value = table.get(key, default)
    if not isinstance(value, type(default)):
        wanted = {str: "text in quotes", bool: "true or false", list: "a list in [brackets]", dict: "a table"}
        raise UnreadableError(f"{key} must be {wanted[type(default)]}, not {quoted(value)}.")
    return value


def tables_at(table: Mapping[str, Any], key: str) -> list[Table]:
    entries = table.get(key, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UnreadableError(f"{key} must be a list of tables. Start each one with [[{key}]].")
    return entries
