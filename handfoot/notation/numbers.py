"""Numbers as people type them: "1,200", "−45", "120 + 85 − 20", "50, 90, 120"."""

import re
import unicodedata

from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.files.toml import quoted

MOST_CHARACTERS = 1_000
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9])|[0-9]{1,9}"
_TERM = re.compile(rf" ?((?:\+ ?)*)(-?) ?({_NUMBER}) ?")
_TWO_GROUPS = re.compile(r"(?<![0-9,])(?<![0-9] )([1-9][0-9]{0,2})([ ,])([0-9]{3})(?![0-9]|[ ,][0-9])")
_ENDING = re.compile(r"(?<=[0-9])(?: ?(?:points?|pts))? ?[.=]?$")
_LEAST_CARD_VALUE = 5


def read_terms(text: str) -> list[int]:
    """Return the signed terms of a sum. There are none in an empty box, or in a lone dash."""
    plain = _ENDING.sub("", _plain(text).lower().replace("plus", "+").replace("minus", "-"))
    # A plus at the end is a sum that is still being typed.
    plain = _TWO_GROUPS.sub(_spaced_thousands, plain).rstrip("+ ")
    if plain in ("", "-"):
        return []
    terms: list[int] = []
    at = 0
    while at < len(plain):
        term = _TERM.match(plain, at)
        if not term or (terms and not (term[1] or term[2])):
            raise UnreadableError(f"{quoted(text)} isn’t a whole number, or a sum like 120 + 85.")
        terms.append(int(term[2] + term[3].replace(",", "")))
        at = term.end()
    return terms


def list_entries(text: str, most: int, *, may_be_small: bool) -> list[str]:
    """Return a list's entries. A comma or space may part them, as in "50,90", or mark thousands, as in "2,500".

    `most` is the largest entry allowed. `may_be_small` says whether 5 or 10 would be a likely one.
    """

    def joined(match: re.Match[str]) -> str:
        first, _, second = match.groups()
        if int(first + second) > most:
            return match[0]
        if may_be_small and _could_be_two_numbers(first, second):
            raise _one_or_two(match, f"{first}, {second}")
        return first + second

    return [entry for entry in re.split("[ ,;/]", _TWO_GROUPS.sub(joined, _plain(text))) if entry]


def _plain(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"This can be {MOST_CHARACTERS:,} characters long at most.")
    # Normalizing would turn 10² into 102.
    wide = (each if unicodedata.category(each) == "No" else unicodedata.normalize("NFKC", each) for each in text)
    return " ".join(re.sub("[‐-―−]", "-", re.sub("[\u200b-\u200f\ufeff]", "", "".join(wide))).split())


def _spaced_thousands(match: re.Match[str]) -> str:
    first, mark, second = match.groups()
    if mark == " " and _could_be_two_numbers(first, second):
        raise _one_or_two(match, f"{first} + {second}")
    return first + second


def _could_be_two_numbers(first: str, second: str) -> bool:
    return int(first) >= _LEAST_CARD_VALUE and not second.startswith("0")


def _one_or_two(match: re.Match[str], two: str) -> AmbiguousError:
    return AmbiguousError(f"{quoted(match[0])} could be “{match[1]}{match[3]}” or “{two}”. Type it one of those ways.")
