"""The ways to cut a run of typed cards into melds, and how likely each is to be what was meant."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from handfoot.engine.cards import WILD_RANKS
from handfoot.engine.errors import Refusal
from handfoot.engine.melds import WILD, make_meld
from handfoot.engine.rules import Rules
from handfoot.notation.cards import Entry
from handfoot.notation.tokens import Gap

Entries = Sequence[Entry]

# Eight decks hold no more of a rank.
_MOST_ENTRIES_A_MELD = 32
_READINGS_KEPT = 3


class _Part(NamedTuple):
    """Entries that could be one meld."""

    start: int
    end: int
    rank: str
    size: int
    wilds: int
    faults: int
    bonus: str
    gaps: frozenset[Gap | None]  # inside it, and None if a count is given


class Reading(NamedTuple):
    parts: tuple[_Part, ...] = ()
    faults: int = 0  # melds that the house does not allow
    exact_books: int = 0
    guesses: int = 0  # melds that start where nothing suggests it
    bonuses: tuple[str, ...] = ()  # what scores besides the cards themselves


def by_likelihood(reading: Reading) -> tuple[int, ...]:
    return reading.faults, -reading.exact_books, reading.guesses, len(reading.parts)


def by_plainness(reading: Reading) -> tuple[int, ...]:
    return reading.faults, reading.guesses, -reading.exact_books, len(reading.parts)


def best_readings(entries: Entries, rules: Rules, order: Callable[[Reading], tuple[int, ...]]) -> list[Reading]:
    """Return the best few ways to cut the entries into melds, each with a different score."""
    upto: list[list[Reading]] = [[Reading()]]
    for end in range(1, len(entries) + 1):
        longer = (
            _followed_by(reading, part, entries, rules)
            for part in _parts_ending_at(end, entries, rules)
            for reading in upto[part.start]
        )
        best: dict[tuple[str, ...], Reading] = {}
        for reading in sorted(longer, key=order):
            best.setdefault(reading.bonuses, reading)
        upto.append(list(best.values())[:_READINGS_KEPT])
    return upto[-1]


def _parts_ending_at(end: int, entries: Entries, rules: Rules) -> Iterator[_Part]:
    rank, size, wilds, gaps = WILD, 0, 0, frozenset[Gap | None]()
    for start in reversed(range(max(0, end - _MOST_ENTRIES_A_MELD), end)):
        times, card, gap = entries[start]
        if card.rank in WILD_RANKS:
            wilds += times
        elif rank in (WILD, card.rank):
            rank = card.rank
        else:
            return
        size += times
        gaps |= {None} if times > 1 else set()
        yield _Part(
            start, end, rank, size, wilds, _faults(rank, size, wilds, rules), bonus_name(rank, size, wilds, rules), gaps
        )
        gaps |= {gap}


def _followed_by(reading: Reading, part: _Part, entries: Entries, rules: Rules) -> Reading:
    is_book, faults, guesses = rules.short_of_book(part.size) <= 0, part.faults, 0
    if reading.parts:
        last, first = reading.parts[-1], entries[part.start]
        was_book, starts_wild = rules.short_of_book(last.size) <= 0, first.card.rank in WILD_RANKS
        guesses = (starts_wild and not (part.rank == WILD and is_book)) + (2 if first.gap == Gap.NONE else 0)
        # These are never meant as two melds: "5 kings with 2 jokers", "5 kings and 3 deuces", "4 kings and 3 kings".
        has_wild_beside = starts_wild or entries[part.start - 1].card.rank in WILD_RANKS
        faults += first.gap == Gap.WITH and has_wild_beside
        faults += part.rank == WILD and not is_book and first.gap <= Gap.AND
        if last.rank == part.rank:
            is_one_run = last.gaps | part.gaps <= {first.gap}  # single cards all set apart alike: "K, K, K, K"
            may_be_one = is_one_run and not _faults(part.rank, last.size + part.size, last.wilds + part.wilds, rules)
            faults += not (was_book and is_book if may_be_one else was_book or is_book)
            guesses += is_one_run
    return Reading(
        (*reading.parts, part),
        reading.faults + faults,
        reading.exact_books + (rules.short_of_book(part.size) == 0),
        reading.guesses + guesses,
        tuple(sorted((*reading.bonuses, part.bonus))) if part.bonus else reading.bonuses,
    )


def _faults(rank: str, size: int, wilds: int, rules: Rules) -> int:
    try:
        make_meld((f"{rank}S",) * (size - wilds) + ("2S",) * wilds, rules)
    except Refusal:
        # Stray wilds are likelier to be too many for their meld than to be a meld of their own.
        return 2 if rank == WILD and rules.short_of_book(size) > 0 else 1
    return 0


def bonus_name(rank: str, size: int, wilds: int, rules: Rules) -> str:
    """Return a name for what such a meld scores besides its cards. Most unfinished melds have none."""
    if rules.short_of_book(size) > 0:
        return "unfinished wild" if rank == WILD else f"{size - wilds} unfinished threes" if rank == "3" else ""
    return WILD if rank == WILD else rank if rules.has_own_bonus(rank, wilds) else "dirty" if wilds else "clean"
