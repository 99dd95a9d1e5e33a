"""Reading a list of cards as people type it: "KS KH", "seven kings", "3 7s", "Kx7"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple

from handfoot.engine.cards import DECK, JOKER, RANK, SUIT, WILD_RANKS, Cards
from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.files.toml import quoted
from handfoot.notation.counts import Counted, with_counts
from handfoot.notation.tokens import ANY_WILD, TIMES, Gap, Token, phrases_of
from handfoot.wording.words import RANK_NAMES, rank_plural, spelled

MOST_CHARACTERS = 10_000
MOST_CARDS = 1_000
_COUNT_THEN_BRACKETS = re.compile(r"(?i)\b(\w++ [\w'’]+s) ?\(([^()a-z]*+[^()]++)\)")


class Wanted(NamedTuple):
    """A card as it was named, perhaps with no suit or only a color."""

    rank: str
    suits: str = ""

    @property
    def candidates(self) -> Cards:
        return _candidates(self)


class Entry(NamedTuple):
    """One thing named, such as "KS" or "seven kings"."""

    times: int
    card: Wanted
    gap: Gap = Gap.SPACE  # before it


@cache
def _candidates(wanted: Wanted) -> Cards:
    cards = (card for card in DECK[:-1] if RANK[card] == wanted.rank)
    return tuple(card for card in cards if not wanted.suits or SUIT[card] in wanted.suits)


def parse_cards(text: str, *, is_meld: bool = False) -> list[Wanted]:
    return wanted_in(parse_entries(text, is_meld=is_meld))


def wanted_in(entries: Iterable[Entry]) -> list[Wanted]:
    return list(chain.from_iterable([entry.card] * entry.times for entry in entries))


def parse_entries(text: str, *, is_meld: bool) -> list[Entry]:
    """Return the cards that the text names. `is_meld` settles some text that would have two readings in a hand."""
    check_length(text)
    if is_meld:
        _check_wilds_in_brackets(text)
    entries = list(_entries(text, is_meld))
    check_count(sum(entry.times for entry in entries))
    return entries


def check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"A list of cards can be {MOST_CHARACTERS:,} characters long at most.")


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise UnreadableError(f"That’s more than {MOST_CARDS:,} cards, which is the limit.")


def _entries(text: str, is_meld: bool) -> Iterator[Entry]:
    words = [word for word in text.split(" ") if word]
    if all(word in RANK for word in words):  # the printed form
        yield from (Entry(1, Wanted(RANK[card], SUIT[card])) for card in words)
        return
    phrases = phrases_of(text)
    tokens = [token for phrase in phrases for token in phrase.tokens]
    if [token.number for token in tokens] == [0]:  # "none"
        return
    for run in dict.fromkeys(token.run for token in tokens if token.run):
        _check_joker_in(run, is_meld)
    is_prose = bool(re.search(r"(?i)\band\b", text)) or any(token.is_word or token.is_plural for token in tokens)
    for gap, phrase in phrases:
        named = (counted for counted in with_counts(_with_suits(phrase), is_prose) if counted.times != 0)
        for n, counted in enumerate(named):
            if counted.card is TIMES and not re.search(r"(?i)(?<!si)x", text):
                raise UnreadableError(
                    f"{quoted(text)} has a number or a mark that isn’t a count of cards. Name only the cards."
                )
            inside = Gap.NONE if counted.card.is_run_on and counted.times is None else Gap.SPACE
            yield Entry(counted.times or 1, _wanted(counted), inside if n else gap)


def _check_wilds_in_brackets(text: str) -> None:
    """Raise AmbiguousError for "7 kings (2 jokers)", which may be a book of seven that holds two jokers."""
    for outside, inside in _COUNT_THEN_BRACKETS.findall(text):
        with suppress(UnreadableError):
            naturals, wilds = parse_cards(outside), parse_cards(inside)
            if 0 < len(wilds) < len(naturals) and all(each.rank in WILD_RANKS for each in wilds):
                fewer = spelled(len(naturals) - len(wilds), RANK_NAMES[naturals[0].rank])
                raise AmbiguousError(
                    f"{quoted(f'{outside} ({inside})')} could be “{fewer} with {inside}” or “{outside} with {inside}”. "
                    "Type it one of those ways."
                )


def _check_joker_in(run: Sequence[str], is_meld: bool) -> None:
    """Raise AmbiguousError if JK, among cards that are run together, could as well be a jack and a king."""
    naturals = [rank for rank in run if rank not in WILD_RANKS]
    if is_meld:
        is_sure = not (re.search(f"J{{2}}{JOKER}K{{2}}", "".join(run)) and JOKER in run)  # "JJJKKK" is two melds
    else:
        is_sure = set(run) == {JOKER} or (len(naturals) > 1 and set(naturals) == {"K"})
    if not is_sure:
        apart = ", ".join(run)
        raise AmbiguousError(
            f"{quoted(''.join(run))} could be {quoted(apart.replace(JOKER, 'J, K'))} or "
            f"{quoted(apart.replace(JOKER, 'joker'))}. Type it one of those ways."
        )


def _with_suits(phrase: Sequence[Token]) -> list[Token]:
    """Fold "of hearts", "♥" and "red" into the card that they describe."""
    tokens, joined = list(phrase), list[Token]()
    while tokens:
        token = tokens.pop(0)
        if token.rank or not token.suits:
            joined.append(token)
            continue
        is_color = len(token.suits) == 2
        follows_card = bool(joined) and _takes_suit_after(joined[-1], is_color)
        if tokens and tokens[0].rank and (is_color or not follows_card):
            card = tokens.pop(0)
            is_word = token.is_word or card.is_word
            joined.append(_in_suits(card, token, f"{token.text} {card.text}")._replace(is_word=is_word))
        elif follows_card:
            card = joined.pop()
            if is_color and token.is_word and card.number == 3 and not (joined and joined[-1].number is not None):
                raise _three_or_threes(card, token)
            joined.append(_in_suits(card, token, f"{card.text} {token.text}"))
        else:
            raise UnreadableError(f"{quoted(token.text)} needs a rank with it, as in “king of hearts” or “red 3”.")
    return joined


def _three_or_threes(three: Token, color: Token) -> AmbiguousError:
    name = "red" if color.suits == "HD" else "black"
    return AmbiguousError(
        f"{quoted(f'{three.text} {color.text}')} could be “three {name} 3s” or “a {name} 3”. Type it one of those ways."
    )


def _takes_suit_after(card: Token, is_color: bool) -> bool:
    if is_color and card.number is not None and card.rank != "3":
        return False  # "2 red" is more likely two red threes than a red deuce
    return bool(card.rank) and (not card.suits or card.may_be_plural)


def _in_suits(card: Token, suit: Token, text: str) -> Token:
    # With its suit given apart, the s of "7s" can only be a plural.
    return Token(text, None, card.rank, suit.suits, card.is_word, card.is_plural or card.may_be_plural)


def _wanted(entry: Counted) -> Wanted:
    count, card = entry
    if not card.rank:
        raise UnreadableError(
            f"{quoted(card.text)} is not a card. Ranks run from 2 to 10, then J, Q, K and A, and a joker is JK."
        )
    if card.rank == ANY_WILD:
        n = count or 1
        raise AmbiguousError(
            f"{quoted(spelled(n, 'wild'))} could be “{spelled(n, '2')}” or “{spelled(n, 'joker')}”"
            f"{', or a mix' if n > 1 else ''}, and they score differently. Say which."
        )
    if card.is_plural and count is None:
        raise UnreadableError(f"How many {rank_plural(card.rank)}? Put a count first, as in “3 {card.text}”.")
    has_no_suit = card.rank == JOKER or (card.may_be_plural and count not in (None, 1))
    return Wanted(card.rank, "" if has_no_suit else card.suits)
