"""Splitting typed cards into tokens, in phrases."""

import re
import unicodedata
from enum import IntEnum
from typing import NamedTuple

from handfoot.engine.cards import JOKER
from handfoot.engine.errors import UnreadableError
from handfoot.files.toml import quoted
from handfoot.notation.spelling import plain
from handfoot.wording.words import NUMBER_WORDS, RANK_WORDS, SUIT_NAMES, plural

ANY_WILD = "wild"


class Token(NamedTuple):
    """All that a piece of text could be: "7" is both a number and a rank, and so is "a"."""

    text: str
    number: int | None = None
    rank: str = ""
    suits: str = ""  # the suits allowed: one for a suit, two for a color
    is_word: bool = False
    is_plural: bool = False
    may_be_plural: bool = False  # "7s": sevens, or the seven of spades
    is_run_on: bool = False  # no space parts it from the card before
    run: tuple[str, ...] = ()  # for the joker in "QJK", which may be a jack and a king: every rank run together there


class Gap(IntEnum):
    """What stands between two cards, from the least parting to the most."""

    NONE = -1  # "KKK"
    WITH = 0
    SPACE = 1
    HYPHEN = 2  # or any mark with no space beside it
    AND = 3
    COMMA = 4
    MARK = 5
    SEMICOLON = 6


class Phrase(NamedTuple):
    gap: Gap  # before it
    tokens: list[Token]


TIMES = Token("x")

_SYMBOLS = {"♠": "S", "♤": "S", "♥": "H", "♡": "H", "❤": "H", "♦": "D", "♢": "D", "♣": "C", "♧": "C"}
_SUITS = _SYMBOLS | {"s": "S", "h": "H", "d": "D", "c": "C", "r": "HD", "b": "SC"}
_SUIT_WORDS = {name: suit for suit, names in SUIT_NAMES.items() for name in (names, names[:-1])}
_SUIT_WORDS |= {"red": "HD", "reds": "HD", "black": "SC", "blacks": "SC", "blk": "SC"}
_RANKS_BY_WORD = {name: rank for rank, name in RANK_WORDS.items()}
_RANKS_BY_WORD |= {
    "deuce": "2",
    "duece": "2",
    "duce": "2",
    "trey": "3",
    "knave": "J",
    "jak": "J",
    "jkr": JOKER,
    "jok": JOKER,
}
_RANKS_BY_WORD |= {"wild": ANY_WILD, "wildcard": ANY_WILD}
_PLURALS = {form: rank for word, rank in _RANKS_BY_WORD.items() for form in (plural(word), word + "s", word + "'s")}
_COUNT_WORDS = {word: n for n, word in enumerate(NUMBER_WORDS)} | {"an": 1, "pair": 2, "dozen": 12}
_COUNT_WORDS |= dict.fromkeys(("zero", "none", "nothing", "nil"), 0)
_JOINING = {"and", "with", "plus", "also", "then", "+", "|", "=", "~", "<", ">"}
_GAPS = {"with": Gap.WITH, ",": Gap.COMMA, "、": Gap.COMMA} | dict.fromkeys(("and", "plus", "+", "&"), Gap.AND)
_GAPS |= dict.fromkeys(";|\t\n", Gap.SEMICOLON) | dict.fromkeys("()[]{}", Gap.MARK)

_RANK, _SUIT = "(?:10|[2-9tjqka])", f"[{''.join(_SUITS)}]"
_CARD = re.compile(rf"jk(?![hdc])s?|{_RANK}(?:'s|{_SUIT})?", re.IGNORECASE)
_SUIT_FIRST = re.compile(f"({_SUIT})({_RANK})", re.IGNORECASE)
_PIECE = re.compile(rf"[A-Za-z0-9'{''.join(_SYMBOLS)}]+|\S|[\n\t]")


def phrases_of(text: str) -> list[Phrase]:
    """Return the tokens between each separator and the next."""
    phrases = [Phrase(Gap.SPACE, [])]
    text = plain(text)
    for match in _PIECE.finditer(text):
        piece = match[0]
        if piece.lower() in _JOINING or (len(piece) == 1 and unicodedata.category(piece)[0] in "PC"):
            gap = _gap(piece.lower(), is_spaced=" " in text[max(0, match.start() - 1) : match.end() + 1])
            phrases.append(Phrase(gap if phrases[-1].tokens else max(gap, phrases.pop().gap), []))
        elif (tokens := _tokens(piece.strip("'"))) is not None:
            phrases[-1].tokens.extend(tokens)
        else:
            raise UnreadableError(
                f"{quoted(piece)} is not a card. "
                "Name cards in words, like “seven kings and a joker”, or briefly, like KS or 10H."
            )
    return [phrase for phrase in phrases if phrase.tokens]


