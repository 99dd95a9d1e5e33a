"""The words for rules that can’t be played together, by the engine's code. Each gives the fix, and names no option."""

from collections.abc import Callable, Sequence

from handfoot.wording.words import books_phrase, counted, listed, rank_plural

CONTRADICTIONS: dict[str, Callable[..., str]] = {
    "too-few-cards": lambda seats, needed, held: (
        f"{seats} players need {needed} cards to start, and the decks hold {held}. Use more decks."
    ),
    "endless-round": lambda: (
        "Drawing one and discarding one never uses up the cards, so a round might not end. "
        "Limit how often the discard pile refills the draw pile."
    ),
    "knee-in-some-rounds": lambda: "There must be a knee in every round or in none. Give it cards in each, or just 0.",
    "top-with-one-draw": lambda: (
        "The top discard is to be part of the draw, but the draw is only one card. "
        "Draw more, or pick up just the top card of the pile."
    ),
    "discard-barred-twice": lambda: (
        "The same card can never be discarded, and can be discarded later in the round. Uncheck it in one of the two."
    ),
    "red-threes-without-bonus-book": lambda: (
        "Red 3s need a book with a bonus of its own, but no rank has one. Say what such a book scores."
    ),
    "red-threes-without-dirty-book": lambda: (
        "Red 3s need a dirty book, but a meld can’t have any wilds. Allow some, or change what red 3s need."
    ),
    "no-last-discard": lambda: "You must go out with a discard, but no card can be that discard. Allow at least one.",
    "steps-unmatched": lambda: (
        "The points to open need one more number than the scores where they go up. The first is for the lowest scores. "
        "Add or drop a number."
    ),
    "steps-unordered": lambda: "The scores where the opening goes up have to run from low to high. Put them in order.",
    "meld-size": lambda: (
        "The smallest meld must have room for its natural cards, and be smaller than a book. Change one of the three."
    ),
    "black-threes-twice": lambda: "Black 3s can’t be both laid aside and melded. Answer No to one of the two.",
    "bonus-for-threes": lambda: (
        "A book of 3s has a bonus, but 3s can’t be melded. Let 3s be melded, or clear their bonus."
    ),
    "set-too-big": lambda held: f"The decks hold only {held} red 3s. Make the set smaller.",
    "dirty-books-without-wilds": lambda: (
        "Dirty books are needed to go out, but a meld can’t have any wilds. "
        "Allow some, or set the dirty books needed to 0."
    ),
    "wild-books-without-melds": lambda: (
        "A wild book is needed to go out, but wilds can’t be melded alone. "
        "Let wilds be melded by themselves, or set the wild books needed to 0."
    ),
    "wild-book-twice": lambda: (
        "A wild book is needed to go out, so it can’t stand in for a clean one. Don’t count it as the clean book."
    ),
    "book-without-bonus": lambda ranks: (
        f"A book of {listed(map(rank_plural, ranks))} is needed to go out, but has no bonus. "
        "Say what such a book scores."
    ),
    "permission-without-asking": lambda: (
        "A partner has to agree, but can’t be asked. Allow asking, or say that a partner doesn’t have to agree."
    ),
    "too-few-wilds": lambda: (
        "The decks hold too few wilds for the books needed to go out. Use more decks, or lower the wild books needed."
    ),
    "too-few-of-a-rank": lambda held: (
        f"The decks hold only {held} cards of a rank, too few for a clean book. Use more decks."
    ),
    "too-few-ranks": lambda: (
        "More books are needed than there are ranks. Allow a second meld of a rank, or lower the clean books needed."
    ),
    # Dead ends
    "one-wild-book-only": lambda count: (
        f"Nobody could go out: that takes {counted(count, 'wild book')}, and a team can start only one. "
        "Allow a second meld of a rank, or lower the wild books needed."
    ),
    "books-beyond-decks": lambda books, decks: (
        f"Nobody could go out: that takes {books_phrase(books)}, and {counted(decks, 'deck')} can’t make them all. "
        "Use more decks, or lower the clean books needed or the dirty books needed."
    ),
    "no-book-to-earn-with": lambda: (
        "Nobody could go out: it takes a book to earn more cards, and the decks can’t make one. Use more decks."
    ),
    "minimum-beyond-decks": lambda minimum, worth: (
        f"Nobody could go out: it takes {minimum} points to open, and all the cards together are worth {worth}. "
        "Ask for fewer points, or make the cards worth more."
    ),
}


def naming_options(plain: str, options: Sequence[str]) -> str:
    """Return the message for someone who is writing a house file."""
    return f"{plain} In a house file, see {listed(options)}."
