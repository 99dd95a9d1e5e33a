"""Reading and writing TOML as people really save it, with errors that name the cause."""

import json
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from handfoot.engine.errors import AmbiguousError, InputError, UnreadableError
from handfoot.engine.words import listed

Table = dict[str, Any]

MOST_NESTING = 8
_TOO_DEEP = f"Lists and tables may be nested {MOST_NESTING} deep at most."
# A string that is never closed runs to the end of its line or of the text, so no match is tried twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*"{0,5}'
    r"|'''(?:[^']|'(?!''))*'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_NESTING}}}")
_MOST_BITS = 64
_SIGN_OF_BINARY_WITHIN = 16
_WORD_PROCESSED = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "−": "-", "\u200b": ""})


def check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise UnreadableError(f"The file is larger than {most_bytes // 1000} kB, which is the limit.")


def parse(text: str) -> Table:
    """The document, with its keys in lower case."""
    if "\0" in text[:_SIGN_OF_BINARY_WITHIN]:
        raise UnreadableError("This is not a text file. Save it as plain text, in UTF-8.")
    text = re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff")).rstrip("\x1a\0")
    try:
        try:
            document = _loaded(text)
        except (tomllib.TOMLDecodeError, UnreadableError):
            document = _loaded(_as_meant(text))
    except InputError:
        raise
    except ValueError as error:
        raise UnreadableError(f"This is not valid TOML: {error}.") from None
    table: Table = _folded(document, 0)
    return table


def _loaded(text: str) -> Table:
    """Nesting is checked first, because tomllib's time and memory grow with the square of a key's length."""
    bare = _STRING_OR_COMMENT.sub("s", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if _LONG_DOTTED_KEY.search(bare) or max(depths, default=0) > MOST_NESTING:
        raise UnreadableError(_TOO_DEEP)
    return tomllib.loads(text, parse_float=_decimal)


def _decimal(text: str) -> float:
    if match := re.fullmatch(r"([-+]?[1-9][0-9]{0,2})\.000", text):
        raise AmbiguousError(f"{quoted(text)} could be “{match[1]}” or “{match[1]}000”. Write it in one of those ways.")
    return float(text)


def _as_meant(text: str) -> str:
    """Undo curly quotes, a chat's code fence, and True and False. Tried only on text that does not parse as it is."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text.translate(_WORD_PROCESSED))
    return re.sub(r"(?im)(=[ \t]*)(true|false)(?=[ \t]*(?:[,}#]|$))", lambda m: m[1] + m[2].lower(), text)


def _folded(value: Any, depth: int) -> Any:
    if depth > MOST_NESTING:
        raise UnreadableError(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise UnreadableError("A number in this file is too large. The limit is 64 bits.")
    if isinstance(value, list):
        return [_folded(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for key, item in value.items():
        if (folded := key.strip().lower()) in table:
            raise UnreadableError(f"The key {quoted(folded)} is given twice.")
        table[folded] = _folded(item, depth + 1)
    return table


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = value if isinstance(value, str) else written(value)
    return f"“{text if len(text) <= 60 else text[:57] + '…'}”"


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
    """The value at the key, which must be of the default's type."""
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


@contextmanager
def about(where: str) -> Iterator[None]:
    """Put the place in front of any input error's message."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{where}: {error}") from None


def written(value: object) -> str:
    """A value as TOML."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {written(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(written, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")
