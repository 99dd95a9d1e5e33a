"""Settings that cannot be played together. Each message names its options and the fix."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from handfoot.engine.words import listed, rank_plural

if TYPE_CHECKING:
    from handfoot.engine.rules import Rules


def contradictions(r: "Rules") -> Iterator[str]:
    yield from _of_cards(r)
    yield from _of_melds(r)
    yield from _of_going_out(r)


def _of_cards(r: "Rules") -> Iterator[str]:
    # Lessons seat four, whatever the house's own tables are.
    for seats in sorted({*r.table_sizes, 4}):
        needed, available = seats * (r.deal_size + max(r.draw)) + 1, len(r.all_cards(seats))
        if available < needed:
            yield f"{seats} players need {needed} cards to start, and the decks hold {available}. Raise decks."
    if r.reshuffles is None and 1 in r.draw:
        yield "Drawing one and discarding one never uses up the cards, so a round might not end. Limit reshuffles."


def _of_melds(r: "Rules") -> Iterator[str]:
    if r.opening_scores and len(r.opening_minimums) != len(r.opening_scores) + 1:
        yield "opening_minimums needs one entry more than opening_scores, for the lowest totals. Add or drop one."
    if list(r.opening_scores) != sorted(set(r.opening_scores)):
        yield "opening_scores must rise from each entry to the next. Put them in order."
    if not r.meld_naturals <= r.meld_size < r.book_size:
        yield "meld_size must be at least meld_naturals, and less than book_size. Change one of the three."
    if r.black_threes_laid and r.threes_meld != "none":
        yield "Black threes cannot be both laid aside and melded. Turn off black_threes_laid, or change threes_meld."
    if "3" in r.bonus_of and r.threes_meld == "none":
        yield "A book of threes has a bonus, but threes cannot be melded. Change threes_meld, or bonus_books."
    if r.red_threes_laid and r.red_three_set_bonus and r.red_three_set > 2 * r.decks_for(4):
        yield f"The decks hold only {2 * r.decks_for(4)} red threes. Lower red_three_set."


def _of_going_out(r: "Rules") -> Iterator[str]:
    if r.max_wilds == 0 and any(r.dirty_books_needed):
        yield "Dirty books are needed to go out, but max_wilds is 0. Raise it, or set dirty_books_needed to 0."
    if any(r.wild_books_needed) and not r.wild_melds:
        yield (
            "A wild book is needed to go out, but wilds cannot be melded alone. Allow wild_melds, "
            "or set wild_books_needed to 0."
        )
    if any(r.wild_books_needed) and r.wild_book_stands_in:
        yield "A wild book is needed to go out, so it cannot stand in for a clean one. Turn off wild_book_stands_in."
    if unpriced := [rank_plural(rank) for rank in r.bonus_books_needed if rank not in r.bonus_of]:
        yield f"A book of {listed(unpriced)} is needed to go out, but has no bonus. Give it one in bonus_books."
    if r.permission_needed and not r.may_ask_to_go_out:
        yield "A partner must agree, but may not be asked. Allow may_ask_to_go_out, or turn off permission_needed."
    decks = min(map(r.decks_for, r.table_sizes))
    for clean, dirty, wild, named in map(r.books_needed, range(1, min(r.last_round, 12) + 1)):
        if dirty + wild * r.book_size > decks * (4 + r.jokers):
            yield (
                "The decks hold too few wilds for the books needed to go out. Raise decks, or lower wild_books_needed."
            )
        if (clean or named) and r.book_size > 4 * decks:
            yield f"The decks hold only {4 * decks} cards of a rank, too few for a clean book. Raise decks."
        if r.second_meld == "never" and clean + dirty + len(named) > 11:
            yield "More books are needed than there are ranks. Allow second_meld, or lower clean_books_needed."
