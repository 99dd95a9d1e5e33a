"""Evening out the many ways to type the same thing, before the text is split into tokens."""

import re
import unicodedata

from handfoot.engine.words import NUMBER_WORDS

_FIRST_PICTURE = 0x1F0A0
_SEGMENT = re.compile(r"[^,;\n]+")
_BRACKETED_COUNT = re.compile(r"\( ?(\d+) ?\)")
_COUNT = "|".join((r"\d+", *NUMBER_WORDS))
_PLURAL = r"(?:\d+|[jqka]|[a-z]{3,})'?s\b"
_REWRITES = (
    (r"[\ufe0e\ufe0f\u200b-\u200f\ufeff]", ""),  # invisible marks, such as the one after an emoji suit
    (r"[‐-―−]", "-"),
    (r"[×*✕✖]", " x "),
    (r" +", " "),
    (r"\( ?(red|black) ?\)", r" \1 "),
    # A dash usually separates cards, but not in "7-kings", "red-3" or "10-H".
    (rf"(?<!-)(?<!- )\b({_COUNT}) ?- ?(?={_PLURAL})", r"\1 "),
    (r"\b(red|black)-|-(?=[shdc]\b)", r"\1 "),
    (r"\b(?:a|one) (?=pair\b|dozen\b)", ""),
    (r"\b(?:the|more|natural) (?=\w)", ""),
    (r"\bwild (?=2|two|deuce|joker)(?!\w+ \w)", ""),
    (r"\b(wild|no) cards?\b", r"\1"),
)


def plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub("[’‘`´ʼ]", "'", text))
    text = "".join(map(_from_picture, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return _SEGMENT.sub(lambda segment: _with_times(segment[0]), text)


def _with_times(segment: str) -> str:
    """Write "kings: 7", "kings (7)" and "(7) kings" with an x."""
    segment = re.sub(r"(?i)^([\w' ]*[a-z]) ?[:=] ?(\d+) ?$", r"\1 x \2", segment)
    count_comes_first = _BRACKETED_COUNT.match(segment.lstrip())
    return _BRACKETED_COUNT.sub(r" \1 x " if count_comes_first else r" x \1 ", segment)


def _from_picture(character: str) -> str:
    """Unicode's playing-card pictures, as text."""
    suit, place = divmod(ord(character) - _FIRST_PICTURE, 16)
    if not 0 <= suit < 4 or place in (0, 12):  # the card back and the knight
        return character
    rank = {1: "A", 11: "J", 13: "Q", 14: "K"}.get(place, str(place))
    return " JK " if place == 15 else f" {rank}{'♠♥♦♣'[suit]} "
