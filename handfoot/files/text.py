"""A file's bytes as text. This module does not ship to the browser, which has no files and decodes its own uploads."""

import json
from typing import BinaryIO

from bs4 import UnicodeDammit

from handfoot.engine.errors import UnreadableError
from handfoot.files.toml import check_size


def read_file(path: str, most_bytes: int) -> str:
    try:
        with open(path, "rb") as file:
            return read_stream(file, most_bytes)
    except UnreadableError:
        raise
    except (OSError, ValueError) as error:
        raise UnreadableError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from None


def read_stream(stream: BinaryIO, most_bytes: int) -> str:
    data = stream.read(most_bytes + 1)
    check_size(len(data), most_bytes)
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"]).unicode_markup or ""
