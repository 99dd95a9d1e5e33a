"""The small marks on paper beside values that are not a sheet's own word, and the lines that explain them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from handfoot.houses import base_of
from handfoot.houses.house import House
from handfoot.houses.sources import source_of, topics_behind
from handfoot.printing.model import Side, Verbatim, texts_in
from handfoot.subjects.statement import Said, Topic

_READ, _FILLED = "*", "**"
_MEANINGS = {_READ: "The site’s reading of an unclear point.", _FILLED: "Filled in: the original rules don’t say."}


def marks_for(statuses: Collection[str]) -> str:
    return _FILLED if "filled" in statuses else _READ if "read" in statuses else ""


def marks_of(topics: Iterable[Topic], house: House) -> str:
    return marks_for({source_of(topic, house).status for topic in topics})


def marks_on(words: Sequence[Said], house: House) -> str:
    is_our_call = any(said.statement.is_ruling for said in words)
    return _READ if is_our_call else marks_of(topics_behind(words, house), house)


def key_to(sides: tuple[Side, ...]) -> tuple[str, ...]:
    ours = " ".join(text for text in texts_in(sides) if not isinstance(text, Verbatim))
    used = set(re.findall(r"\*+", ours))
    return tuple(f"{mark}\xa0{meaning}" for mark, meaning in _MEANINGS.items() if mark in used)


def inheritance(house: House) -> Iterator[str]:
    if house.inherited:
        yield Verbatim(f"Rules we didn’t change are inherited from a ready-made set, “{base_of(house).name}.”")
