"""Splitting typed cards into tokens, in phrases."""

import re
import unicodedata
from typing import NamedTuple

from handfoot.engine.cards import JOKER
from handfoot.engine.errors import UnreadableError
from handfoot.engine.words import NUMBER_WORDS, RANK_NAMES, SUIT_NAMES, plural
from handfoot.tomlfile import quoted

ANY_WILD = "wild"


class Token(NamedTuple):
    """Whatever the text could be: "7s" is both a rank with a suit, and a plural."""

    text: str
    number: int | None = None
    rank: str = ""
    suits: str = ""  # the suits allowed: one for a suit, two for a colour
    is_word: bool = False
    is_plural: bool = False


TIMES = Token("x")
OF = Token("of")

_SYMBOLS = {"♠": "S", "♤": "S", "♥": "H", "♡": "H", "❤": "H", "♦": "D", "♢": "D", "♣": "C", "♧": "C"}
_SUITS = _SYMBOLS | {"s": "S", "h": "H", "d": "D", "c": "C", "r": "HD", "b": "SC"}
_SUIT_WORDS = {name: suit for suit, names in SUIT_NAMES.items() for name in (names, names[:-1])}
_SUIT_WORDS |= {"red": "HD", "reds": "HD", "black": "SC", "blacks": "SC", "blk": "SC"}
_RANK_WORDS = {name: rank for rank, name in RANK_NAMES.items()}
_RANK_WORDS |= {"deuce": "2", "duece": "2", "trey": "3", "knave": "J", "jkr": JOKER, "jok": JOKER}
_RANK_WORDS |= {"wild": ANY_WILD, "wildcard": ANY_WILD}
_COUNT_WORDS = {word: n for n, word in enumerate(NUMBER_WORDS)} | {"zero": 0, "an": 1, "pair": 2, "dozen": 12}
_IGNORED = {"the", "card", "cards", "more", "natural", "none", "nothing"}
_JOINING = {"and", "with", "plus", "also", "then"}

_CARD = rf"(10|jk|[2-9tjqka])([shdcrb{''.join(_SYMBOLS)}]?)"
_PIECE = re.compile(rf"[a-z0-9'{''.join(_SYMBOLS)}]+|\S|\n|\t")


def phrases_of(text: str) -> list[list[Token]]:
    """The tokens between each separator and the next."""
    phrases: list[list[Token]] = [[]]
    for piece in _PIECE.findall(_plain(text)):
        if piece in _JOINING or (len(piece) == 1 and unicodedata.category(piece)[0] in "PC") or piece in "+|=~<>":
            phrases.append([])
        elif piece not in _IGNORED:
            phrases[-1] += _tokens(piece.strip("'"))
    return [phrase for phrase in phrases if phrase]


def _plain(text: str) -> str:
    text = "".join(map(_from_picture, unicodedata.normalize("NFKC", re.sub("[’‘`´ʼ]", "'", text)).lower()))
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200f\ufeff]", "", text)
    text = re.sub(r"[×*✕]", " x ", text)
    text = re.sub(r"\b(twenty)[- ](one|two|three|four|five|six|seven|eight|nine)\b(?= +\w+'?s\b)", _twenty_odd, text)
    text = re.sub(r"\b(\d+|[a-z]{3,}) *[-–] *(?=(?:\d+|[jqka])'?s\b|[a-z]{3,}s\b)", _count_with_dash, text)
    text = re.sub(r"\b(red|black)-", r"\1 ", text)
    text = re.sub(r"\b(?:a|one) (pair|dozen)\b", r"\1", text)
    return re.sub(r"\((\d+)\)(?= *(?:$|[,;\n]))", r" x \1", re.sub(r"\((\d+)\)(?= *\w)", r"\1 x ", text))


def _twenty_odd(match: re.Match[str]) -> str:
    return str(20 + _COUNT_WORDS[match[2]])


def _count_with_dash(match: re.Match[str]) -> str:
    """In "7-kings" the dash joins a count to its cards; in "kings-queens" it separates."""
    return match[1] + " " if match[1].isdigit() or match[1] in _COUNT_WORDS else match[0]


def _from_picture(character: str) -> str:
    """Unicode's playing-card pictures, as text."""
    suit, place = divmod(ord(character) - 0x1F0A0, 16)
    if not 0 <= suit < 4 or place in (0, 12):
        return character
    rank = {1: "a", 11: "j", 13: "q", 14: "k"}.get(place, str(place))
    return " jk " if place == 15 else f" {rank}{'shdc'[suit]} "


def _tokens(piece: str) -> list[Token]:
    if not piece:
        return []
    if token := _whole_token(piece):
        return [token]
    if match := re.fullmatch(r"(.*[^x])?x(\d+)|(\d+)x(.*)", piece):
        before, after = (match[1] or "", match[2]) if match[2] else (match[3], match[4])
        if "x" not in before.replace("six", "") + after.replace("six", ""):
            return [*_tokens(before), TIMES, *_tokens(after)]
    if (match := re.fullmatch(r"(\d+|red|black)([a-z']{3,}|3'?s?)", piece)) and (rest := _whole_token(match[2])):
        if rest.is_word or not match[1].isdigit():
            return [*_tokens(match[1]), rest]
    if re.fullmatch(f"(?:{_CARD})+", piece):
        return [_short_card(rank + suit, rank, suit) for rank, suit in re.findall(_CARD, piece)]
    if re.fullmatch(rf"(?:[rb{''.join(_SYMBOLS)}](?:10|[2-9tjqka]))+", piece):
        return [_short_card(suit + rank, rank, suit) for suit, rank in re.findall(r"(\D)(10|.)", piece)]
    raise UnreadableError(
        f"{quoted(piece)} is not a card. Write cards like KS or 10H, or in words, like “seven kings and a joker”."
    )


def _whole_token(piece: str) -> Token | None:
    if piece in ("x", "times", "of"):
        return OF if piece == "of" else TIMES
    if piece.isascii() and piece.isdigit():
        # "777" is three sevens, not a count.
        if len(piece) > 2 and re.fullmatch("(?:10|[2-9])+", piece):
            return None
        return Token(piece, int(piece[:9]), piece if piece in RANK_NAMES else "")
    if piece in _SUIT_WORDS or piece in _SUITS:
        return Token(piece, suits=_SUIT_WORDS.get(piece) or _SUITS[piece], is_word=piece in _SUIT_WORDS)
    if piece in _RANK_WORDS or piece in _COUNT_WORDS:
        return Token(piece, _COUNT_WORDS.get(piece), _RANK_WORDS.get(piece, ""), is_word=True)
    for word, rank in _RANK_WORDS.items():
        if piece in (plural(word), word + "'s"):
            return Token(piece, rank=rank, is_word=True, is_plural=True)
    if match := re.fullmatch(r"(10|jk|[2-9tjqka])'s|(jk)s", piece):
        return _short_card(piece, match[1] or match[2], "")._replace(is_plural=True)
    if match := re.fullmatch(_CARD, piece):
        return _short_card(piece, match[1], match[2])
    return None


def _short_card(text: str, rank: str, suit: str) -> Token:
    rank = "10" if rank == "t" else rank.upper()
    return Token(text, rank=rank, suits="" if rank == JOKER else _SUITS.get(suit, ""))
