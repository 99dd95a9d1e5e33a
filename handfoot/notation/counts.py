"""Telling a count from a card: the 3 in "3 kings" from the 3 in "3 4 5"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.files.toml import quoted
from handfoot.notation.tokens import TIMES, Token
from handfoot.wording.words import RANK_NAMES, spelled, with_article

_NUMBERED_RANK = "10|[2-9]"


class Counted(NamedTuple):
    times: int | None  # None where no count was given
    card: Token


def with_counts(phrase: Sequence[Token], is_prose: bool) -> Iterator[Counted]:
    """Yield the phrase's cards. `is_prose` says whether the text around it uses words."""
    for is_loose, group in groupby(_plain_counts(phrase), key=lambda item: item.times is None):
        items = list(group)
        yield from _loose([item.card for item in items], is_prose) if is_loose else items


def _plain_counts(phrase: Sequence[Token]) -> Iterator[Counted]:
    """Apply the counts that can be nothing else: "Kx7", "3 kings", "one 2"."""
    uses_suits = any(
        len(token.suits) == 1 and not (token.may_be_plural and before.number is not None)
        for before, token in pairwise((Token(""), *phrase))
    )
    at = 0
    while at < len(phrase):
        token, *ahead = phrase[at : at + 3]
        if len(ahead) == 2 and ahead[0] is TIMES:
            yield _multiplied(token, ahead[1])
            at += 3
        elif ahead and _is_plain_count(token, ahead[0], uses_suits):
            yield Counted(token.number, ahead[0])
            at += 2
        else:
            yield Counted(None, token)
            at += 1


def _is_plain_count(number: Token, card: Token, uses_suits: bool) -> bool:
    if number.number is None or number.rank == "A":
        return False
    if card.text.lower() in ("pair", "dozen"):
        raise UnreadableError(f"Write {quoted(f'{number.text} {card.text}')} as one number, as in “4 kings”.")
    if card.may_be_plural and uses_suits and number.rank and not number.is_word and not _same_either_way(number, card):
        raise _count_or_card(number, card)  # "2 KS KH"
    return card.is_plural or card.may_be_plural or bool(card.rank and number.is_word and not number.rank)


def _multiplied(left: Token, right: Token) -> Counted:
    readings = {
        (count.number, card.rank): Counted(count.number, card)
        for count, card in ((right, left), (left, right))
        if count.number is not None and count.rank != "A" and card.rank
    }
    if len(readings) == 2:
        first, second = (spelled(count, _name(rank)) for count, rank in readings)
        raise _two_readings((left, TIMES, right), first, second)
    if not readings:
        raise UnreadableError(f"{quoted(f'{left.text} x {right.text}')} needs a card and a count, as in Kx7.")
    return readings.popitem()[1]


def _loose(tokens: Sequence[Token], is_prose: bool) -> list[Counted]:
    """Read tokens with no plural among them, which are either counts and cards by turns, or all cards."""
    pairs = list(zip(tokens[::2], tokens[1::2], strict=False))
    if len(tokens) % 2 == 0 and all(number.number is not None and card.rank for number, card in pairs):
        verdicts = [_is_count(number, card, is_prose, len(pairs) == 1) for number, card in pairs]
        if all(verdicts):
            return [Counted(number.number, card) for number, card in pairs]
        if False not in verdicts:
            raise _count_or_card(*pairs[verdicts.index(None)])
    if len(tokens) == 1 and len(figures := _split_figures(tokens[0])) == 2 and figures[0].rank != figures[1].rank:
        raise _count_or_card(figures[0], figures[1], tokens)  # "45"
    _check_list(tokens)
    return [Counted(None, card) for token in tokens for card in _split_figures(token)]


def _is_count(number: Token, card: Token, is_prose: bool, stands_alone: bool) -> bool | None:
    """Return whether a number before a singular card counts it; None where it could as well be a card."""
    if number.rank == "A":
        return _is_article(number, card, is_prose)
    if not number.rank:
        return len(_split_figures(number)) == 1  # "1 K", but not "44 K"
    if _same_either_way(number, card):
        return True
    if _is_number_word(number) and _is_number_word(card):
        return None if stands_alone else False  # "four five", but not "four five six seven"
    if number.is_word or card.is_word:
        return True  # "two 6", "2 joker"
    return False if card.text.isdigit() else None  # "4 5" and "3 K"


def _is_article(a: Token, card: Token, is_prose: bool) -> bool | None:
    if card.is_word:
        return True
    if card.rank == "A" or not (is_prose or card.text.isdigit()):
        return False  # "A A", "A K"
    return True if is_prose and a.text == "a" and not card.text.islower() else None  # "six kings and a 2"


def _check_list(tokens: Sequence[Token]) -> None:
    """Raise AmbiguousError if a number in a list of single cards might be a count, as in "K K 2 joker"."""
    seen: set[str] = set()
    for number, card in pairwise(tokens):
        could_count = number.number is not None and number.rank and card.rank and (number.is_word or card.is_word)
        repeats = number.text.lower() in seen and number.rank != "2"  # "4 4 4 joker"
        all_spelled = _is_number_word(number) and _is_number_word(card)  # "four five six"
        if could_count and not (repeats or all_spelled or _same_either_way(number, card)):
            raise _count_or_card(number, card)
        seen.add(number.text.lower())


def _split_figures(token: Token) -> list[Token]:
    """Return a token for each card in a run of digits: three 7s for "777"."""
    if not re.fullmatch(f"(?:{_NUMBERED_RANK})+", token.text):
        return [token]
    return [
        Token(rank, int(rank), rank, is_run_on=n > 0) for n, rank in enumerate(re.findall(_NUMBERED_RANK, token.text))
    ]


def _is_number_word(token: Token) -> bool:
    return token.is_word and token.number is not None


def _same_either_way(number: Token, card: Token) -> bool:
    return number.rank == card.rank == "2"


def _name(rank: str) -> str:
    return RANK_NAMES.get(rank, rank)


def _count_or_card(number: Token, card: Token, typed: Sequence[Token] = ()) -> AmbiguousError:
    assert number.number is not None
    name = {"HD": "red ", "SC": "black "}.get(card.suits, "") + _name(card.rank)
    both = f"{with_article(_name(number.rank))} and {with_article(name)}"
    return _two_readings(typed or (number, card), spelled(number.number, name), both)


def _two_readings(tokens: Sequence[Token], first: str, second: str) -> AmbiguousError:
    typed = " ".join(token.text for token in tokens)
    return AmbiguousError(f"{quoted(typed)} could be “{first}” or “{second}”. Type it one of those ways.")
