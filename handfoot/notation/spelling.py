"""Evening out the many ways to type the same thing, before the text is split into tokens."""

import re
import unicodedata

from handfoot.wording.words import NUMBER_WORDS

_FIRST_PICTURE = 0x1F0A0
_SEGMENT = re.compile(r"[^,;\n]+")
_BRACKETED_COUNT = re.compile(r"\( ?(\d+) ?\)")
_COUNT_AFTER_COLON = re.compile(
    r"(?i)(?<![\w':=])(?<![:=] )([\w']++) ?[:=] ?(\d++)"
    r"(?= ?(?:[^\w' :=]|$)| [\w']+ ?[:=]| (?:and|with|plus|then)\b)"
)
_COUNT_AFTER_PLURAL = re.compile(r"(?i)^ ?((?:[a-z]{3,}|\w+')s)(?: | ?- ?)(\d+) ?$")
_COUNT = "|".join((r"\d+", *NUMBER_WORDS))
_MARK = "[-/:=]"
# In "9-10-Js" the marks join a list of cards, and in "4 - kings x3" the kings have a count of their own.
_NOT_IN_A_LIST = rf"(?<![\djqka]{_MARK})(?<![\djqka] {_MARK} )\b"
_HAS_NO_COUNT = r"\b(?! ?(?:[x(]|[:=] ?\d+\b))"
_SOME = rf"(?:{_COUNT}|an?) (?:red|black)"
_AND = r"(?: ?[,&+] ?| )(?:and )?"
_THREES = r"(?:three|trey|3)'?s?\b"
_REWRITES = (
    (r"[\ufe0e\ufe0f\u200b-\u200f\ufeff]", ""),  # invisible marks, such as the one after an emoji suit
    (r"[‐-―−]", "-"),
    (r"[×*✕✖]", " x "),
    (r"\bw/", " with "),
    (r" +", " "),
    (r", ?with\b", " with"),
    (r"(?<![\w'])([\w']++) ?\( ?(red|black) ?\)", r"\2 \1"),
    (r"\( ?(red|black) ?\)", r" \1 "),
    # These marks usually separate cards, but not in "7-kings", "4/5s", "3-K", "red-3" or "10-H".
    (rf"\b({_COUNT}) ?{_MARK} ?(?=(?:[a-z]{{3,}}|\w+')s{_HAS_NO_COUNT})", r"\1 "),
    (rf"{_NOT_IN_A_LIST}({_COUNT}) ?{_MARK} ?(?=(?:\d+|[jqka])s{_HAS_NO_COUNT})", r"\1 "),
    (rf"(?<![^,;\n ])(?<![^,;\n] )(\d+){_MARK}(?=(?:[jqka]|jk) ?(?:[,;\n]|$))", r"\1 "),
    (r"\b(red|black)-|-(?=[shdc]\b)", r"\1 "),
    (r"\b(?:a|one) (?=pair\b|dozen\b)", ""),
    (r"\b(?:the|more|natural) (?=\w)", ""),
    (r"\bwild (?=2|two|deuce|joker)(?!\w+ \w)", ""),
    (r"\b(wild|no) cards?\b", r"\1"),
    # "One red and one black three" names its rank once for both.
    (rf"\b({_SOME})(?={_AND}{_SOME} {_THREES})(?! {_THREES})", r"\1 threes"),
    (rf"\b((?:red|black) {_THREES}{_AND}{_SOME})(?= ?(?:[,;.\n]|and\b|$))", r"\1 threes"),
    (r"\ban? (red|black) threes\b", r"one \1 three"),
)


def plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub("[’‘`´ʼ]", "'", text))
    text = "".join(map(_from_picture, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return _SEGMENT.sub(lambda segment: _with_times(segment[0]), text)


def _with_times(segment: str) -> str:
    """Write "kings: 7", "kings (7)" and "(7) kings" with an x."""
    segment = _COUNT_AFTER_COLON.sub(r"\1 x \2", segment)
    segment = _COUNT_AFTER_PLURAL.sub(r"\1 x \2", segment)
    # Before any other colon, "8s" is a heading and not the eight of spades.
    segment = re.sub(r"(?i)^( ?(?:\d+|[jqka]))s(?= ?:)", r"\1's", segment)
    count_comes_first = _BRACKETED_COUNT.match(segment.lstrip())
    return _BRACKETED_COUNT.sub(r" \1 x " if count_comes_first else r" x \1 ", segment)


def _from_picture(character: str) -> str:
    """Return one of Unicode's playing-card pictures as text, and any other character as it is."""
    suit, place = divmod(ord(character) - _FIRST_PICTURE, 16)
    if not 0 <= suit < 4 or place in (0, 12):  # the card back and the knight
        return character
    rank = {1: "A", 11: "J", 13: "Q", 14: "K"}.get(place, str(place))
    return " JK " if place == 15 else f" {rank}{'♠♥♦♣'[suit]} "
