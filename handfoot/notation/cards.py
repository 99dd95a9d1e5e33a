"""Reading a list of cards as people type it: "KS KH", "seven kings", "3 7s", "Kx7"."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot.engine.cards import DECK, JOKER, RANK, SUIT, Cards
from handfoot.engine.errors import AmbiguousError, UnreadableError
from handfoot.engine.words import RANK_NAMES, plural, spelled, with_article
from handfoot.notation.tokens import ANY_WILD, OF, TIMES, Token, phrases_of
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
    words = text.split()
    if all(word in RANK for word in words):
        return [Wanted(RANK[card], SUIT[card]) for card in words]
    phrases = phrases_of(text)
    is_prose = any(token.is_plural or token.is_word for phrase in phrases for token in phrase)
    cards: list[Wanted] = []
    for phrase in phrases:
        for count, wanted in _read_phrase(_with_suits(phrase), is_prose):
            if len(cards) + count > MOST_CARDS:
                raise UnreadableError(f"That is more than {MOST_CARDS:,} cards, which is the limit.")
            cards += [wanted] * count
    return cards


def _with_suits(phrase: Sequence[Token]) -> list[Token]:
    """Fold "of hearts", "♥" and "red" into the card that they describe."""
    tokens = [token for token in phrase if token is not OF]
    joined: list[Token] = []
    while tokens:
        token = tokens.pop(0)
        if token.rank or not token.suits:
            joined.append(token)
            continue
        follows_card = bool(joined and joined[-1].rank and not joined[-1].suits)
        precedes_card = bool(tokens and tokens[0].rank)
        if precedes_card and (len(token.suits) == 2 or not follows_card):
            card = tokens.pop(0)
            is_plural = card.is_plural or (card.suits == "S" and card.text.endswith("s"))
            text = f"{token.text} {card.text}"
            joined.append(Token(text, None, card.rank, token.suits, token.is_word or card.is_word, is_plural))
        elif follows_card:
            card = joined.pop()
            joined.append(card._replace(text=f"{card.text} {token.text}", number=None, suits=token.suits))
        elif joined and joined[-1].suits == "S" and joined[-1].text.endswith("s"):
            joined[-1] = joined[-1]._replace(suits=token.suits, is_plural=True)
        else:
            raise UnreadableError(f"{quoted(token.text)} needs a rank with it, as in “king of hearts” or “red three”.")
    return joined


def _read_phrase(tokens: Sequence[Token], is_prose: bool) -> list[tuple[int, Wanted]]:
    _refuse_bare_counts(tokens, is_prose)
    items: list[tuple[int, Wanted]] = []
    in_a_list = False  # bare cards came before, as in "K Q 10 jack"
    at = 0
    while at < len(tokens):
        token, ahead = tokens[at], tokens[at + 1 : at + 3]
        if ahead and ahead[0] is TIMES and len(ahead) == 2:
            items.append(_multiplied(token, ahead[1]))
            at += 3
        elif ahead and (count := _count_before(token, ahead, in_a_list, is_prose)) is not None:
            items.append((count, _wanted(ahead[0], count)))
            at += 2
        else:
            items += _single(token)
            in_a_list = True
            at += 1
    return items


def _refuse_bare_counts(tokens: Sequence[Token], is_prose: bool) -> None:
    """A phrase such as "3 K" or "4 K 2 Q" may be counts or cards."""
    counts, cards = tokens[::2], tokens[1::2]
    if len(counts) != len(cards):
        return
    if [token.text for token in counts] == ["a"] and cards[0].text.isdigit() and cards[0].rank and not is_prose:
        name = RANK_NAMES[cards[0].rank]
        raise _two_readings(tokens, with_article(name), f"an ace and {with_article(name)}")
    if all(n.text.isdigit() and n.rank for n in counts) and all(_is_bare_letters(card) for card in cards):
        raise _count_or_card(counts[0], cards[0])


def _is_bare_letters(token: Token) -> bool:
    return bool(token.rank) and token.number is None and not (token.is_word or _may_be_plural(token))


def _may_be_plural(token: Token) -> bool:
    return token.is_plural or (token.suits == "S" and not token.is_word and token.text == token.text[:-1].strip() + "s")


def _count_before(token: Token, ahead: Sequence[Token], in_a_list: bool, is_prose: bool) -> int | None:
    """The count that the token gives to the next one, or None if it is a card itself."""
    card = ahead[0]
    if not card.rank:
        return None
    if token.text == "a":
        return 1 if is_prose and not in_a_list and not card.is_plural and card.text != "a" else None
    if token.number is None:
        return None
    if _may_be_plural(card) or not token.rank:
        return token.number if token.is_word or token.number < 22 or card.is_word or _may_be_plural(card) else None
    if not (card.is_word or token.is_word):
        return None
    # A number that is also a rank, before a singular: "four king", "two 6", "ten jack queen".
    list_goes_on = len(ahead) == 2 and ahead[1].is_word and bool(ahead[1].rank) and ahead[1].number is None
    if token.is_word and card.is_word and card.number is not None and (in_a_list or len(ahead) == 2):
        return None
    if in_a_list or list_goes_on or (card.is_word and card.number is not None):
        raise _count_or_card(token, card)
    return token.number


def _multiplied(left: Token, right: Token) -> tuple[int, Wanted]:
    readings = {
        (count.number, card.rank): (count.number, card)
        for count, card in ((right, left), (left, right))
        if count.number is not None and card.rank
    }
    if len(readings) == 2:
        first, second = (spelled(count, RANK_NAMES[rank]) for count, rank in readings)
        raise _two_readings((left, TIMES, right), first, second)
    for count, card in readings.values():
        return count, _wanted(card, count)
    raise UnreadableError(f"{quoted(f'{left.text} x {right.text}')} needs a card and a count, as in Kx7.")


def _single(token: Token) -> list[tuple[int, Wanted]]:
    if token.text.isdigit() and len(token.text) == 2 and all(digit in RANK_NAMES for digit in token.text):
        return [(1, Wanted(digit)) for digit in token.text]
    if token.text == "0":
        return []
    if not token.rank:
        raise UnreadableError(
            f"{quoted(token.text)} is not a card. Ranks run from 2 to 10, then J, Q, K and A, and a joker is JK."
        )
    if token.is_plural and token.rank != ANY_WILD:
        raise UnreadableError(f"How many {plural(RANK_NAMES[token.rank])}? Put a count first, as in “3 {token.text}”.")
    return [(1, _wanted(token, None))]


def _wanted(token: Token, count: int | None) -> Wanted:
    if token.rank == ANY_WILD:
        n = 1 if count is None else count
        raise AmbiguousError(
            f"{quoted(spelled(n, 'wild'))} could be {spelled(n, 'deuce')} or {spelled(n, 'joker')}"
            f"{', or a mix' if n > 1 else ''}, and they score differently. Say which."
        )
    is_only_plural = count is not None and count != 1 and token.suits == "S" and token.text[-2:-1] != " "
    if token.rank == JOKER or (
        is_only_plural and not token.is_word and token.text.endswith("s") and len(token.text) < 4
    ):
        return Wanted(token.rank)
    return Wanted(token.rank, token.suits)


def _count_or_card(number: Token, card: Token) -> AmbiguousError:
    assert number.number is not None
    name = RANK_NAMES.get(card.rank, card.rank)
    both = f"{with_article(RANK_NAMES[number.rank])} and {with_article(name)}"
    return _two_readings((number, card), spelled(number.number, name), both)


def _two_readings(tokens: Sequence[Token], first: str, second: str) -> AmbiguousError:
    typed = " ".join(token.text if token.is_word or token is TIMES else token.text.upper() for token in tokens)
    return AmbiguousError(f"{quoted(typed)} could be “{first}” or “{second}”. Write it in one of those ways.")
