"""A contradiction's `plain` and `options`, for a caller that holds only its message."""

import re

from handfoot.engine.words import capital
from handfoot.subjects import OPTIONS

_OPTIONS_FOLLOW = " In a house file, see "


def options_in(message: str) -> list[str]:
    return [name for name in re.findall(r"\w+", message.partition(_OPTIONS_FOLLOW)[2]) if name in OPTIONS]


def in_players_words(message: str) -> str:
    return capital(message.partition(_OPTIONS_FOLLOW)[0])
