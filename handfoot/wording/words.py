"""Cards and numbers as players say them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from handfoot.engine.books import Books
from handfoot.engine.cards import JOKER, RANK, RED_SUITS, SUIT, Card

NUMBER_WORDS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
RANK_NAMES = {str(n): str(n) for n in range(2, 11)} | {
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
    JOKER: "joker",
}
# For text that is typed, where a numeral could be either a card or a count.
RANK_WORDS = RANK_NAMES | {str(n): NUMBER_WORDS[n] for n in range(2, 11)}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("x") else "s")


def counted(count: int, noun: str) -> str:
    """Return the count as a numeral, with its noun: "1 clean book", "2 wilds"."""
    return f"{count} {noun if count == 1 else plural(noun)}"


def spelled(count: int, noun: str = "") -> str:
    """Return the count as a word, with its noun: "one king", "three 6s", "no wilds"."""
    number = NUMBER_WORDS[count] if 0 <= count < len(NUMBER_WORDS) else str(count)
    return f"{number} {noun if count == 1 else plural(noun)}".strip() if noun else number


def with_article(noun: str) -> str:
    """Return the noun after "a" or "an", as it is spoken: "a 2", "an 8", "an ace"."""
    return f"{'an' if noun[0] in 'aeiou8' else 'a'} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def points(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def signed(amount: int) -> str:
    return f"+{amount:,}" if amount > 0 else points(amount)


def rank_plural(rank: str) -> str:
    return plural(RANK_NAMES.get(rank, rank))


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else f"{RANK_NAMES[RANK[card]]} of {SUIT_NAMES[SUIT[card]]}"


def kind_name(card: Card) -> str:
    """Return all that matters about a card in this game: its rank, and for a 3 its color."""
    if RANK[card] == "3":
        return "red 3" if SUIT[card] in RED_SUITS else "black 3"
    return RANK_NAMES[RANK[card]]


def cards_phrase(cards: Sequence[Card]) -> str:
    """Return the cards as they are said: "three 7s and a joker"."""
    kinds = Counter(map(kind_name, cards))
    return listed(with_article(kind) if n == 1 else spelled(n, kind) for kind, n in kinds.items()) or "no cards"


def books_phrase(books: Books, more: str = "") -> str:
    """Return the books as they are said: "2 clean books and 1 dirty book"."""
    plain = [counted(count, f"{more}{kind} book") for kind, count in books.by_kind.items() if count]
    plain += [f"a book of {rank_plural(rank)}" for rank in books.named]
    if books.any_kind:
        plain.append(f"{counted(books.any_kind, 'more book' if plain or more else 'book')} of any kind")
    return listed(plain)


def any_of(kinds: Iterable[str]) -> str:
    """Return ranks, or ids such as "wild" and "red-three", as a choice: "a 3 or a wild"."""
    return listed((with_article(RANK_NAMES.get(kind, kind.replace("-three", " 3"))) for kind in kinds), "or")
