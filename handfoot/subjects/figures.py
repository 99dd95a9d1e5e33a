"""How a statement's figures are written out: `{name}` in the usual way, or `{name:style}`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from handfoot.engine.books import Books
from handfoot.engine.cards import JOKER
from handfoot.wording.words import (
    any_of,
    books_phrase,
    capital,
    counted,
    listed,
    points,
    rank_plural,
    signed,
    spelled,
)


def _span(numbers: Sequence[int], write: Callable[[int], str]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{write(numbers[0])} to {write(numbers[-1])}" if is_a_run else listed(map(write, numbers), "or")


def _rounds(numbers: Sequence[int]) -> str:
    return f"rounds {listed(map(str, numbers))}" if numbers[1:] else f"round {numbers[0]}"


def _by_round(series: Sequence[int]) -> str:
    *earlier, last = map(points, series)
    if len(set(earlier)) == 1:
        return f"{earlier[0]} in {_rounds(range(1, len(series)))}, then {last}"
    return f"{', '.join(earlier)}, then {last}, round by round" if earlier else last


def _books_short(books: Books) -> str:
    plain = [f"{count} {kind}" for kind, count in books.by_kind.items() if count]
    any_kind = [f"{books.any_kind} of any kind"] if books.any_kind else []
    ranks = listed(map(rank_plural, books.named))
    named = [f"a book each of {ranks}" if books.named[1:] else f"a book of {ranks}"] if books.named else []
    return " + ".join([*plain, *named, *any_kind]) or "no books"


def _band(ranks: Sequence[str]) -> str:
    return f"{rank_plural(ranks[0])} to {rank_plural(ranks[-1])}" if len(ranks) > 2 else listed(map(rank_plural, ranks))


def _band_short(ranks: Sequence[str]) -> str:
    return f"{ranks[0]}–{ranks[-1]}" if len(ranks) > 2 else ", ".join("Joker" if r == JOKER else r for r in ranks)


def _bonuses(amounts: Sequence[int]) -> str:
    if len(amounts) > 2:
        return f"{signed(min(amounts))} to {signed(max(amounts))}"
    return " or ".join(map(signed, amounts))


# Each is shown by an example. Any other style is a noun to count: `{count:card}` gives "2 cards".
_STYLES: Mapping[str, Callable[[Any], str]] = {
    "words": spelled,  # two
    "signed": signed,  # +100
    "minus": lambda amount: points(-amount),  # −100
    "span": lambda numbers: _span(numbers, str),  # 2 to 6
    "span-words": lambda numbers: _span(numbers, spelled),  # two to six
    "or": lambda numbers: listed(map(str, numbers), "or"),  # 2, 3 or 4
    "or-words": lambda numbers: listed(map(spelled, numbers), "or"),  # two, three or five
    "commas": lambda numbers: ", ".join(map(points, numbers)),  # 50, 90, 120
    "by-round": _by_round,  # 2 in round 1, then 3
    "rounds": _rounds,  # rounds 1 and 2
    "bonuses": _bonuses,  # +500 or +250
    "short": _books_short,  # 2 clean + 2 dirty
    "plural": rank_plural,  # kings
    "plurals-or": lambda ranks: listed(map(rank_plural, ranks), "or"),  # fives or sevens
    "band": _band,  # eights to kings
    "band-short": _band_short,  # 8–K
    "any-of": any_of,  # a three or a wild
}


class _Figure:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __format__(self, style: str) -> str:
        if style:
            return _STYLES[style](self.value) if style in _STYLES else counted(self.value, style)
        if isinstance(self.value, Books):
            return books_phrase(self.value) or "no books"
        return points(self.value) if isinstance(self.value, int) else str(self.value)


def filled(template: str, figures: Mapping[str, object]) -> str:
    """Return the template with its figures written in, starting with a capital."""
    if "{" not in template:
        return template
    text = template.format_map({name: _Figure(value) for name, value in figures.items()})
    # A family's own name for something keeps its spelling.
    return text if template.startswith("{name}") else capital(text)
