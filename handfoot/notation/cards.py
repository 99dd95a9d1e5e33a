"""Reading a list of cards as people type it: "KS KH", "seven kings", "3 7s", "Kx7"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot.engine.cards import DECK, JOKER, RANK, SUIT, Cards
from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.engine.words import rank_plural, spelled
from handfoot.notation.counts import Counted, with_counts
from handfoot.notation.tokens import ANY_WILD, Token, phrases_of
from handfoot.tomlfile import quoted

MOST_CHARACTERS = 10_000
MOST_CARDS = 1_000


class Wanted(NamedTuple):
    """A card as it was named, perhaps with no suit or only a colour."""

    rank: str
    suits: str = ""

    @property
    def candidates(self) -> Cards:
        cards = (card for card in DECK[:-1] if RANK[card] == self.rank)
        return tuple(card for card in cards if not self.suits or SUIT[card] in self.suits)


def parse_cards(text: str) -> list[Wanted]:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"A list of cards may be {MOST_CHARACTERS:,} characters long at most.")
    cards: list[Wanted] = []
    for count, wanted in _entries(text):
        if len(cards) + count > MOST_CARDS:
            raise UnreadableError(f"That is more than {MOST_CARDS:,} cards, which is the limit.")
        cards += [wanted] * count
    return cards


def _entries(text: str) -> Iterator[tuple[int, Wanted]]:
    words = text.split()
    if all(word in RANK for word in words):  # the printed form
        yield from ((1, Wanted(RANK[card], SUIT[card])) for card in words)
        return
    phrases = phrases_of(text)
    if [token.number for phrase in phrases for token in phrase] == [0]:  # "none"
        return
    is_prose = bool(re.search(r"(?i)\band\b", text)) or any(
        token.is_word or token.is_plural for phrase in phrases for token in phrase
    )
    for phrase in phrases:
        for entry in with_counts(_with_suits(phrase), is_prose):
            if entry.times != 0:
                yield entry.times or 1, _wanted(entry)


def _with_suits(phrase: Sequence[Token]) -> list[Token]:
    """Fold "of hearts", "♥" and "red" into the card that they describe."""
    tokens, joined = list(phrase), list[Token]()
    while tokens:
        token = tokens.pop(0)
        if token.rank or not token.suits:
            joined.append(token)
            continue
        is_colour = len(token.suits) == 2
        follows_card = bool(joined) and _takes_suit_after(joined[-1], is_colour)
        if tokens and tokens[0].rank and (is_colour or not follows_card):
            card = tokens.pop(0)
            is_word = token.is_word or card.is_word
            joined.append(_in_suits(card, token, f"{token.text} {card.text}")._replace(is_word=is_word))
        elif follows_card:
            card = joined.pop()
            joined.append(_in_suits(card, token, f"{card.text} {token.text}"))
        else:
            raise UnreadableError(f"{quoted(token.text)} needs a rank with it, as in “king of hearts” or “red three”.")
    return joined


def _takes_suit_after(card: Token, is_colour: bool) -> bool:
    if is_colour and card.number is not None and card.rank != "3":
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
            f"{quoted(spelled(n, 'wild'))} could be “{spelled(n, 'deuce')}” or “{spelled(n, 'joker')}”"
            f"{', or a mix' if n > 1 else ''}, and they score differently. Say which."
        )
    if card.is_plural and count is None:
        raise UnreadableError(f"How many {rank_plural(card.rank)}? Put a count first, as in “3 {card.text}”.")
    has_no_suit = card.rank == JOKER or (card.may_be_plural and count not in (None, 1))
    return Wanted(card.rank, "" if has_no_suit else card.suits)
