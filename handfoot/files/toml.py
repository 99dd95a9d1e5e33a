"""Reading and writing TOML as people really save it, with errors that name the cause."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from itertools import accumulate
from typing import Any

from handfoot.engine.errors import AmbiguousError, InputError, UnreadableError

Table = dict[str, Any]

MOST_NESTING = 8
_TOO_DEEP = f"Lists and tables can be nested {MOST_NESTING} deep at most."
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


def parse(text: str, as_typed: Collection[str] = ()) -> Table:
    """Return the document with its keys in lower case, but for those of the tables named in `as_typed`."""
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
    table: Table = _folded(document, 0, as_typed)
    return table


def _loaded(text: str) -> Table:
    """Parse the text. Nesting is checked first, as tomllib's time and memory grow with the square of a key's length."""
    bare = _STRING_OR_COMMENT.sub("s", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if _LONG_DOTTED_KEY.search(bare) or max(depths, default=0) > MOST_NESTING:
        raise UnreadableError(_TOO_DEEP)
    return tomllib.loads(text, parse_float=_decimal)


def _decimal(text: str) -> float:
    if match := re.fullmatch(r"([-+]?[1-9][0-9]{0,2})\.000", text):
        raise AmbiguousError(f"{quoted(text)} could be “{match[1]}” or “{match[1]}000”. Type it one of those ways.")
    return float(text)


def _as_meant(text: str) -> str:
    """Undo curly quotes, a chat's code fence, and True and False. This is tried only on text that does not parse."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text.translate(_WORD_PROCESSED))
    return re.sub(r"(?im)(=[ \t]*)(true|false)(?=[ \t]*(?:[,}#]|$))", lambda m: m[1] + m[2].lower(), text)


def _folded(value: Any, depth: int, as_typed: Collection[str], keeps_keys: bool = False) -> Any:
    if depth > MOST_NESTING:
        raise UnreadableError(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise UnreadableError("A number in this file is too large. The limit is 64 bits.")
    if isinstance(value, list):
        return [_folded(item, depth + 1, as_typed) for item in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for key, item in value.items():
        if (folded := key.strip() if keeps_keys else key.strip().lower()) in table:
            raise UnreadableError(f"The key {quoted(folded)} is given twice.")
        table[folded] = _folded(item, depth + 1, as_typed, folded in as_typed)
    return table


def quoted(value: object) -> str:
    """Return a user's value, short enough for a message."""
    text = value if isinstance(value, str) else written(value)
    return f"“{text if len(text) <= 60 else text[:57] + '…'}”"


def written(value: object) -> str:
    """Return a value as TOML."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{_written_key(str(key))} = {written(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(written, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def _written_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else written(key)
