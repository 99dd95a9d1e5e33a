"""Reading several melds from one text: where each ends, and which of them a wild belongs to."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILD_RANKS, WILDS, count_in
from handfoot.engine.errors import Refusal, UnreadableError
from handfoot.engine.melds import WILD, Meld, make_meld, rank_of
from handfoot.engine.rules import Rules
from handfoot.engine.words import RANK_NAMES, counted, listed, with_article
from handfoot.notation.cards import Entry, Wanted, cards_in, check_length, parse_entries
from handfoot.notation.tokens import Gap

Entries = Sequence[Entry]

MOST_CARDS_MELDED = 400
# Eight decks hold no more of a rank.
_MOST_ENTRIES_A_MELD = 32
_READINGS_KEPT = 3
_MOST_MELDS_OFFERED = 4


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


class _Reading(NamedTuple):
    parts: tuple[_Part, ...] = ()
    faults: int = 0  # melds that the house does not allow
    exact_books: int = 0
    guesses: int = 0  # melds that start where nothing suggests it
    bonuses: tuple[str, ...] = ()  # what scores besides the cards themselves


class Melds(NamedTuple):
    cards: list[list[Wanted]]
    doubt: str  # offers both, if a second reading is as likely and scores differently


def split_melds(text: str, rules: Rules) -> Melds:
    """The cards of each meld, in the plainest reading.

    A line always ends a meld. So do semicolons, other marks, commas and "and", in that order, where the melds then
    stand by themselves. Otherwise a wild goes with the cards before it.
    """
    check_length(text)
    lines = [parse_entries(line, is_meld=True) for line in text.splitlines()]
    if sum(entry.times for line in lines for entry in line) > MOST_CARDS_MELDED:
        raise UnreadableError(f"That is more than {MOST_CARDS_MELDED} cards, which is the limit.")
    doubts: list[str] = []
    cards = [meld for line in lines if line for meld in _gathered(_split(line, rules, doubts), rules)]
    return Melds(cards, next(filter(None, doubts), ""))


def _split(entries: Entries, rules: Rules, doubts: list[str]) -> list[Entries]:
    plainest = _readings(entries, rules, _by_plainness)[0]
    for gap in (Gap.SEMICOLON, Gap.MARK, Gap.COMMA, Gap.AND, Gap.HYPHEN):
        cuts = [n for n, entry in enumerate(entries) if n and entry.gap == gap]
        pieces = [entries[start:end] for start, end in pairwise((0, *cuts, len(entries)))]
        parts_a_wild = any(entries[cut].card.rank in WILD_RANKS for cut in cuts)
        if not cuts or (gap < Gap.COMMA and parts_a_wild):
            continue
        if sum(_readings(piece, rules, _by_plainness)[0].faults for piece in pieces) <= plainest.faults:
            melds = [meld for piece in pieces for meld in _split(piece, rules, doubts)]
            exact_books = sum(len(cards_in(meld)) == rules.book_size for meld in melds)
            # Commas also make a plain list: "5 kings, 2 jokers and 7 queens".
            if gap == Gap.COMMA and parts_a_wild and exact_books <= plainest.exact_books:
                doubts.append(_doubt_between(_melds(plainest, entries), melds, rules))
                return _melds(plainest, entries) if doubts[-1] else melds
            return melds
    likeliest, *others = _readings(entries, rules, _by_likelihood)
    as_likely = [
        other
        for other in others
        if (other.faults, other.exact_books) == (likeliest.faults, likeliest.exact_books)
        and other.guesses <= likeliest.guesses + 1
    ]
    rivals = (_melds(rival, entries) for rival in (likeliest, *as_likely))
    doubts += [_doubt_between(_melds(plainest, entries), rival, rules) for rival in rivals]
    return _melds(plainest, entries)


def _by_likelihood(reading: _Reading) -> tuple[int, ...]:
    return reading.faults, -reading.exact_books, reading.guesses, len(reading.parts)


def _by_plainness(reading: _Reading) -> tuple[int, ...]:
    return reading.faults, reading.guesses, -reading.exact_books, len(reading.parts)


def _melds(reading: _Reading, entries: Entries) -> list[Entries]:
    return [entries[part.start : part.end] for part in reading.parts]


def _readings(entries: Entries, rules: Rules, order: Callable[[_Reading], tuple[int, ...]]) -> list[_Reading]:
    """The best few ways to cut the entries into melds, each with a different score."""
    upto: list[list[_Reading]] = [[_Reading()]]
    for end in range(1, len(entries) + 1):
        longer = (
            _followed_by(reading, part, entries, rules)
            for part in _parts_ending_at(end, entries, rules)
            for reading in upto[part.start]
        )
        best: dict[tuple[str, ...], _Reading] = {}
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
            start, end, rank, size, wilds, _faults(rank, size, wilds, rules), _bonus(rank, size, wilds, rules), gaps
        )
        gaps |= {gap}


def _followed_by(reading: _Reading, part: _Part, entries: Entries, rules: Rules) -> _Reading:
    is_book, faults, guesses = part.size >= rules.book_size, part.faults, 0
    if reading.parts:
        last, first = reading.parts[-1], entries[part.start]
        was_book, starts_wild = last.size >= rules.book_size, first.card.rank in WILD_RANKS
        guesses = (starts_wild and not (part.rank == WILD and is_book)) + 2 * (first.gap == Gap.NONE)
        # These are never meant as two melds: "5 kings with 2 jokers", "5 kings and 3 deuces", "4 kings and 3 kings".
        has_wild_beside = starts_wild or entries[part.start - 1].card.rank in WILD_RANKS
        faults += first.gap == Gap.WITH and has_wild_beside
        faults += part.rank == WILD and not is_book and first.gap <= Gap.AND
        if last.rank == part.rank:
            is_one_run = last.gaps | part.gaps <= {first.gap}  # single cards all set apart alike: "K, K, K, K"
            may_be_one = is_one_run and not _faults(part.rank, last.size + part.size, last.wilds + part.wilds, rules)
            faults += not (was_book and is_book if may_be_one else was_book or is_book)
            guesses += is_one_run
    return _Reading(
        (*reading.parts, part),
        reading.faults + faults,
        reading.exact_books + (part.size == rules.book_size),
        reading.guesses + guesses,
        tuple(sorted((*reading.bonuses, part.bonus))) if part.bonus else reading.bonuses,
    )


def _faults(rank: str, size: int, wilds: int, rules: Rules) -> int:
    try:
        make_meld((f"{rank}S",) * (size - wilds) + ("2S",) * wilds, rules)
    except Refusal:
        # Stray wilds are likelier to be too many for their meld than to be a meld of their own.
        return 2 if rank == WILD and size < rules.book_size else 1
    return 0


def _bonus(rank: str, size: int, wilds: int, rules: Rules) -> str:
    """A name for what such a meld scores besides its cards. Most unfinished melds have none."""
    if size < rules.book_size:
        return "unfinished wild" if rank == WILD else f"{size - wilds} unfinished threes" if rank == "3" else ""
    return WILD if rank == WILD else "dirty" if wilds else rank if rank in rules.bonus_of else "clean"


def _as_meld(wanted: Sequence[Wanted]) -> Meld:
    cards = tuple(each.candidates[0] for each in wanted)
    return Meld(rank_of(cards), cards, count_in(cards, WILDS))


def _gathered(melds: Sequence[Entries], rules: Rules) -> list[list[Wanted]]:
    """A team has one unfinished meld of a rank, so cards that a line names in two places are put together."""
    gathered: list[tuple[str, list[Wanted]]] = []
    for cards in map(cards_in, melds):
        rank = _as_meld(cards).rank
        kin = [other for other_rank, other in gathered if other_rank == rank]
        unfinished = [other for other in kin if len(other) < rules.book_size]
        if unfinished and (len(cards) < rules.book_size or len(unfinished[0]) < rules.meld_size):
            unfinished[0] += cards
        elif kin and len(cards) < rules.meld_size:
            kin[-1] += cards
        else:
            gathered.append((rank, cards))
    return [cards for _, cards in gathered]


def _doubt_between(one: Sequence[Entries], other: Sequence[Entries], rules: Rules) -> str:
    """A message that offers both readings, or nothing if they score the same."""
    first, second = ([_as_meld(cards) for cards in _gathered(melds, rules)] for melds in (one, other))
    if _bonuses(first, rules) == _bonuses(second, rules):
        return ""
    return (
        f"This could be “{_difference(first, second)}” or “{_difference(second, first)}”, and they score "
        "differently. Put each meld on a line of its own."
    )


def _difference(melds: Sequence[Meld], others: Sequence[Meld]) -> str:
    differing = Counter(map(_written, melds)) - Counter(map(_written, others))
    return "; ".join(islice(differing.elements(), _MOST_MELDS_OFFERED))


def _bonuses(melds: Sequence[Meld], rules: Rules) -> list[str]:
    return sorted(filter(None, (_bonus(meld.rank, len(meld.cards), meld.wilds, rules) for meld in melds)))


def _written(meld: Meld) -> str:
    """For example "5 kings with 2 jokers"."""
    in_order = sorted((RANK[card] for card in meld.cards), key=lambda rank: (rank in WILD_RANKS, rank))
    names = [("deuce" if rank == "2" else RANK_NAMES[rank], len(list(cards))) for rank, cards in groupby(in_order)]
    first, *wilds = (with_article(name) if count == 1 else counted(count, name) for name, count in names)
    return f"{first} with {listed(wilds)}" if wilds else first