def _gap(separator: str, *, is_spaced: bool) -> Gap:
    """Return how widely a separator parts cards: "K-K-K" less than a comma, and the dash in "K, K - Q, Q" more."""
    return _GAPS.get(separator, Gap.MARK if is_spaced else Gap.HYPHEN)


def _tokens(piece: str) -> list[Token] | None:
    """Return the piece's tokens, or None if it cannot be read."""
    if piece.lower() in ("", "of"):
        return []
    if token := _token(piece):
        return [token]
    splits = (_around_times, _words_and_figures, _run_of_cards, _run_with_suits_first)
    return next(filter(None, (split(piece) for split in splits)), None)


def _token(piece: str) -> Token | None:
    key = piece.lower()
    if key in ("x", "times"):
        return TIMES
    if key.isascii() and key.isdigit():
        return Token(piece, int(key.lstrip("0")[:9] or 0), key if key in RANK_WORDS else "")
    if key in _SUIT_WORDS or key in _SUITS:
        return Token(piece, suits=_SUIT_WORDS.get(key) or _SUITS[key], is_word=key in _SUIT_WORDS)
    if key in _RANKS_BY_WORD or key in _COUNT_WORDS:
        return Token(piece, _COUNT_WORDS.get(key), _RANKS_BY_WORD.get(key, ""), is_word=True)
    if key in _PLURALS:
        return Token(piece, rank=_PLURALS[key], is_word=True, is_plural=True)
    if key in ("jk", "jks", "jk's"):
        return Token(piece, rank=JOKER, is_plural=key != "jk")
    if match := re.fullmatch(f"({_RANK})('s|{_SUIT})?", key):
        rank, ending = "10" if match[1] == "t" else match[1].upper(), match[2]
        number = 1 if key == "a" else None
        return Token(piece, number, rank, _SUITS.get(ending, ""), is_plural=ending == "'s", may_be_plural=ending == "s")
    return None


def _all_tokens(parts: list[str], piece: str) -> list[Token]:
    """Return a token for each part, or none unless the parts are all tokens and make up the whole piece."""
    tokens = [token for token in map(_token, parts) if token]
    return tokens if len(tokens) == len(parts) and "".join(parts) == piece else []


def _around_times(piece: str) -> list[Token]:
    """Return the tokens of a piece like "Kx7" or "3xQ"."""
    parts = re.split("(?i)(?<!si)(x)", piece)
    if len(parts) == 1:
        return []
    sides = list(map(_tokens, parts))
    return [] if None in sides else [token for side in sides for token in side or ()]


def _words_and_figures(piece: str) -> list[Token]:
    """Return the tokens of a piece like "7kings" or "2red3s"."""
    tokens = _all_tokens(re.findall(r"(?i)\d+(?:'?s(?![a-z]))?|[a-z']+", piece), piece)
    return tokens if any(token.is_word for token in tokens) else []


def _run_of_cards(piece: str) -> list[Token]:
    """Return the tokens of a piece like "KKK" or "4S5H"."""
    tokens = _all_tokens(_CARD.findall(piece), piece)
    # Stray words such as "at" and "ask" must not pass for cards.
    has_suit = {bool(token.suits) for token in tokens if token.rank != JOKER}
    if piece.lower() == "at" or (piece.isalpha() and len(has_suit) > 1):
        return []
    run = tuple(token.rank for token in tokens) if False in has_suit else ()
    return [token._replace(is_run_on=n > 0, run=run if token.rank == JOKER else ()) for n, token in enumerate(tokens)]


def _run_with_suits_first(piece: str) -> list[Token]:
    """Return the tokens of a piece like "R3" or "♠K♥K"."""
    cards = _SUIT_FIRST.findall(piece)
    if "".join(suit + rank for suit, rank in cards) != piece:
        return []
    turned = [(suit + rank, _token(rank + suit)) for suit, rank in cards]
    return [token._replace(text=text, may_be_plural=False) for text, token in turned if token]
