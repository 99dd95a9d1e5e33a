"""Settings that cannot be played together: a code for each, with its options and facts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from handfoot.engine.cards import cards_of
from handfoot.engine.errors import ContradictionError

if TYPE_CHECKING:
    from handfoot.engine.rules import Rules

_clash = ContradictionError.of


def contradictions(r: "Rules") -> Iterator[ContradictionError]:
    yield from _of_cards(r)
    yield from _of_melds(r)
    yield from _of_going_out(r)


def _of_cards(r: "Rules") -> Iterator[ContradictionError]:
    # Lessons seat four, whatever the house's own tables are.
    for seats in sorted({*r.table_sizes, 4}):
        needed, held = seats * (max(map(r.deal_size_in, r.distinct_rounds)) + max(r.draw)) + 1, len(r.all_cards(seats))
        if held < needed:
            yield _clash("too-few-cards", "decks", seats=seats, needed=needed, held=held)
    if r.reshuffles is None and 1 in r.draw:
        yield _clash("endless-round", "reshuffles")
    if any(bool(r.stacks_in(number)["knee"]) != r.has_knee for number in r.distinct_rounds):
        yield _clash("knee-in-some-rounds", "knee_size")
    if r.pile_pickup == "top-and-draw" and 1 in r.draw:
        yield _clash("top-with-one-draw", "pile_pickup", "draw")
    if not cards_of(r.held_discards).isdisjoint(cards_of(r.never_discarded)):
        yield _clash("discard-barred-twice", "held_discards", "never_discarded")


def _of_melds(r: "Rules") -> Iterator[ContradictionError]:
    if r.opening_scores and len(r.opening_minimums) != len(r.opening_scores) + 1:
        yield _clash("steps-unmatched", "opening_minimums", "opening_scores")
    if list(r.opening_scores) != sorted(set(r.opening_scores)):
        yield _clash("steps-unordered", "opening_scores")
    if not r.meld_naturals <= r.meld_size < r.book_size:
        yield _clash("meld-size", "meld_size", "meld_naturals", "book_size")
    if r.black_threes_laid and r.threes_meld != "none":
        yield _clash("black-threes-twice", "black_threes_laid", "threes_meld")
    if "3" in r.bonus_of and r.threes_meld == "none":
        yield _clash("bonus-for-threes", "threes_meld", "bonus_books")
    if r.red_three_condition == "bonus-book" and not r.bonus_of:
        yield _clash("red-threes-without-bonus-book", "red_threes_need", "bonus_books")
    if r.red_three_condition == "clean-and-dirty" and r.max_wilds == 0:
        yield _clash("red-threes-without-dirty-book", "red_threes_need", "max_wilds")
    if r.red_threes_laid and r.red_three_set_bonus and r.red_three_set > 2 * r.decks_for(4):
        yield _clash("set-too-big", "red_three_set", held=2 * r.decks_for(4))


def _of_going_out(r: "Rules") -> Iterator[ContradictionError]:
    if r.max_wilds == 0 and any(r.dirty_books_needed):
        yield _clash("dirty-books-without-wilds", "max_wilds", "dirty_books_needed")
    if any(r.wild_books_needed) and not r.wild_melds:
        yield _clash("wild-books-without-melds", "wild_melds", "wild_books_needed")
    if any(r.wild_books_needed) and r.wild_book_stands_in:
        yield _clash("wild-book-twice", "wild_book_stands_in")
    if unpriced := [rank for rank in r.bonus_books_needed if rank not in r.bonus_of]:
        yield _clash("book-without-bonus", "bonus_books", ranks=unpriced)
    if r.permission_needed and not r.may_ask_to_go_out:
        yield _clash("permission-without-asking", "may_ask_to_go_out", "permission_needed")
    if r.last_card == "discard" and r.never_last | r.laid_aside >= set(r.deck):
        yield _clash("no-last-discard", "never_last_discard", "last_card")
    decks = min(map(r.decks_for, r.table_sizes))
    for clean, dirty, wild, named, any_kind in map(r.books_needed, r.distinct_rounds):
        if dirty + wild * r.book_size > decks * (4 + r.jokers):
            yield _clash("too-few-wilds", "decks", "wild_books_needed")
        if (clean or (named and r.bonus_books_are_clean)) and r.book_size > 4 * decks:
            yield _clash("too-few-of-a-rank", "decks", held=4 * decks)
        if r.second_meld == "never" and clean + dirty + len(named) + any_kind > 11:
            yield _clash("too-few-ranks", "second_meld", "clean_books_needed")
