"""Rules under which a round can be played, but nobody can ever go out.

These are refused where a house is chosen, and not by `Rules` itself: a game that was saved under one must still open.
"""

from collections.abc import Iterator
from itertools import product

from handfoot.engine.books import Books
from handfoot.engine.cards import NATURAL_RANKS, SUITS
from handfoot.engine.errors import ContradictionError
from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules


def check_someone_can_go_out(rules: Rules) -> None:
    for dead_end in _dead_ends(rules):
        raise dead_end


def _dead_ends(rules: Rules) -> Iterator[ContradictionError]:
    """Yield each reason that nobody could go out. Only the usual table is judged, so another size refuses no house."""
    seats = rules.usual_seats
    decks = rules.decks_for(seats)
    rounds = rules.distinct_rounds
    for books in dict.fromkeys(map(rules.books_needed, rounds)):
        if books.wild > 1 and rules.second_meld == "never":
            yield ContradictionError.of("one-wild-book-only", "second_meld", "wild_books_needed", count=books.wild)
        if not _decks_can_make(books, decks, rules):
            options = ("decks", "clean_books_needed", "dirty_books_needed")
            yield ContradictionError.of("books-beyond-decks", *options, books=books, decks=decks)
    if rules.earned_by != "nothing" and not _decks_can_make(Books(any_kind=1), decks, rules):
        yield ContradictionError.of("no-book-to-earn-with", "decks")
    minimum, worth = max(rules.opening_minimum(number, 0) for number in rounds), rules.worth(rules.all_cards(seats))
    if worth < minimum and not rules.opening_counts_books:
        yield ContradictionError.of(
            "minimum-beyond-decks", "opening_minimums", "card_values", minimum=minimum, worth=worth
        )


def _decks_can_make(books: Books, decks: int, rules: Rules) -> bool:
    """Return whether one team, given every card that it wants, could lay those books."""
    if books.any_kind:
        return any(_decks_can_make(each, decks, rules) for each in _with_kinds_chosen(books, rules))
    spare_wilds = decks * (len(SUITS) + rules.jokers) - books.wild * rules.book_size
    # The fewest wilds that make each number of clean and dirty books, from the ranks tried so far.
    fewest = {(0, 0): 0}
    for rank in NATURAL_RANKS:
        copies = decks * (len(rules.meldable_threes) if rank == "3" else len(SUITS))
        ways = list(_books_of_a_rank(copies, rank, books, rules))
        before, fewest = fewest, {}
        for ((clean, dirty), wilds), (more_clean, more_dirty, more_wilds) in product(before.items(), ways):
            made = min(clean + more_clean, books.clean), min(dirty + more_dirty, books.dirty)
            fewest[made] = min(wilds + more_wilds, fewest.get(made, wilds + more_wilds))
    if fewest.get((books.clean, books.dirty), spare_wilds + 1) <= spare_wilds:
        return True
    is_only_clean = books.clean == 1 and not (books.named and rules.bonus_books_are_clean)
    may_stand_in = rules.wild_melds and rules.wild_book_stands_in and is_only_clean
    return may_stand_in and _decks_can_make(books._replace(clean=0, wild=books.wild + 1), decks, rules)


def _with_kinds_chosen(books: Books, rules: Rules) -> Iterator[Books]:
    """Yield each way of settling the books that may be of any kind."""
    most_wild = (books.any_kind if rules.allows_second_meld else 1 - books.wild) if rules.wild_melds else 0
    for wild in range(max(0, most_wild) + 1):
        for dirty in range(books.any_kind - wild + 1):
            clean = books.any_kind - wild - dirty
            yield Books(books.clean + clean, books.dirty + dirty, books.wild + wild, books.named)


def _books_of_a_rank(copies: int, rank: str, needed: Books, rules: Rules) -> Iterator[tuple[int, int, int]]:
    """Yield each count of clean and dirty books that a rank can give besides its named one, and the wilds needed."""
    size, naturals_in_dirty = rules.book_size, _fewest_naturals(rules)
    is_named = rank in needed.named
    if is_named and not rules.bonus_books_are_clean:
        if copies >= (naturals_in_dirty or size):
            yield 0, 0, max(0, size - copies)
        return
    for clean, dirty in product(range(needed.clean + 1), range(needed.dirty + 1 if naturals_in_dirty else 1)):
        all_clean = clean + 1 if is_named else clean
        left = copies - all_clean * size
        is_allowed = rules.allows_second_meld or all_clean + dirty <= 1
        if is_allowed and left >= dirty * naturals_in_dirty:
            yield clean, dirty, max(dirty, dirty * size - left)


def _fewest_naturals(rules: Rules) -> int:
    """Return the fewest natural cards in a dirty book, or 0 if there can be no such book."""
    for naturals in range(rules.meld_naturals, rules.book_size):
        limit = most_wilds(naturals, rules)
        if limit is None or naturals + limit >= rules.book_size:
            return naturals
    return 0
