"""Finished HTML and replies in a club's words, with whatever people typed left as it is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar, cast

from handfoot.houses.house import House
from handfoot.houses.own_words import may_be_reworded, reworded
from handfoot.subjects.rulebook import said
from handfoot.views.html import Html, escape

_Reply = TypeVar("_Reply")

# A team's name is always isolated, by an element or by control characters.
_ISOLATED = "<bdi.*?</bdi>|\u2068.*?\u2069"
_SPOKEN = re.compile(r'(?<= aria-label=")[^"]*')
# The plain texts in a reply that are the site's prose. Any other may be an id, a move, a name or a file.
_PROSE = {"label", "title", "say"}


def in_club_words(html: Html, house: House, others: Sequence[House] = ()) -> Html:
    """Return the HTML in the house's words. `others` are any more houses whose names or notes it may hold."""
    if not (house.words and may_be_reworded(html)):
        return html
    typed = [escape(text) for each in (house, *others) for text in _typed(each)]
    parts = _split(html, typed, "<[^>]*>")
    return Html(
        "".join(_in_tag(part, house, typed) if n % 2 else reworded(part, house) for n, part in enumerate(parts))
    )


def text_in_club_words(text: str, house: House) -> str:
    """Return plain text in the house's words, though it may hold the house's names."""
    return _around(text, house, _typed(house)) if house.words and may_be_reworded(text) else text


def reply_in_club_words(reply: _Reply, house: House, others: Sequence[House] = (), is_prose: bool = False) -> _Reply:
    """Return data for the browser with its HTML and its prose in the house's words."""
    worded: object = reply
    if not house.words:
        return reply
    if isinstance(reply, Html):
        worded = in_club_words(reply, house, others)
    elif isinstance(reply, str) and is_prose:
        # A message quotes what was typed.
        worded = _around(reply, house, _typed(house), "“.*?”")
    elif isinstance(reply, dict):
        worded = {
            key: reply_in_club_words(item, house, others, is_prose or key in _PROSE) for key, item in reply.items()
        }
    elif isinstance(reply, list | tuple):
        worded = [reply_in_club_words(item, house, others, is_prose) for item in reply]
    return cast(_Reply, worded)


def _typed(house: House) -> list[str]:
    """Return the house's own texts that would otherwise be reworded."""
    lines = [line.claim.figures.get("name", "") for line in said("named_lines", house.rules)]
    texts = (house.name, house.about, house.heading, house.tagline, *house.also, *house.notes.values(), *lines)
    return [text for text in texts if may_be_reworded(text)]


def _split(text: str, typed: list[str], *kept: str) -> list[str]:
    """Return the parts of the text: those to reword at even places, and those to keep at odd ones."""
    longest_first = map(_pattern_of, sorted(typed, key=len, reverse=True))
    return re.split(f"({'|'.join([_ISOLATED, *kept, *longest_first])})", text)


@lru_cache(maxsize=128)
def _pattern_of(typed: str) -> str:
    """Return a pattern for a typed text, whose numbers a page may have set in bold."""
    parts = filter(None, re.split(r"([+−]?\d+(?:,\d{3})*)", typed))
    return rf"(?<!\w){'(?:</?b>)?'.join(map(re.escape, parts))}(?!\w)"


def _around(text: str, house: House, typed: list[str], *kept: str) -> str:
    return "".join(part if n % 2 else reworded(part, house) for n, part in enumerate(_split(text, typed, *kept)))


def _in_tag(kept: str, house: House, typed: list[str]) -> str:
    return _SPOKEN.sub(lambda label: _around(label[0], house, typed), kept)
