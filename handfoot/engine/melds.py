"""What makes a set of cards a meld, and a meld a book."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, RED_THREES, WILDS, Cards, count_in
from handfoot.engine.errors import Refusal
from handfoot.engine.rules import Rules

WILD = "wild"
_books = lru_cache(maxsize=512)(Books)  # quicker than making a named tuple
_RATIOS: dict[str, Callable[[int], int]] = {
    "equal": lambda naturals: naturals,
    "fewer": lambda naturals: naturals - 1,
    "half": lambda naturals: naturals // 2,
}


class Meld(NamedTuple):
    rank: str  # WILD for a meld of wilds alone
    cards: Cards
    wilds: int

    @property
    def kind(self) -> str:
        """Return "clean", "dirty" or "wild"."""
        return WILD if self.rank == WILD else "dirty" if self.wilds else "clean"

    def is_book(self, rules: Rules) -> bool:
        return len(self.cards) >= rules.book_size


def books_among(melds: Iterable[Meld], rules: Rules) -> Books:
    size = rules.book_size
    return count_books([(meld.rank, meld.wilds) for meld in melds if len(meld.cards) >= size], rules)


def count_books(books: Iterable[tuple[str, int]], rules: Rules) -> Books:
    """Return the books counted by kind. Each is given as its rank, and how many wilds it holds."""
    clean = dirty = wild = 0
    named: tuple[str, ...] = ()
    for rank, wilds in books:
        if rank == WILD:
            wild += 1
        elif rank in rules.bonus_of and rules.has_own_bonus(rank, wilds):
            named += (rank,)
        elif wilds:
            dirty += 1
        else:
            clean += 1
    return _books(clean, dirty, wild, named)


def as_counted(books: Books, rules: Rules) -> Books:
    """Return the books as they count to go out and to score. In some houses a wild book stands in for a clean one."""
    if rules.wild_book_stands_in and books.wild and not (books.clean or (books.named and rules.bonus_books_are_clean)):
        return books._replace(clean=1, wild=books.wild - 1)
    return books


def rank_of(cards: Cards) -> str:
    """Return the one natural rank among the cards, or WILD if there is none."""
    rank = WILD
    for card in cards:
        if card not in WILDS and RANK[card] != rank:
            if rank != WILD:
                ranks = dict.fromkeys(RANK[each] for each in cards if each not in WILDS)
                raise Refusal("melds", code="mixed-ranks", ranks=tuple(ranks))
            rank = RANK[card]
    return rank


def most_wilds(naturals: int, rules: Rules) -> int | None:
    """Return how many wilds a meld with this many naturals may hold; None for any number."""
    if rules.wild_ratio == "any":
        return rules.max_wilds
    by_ratio = _RATIOS[rules.wild_ratio](naturals)
    return by_ratio if rules.max_wilds is None else min(by_ratio, rules.max_wilds)


def wilds_to_start(naturals: int, rules: Rules) -> int | None:
    """Return the fewest wilds that make a meld of so many naturals, or None if no number does."""
    if naturals >= rules.meld_size:
        return 0
    if naturals < rules.meld_naturals:
        return None
    wilds, limit = rules.meld_size - naturals, most_wilds(naturals, rules)
    return wilds if limit is None or wilds <= limit else None


def room_in(size: int, wanted: int, rules: Rules) -> int:
    """Return how many of the cards wanted a meld of this size has room for."""
    return wanted if rules.books_grow else min(wanted, rules.book_size - size)


def may_meld_wilds_alone(rules: Rules) -> bool:
    return rules.wild_melds


def wild_can_finish_book(rules: Rules) -> bool:
    return may_meld_wilds_alone(rules) or most_wilds(rules.book_size - 1, rules) != 0


def make_meld(cards: Cards, rules: Rules) -> Meld:
    """Return the cards as one meld, or raise a Refusal that says why they are not one."""
    return meld_of(rank_of(cards), cards, rules)


def meld_of(rank: str, cards: Cards, rules: Rules) -> Meld:
    """Do the same for cards that are known to be wild or of this rank."""
    wilds = 0 if WILDS.isdisjoint(cards) else count_in(cards, WILDS)
    meld = Meld(rank, cards, wilds)
    if rank in (WILD, "3"):
        _check_rank(meld, rules)
    if len(cards) < rules.meld_size:
        raise Refusal("melds", code="meld-too-small", cards=cards, least=rules.meld_size)
    if wilds and rank != WILD:
        _check_wilds(meld, rules)
    if len(cards) > rules.book_size and not rules.books_grow:
        raise Refusal(
            "adding-to-books",
            code="book-too-big",
            size=len(cards),
            most=rules.book_size,
            may_start_another=rules.allows_second_meld,
        )
    return meld


def _check_rank(meld: Meld, rules: Rules) -> None:
    if meld.rank == WILD and not may_meld_wilds_alone(rules):
        raise Refusal("wild-melds", code="wilds-alone", cards=meld.cards, naturals=rules.meld_naturals)
    if meld.rank == "3" and rules.threes_meld == "none":
        raise Refusal("melding-threes", code="threes-never-meld")
    if rules.red_threes_laid and count_in(meld.cards, RED_THREES):
        raise Refusal("red-threes", code="red-three-stands-alone")
    if meld.rank == "3" and rules.threes_meld != "any" and count_in(meld.cards, RED_THREES):
        raise Refusal("melding-threes", code="only-black-threes-meld")


def _check_wilds(meld: Meld, rules: Rules) -> None:
    naturals = len(meld.cards) - meld.wilds
    if naturals < rules.meld_naturals:
        raise Refusal("melds", code="too-few-naturals", cards=meld.cards, rank=meld.rank, least=rules.meld_naturals)
    if rules.max_wilds is not None and meld.wilds > rules.max_wilds:
        raise Refusal("wild-limit", code="too-many-wilds", rank=meld.rank, wilds=meld.wilds, most=rules.max_wilds)
    if (limit := most_wilds(naturals, rules)) is not None and meld.wilds > limit:
        raise Refusal(
            "wild-limit",
            code="wilds-out-of-ratio",
            rank=meld.rank,
            wilds=meld.wilds,
            naturals=naturals,
            ratio=rules.wild_ratio,
            most=limit,
        )
