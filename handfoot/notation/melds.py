"""Reading several melds from one text: where each ends, and which of them a wild belongs to."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILD_RANKS, WILDS, count_in
from handfoot.engine.errors import UnreadableError
from handfoot.engine.melds import Meld, rank_of
from handfoot.engine.rules import Rules
from handfoot.notation.cards import Wanted, check_length, parse_entries, wanted_in
from handfoot.notation.readings import Entries, Reading, best_readings, bonus_name, by_likelihood, by_plainness
from handfoot.notation.tokens import Gap
from handfoot.wording.words import RANK_NAMES, listed, spelled

MOST_CARDS_MELDED = 400
_MOST_MELDS_OFFERED = 4


class Melds(NamedTuple):
    cards: list[list[Wanted]]
    doubt: str  # offers both, if a second reading is as likely and scores differently


def split_melds(text: str, rules: Rules) -> Melds:
    """Return the cards of each meld, in the plainest reading.

    A line always ends a meld. So do semicolons, other marks, commas and "and", in that order, where the melds then
    stand by themselves. Otherwise a wild goes with the cards before it.
    """
    check_length(text)
    lines = [parse_entries(line, is_meld=True) for line in text.splitlines()]
    if sum(entry.times for line in lines for entry in line) > MOST_CARDS_MELDED:
        raise UnreadableError(f"That’s more than {MOST_CARDS_MELDED} cards, which is the limit.")
    doubts: list[str] = []
    cards = [meld for line in lines if line for meld in _gathered(_split(line, rules, doubts), rules)]
    return Melds(cards, next(filter(None, doubts), ""))


def _split(entries: Entries, rules: Rules, doubts: list[str]) -> list[Entries]:
    plainest = best_readings(entries, rules, by_plainness)[0]
    for gap in (Gap.SEMICOLON, Gap.MARK, Gap.COMMA, Gap.AND, Gap.HYPHEN):
        cuts = [n for n, entry in enumerate(entries) if n and entry.gap == gap]
        pieces = [entries[start:end] for start, end in pairwise((0, *cuts, len(entries)))]
        parts_a_wild = any(entries[cut].card.rank in WILD_RANKS for cut in cuts)
        if not cuts or (gap < Gap.COMMA and parts_a_wild):
            continue
        if sum(best_readings(piece, rules, by_plainness)[0].faults for piece in pieces) <= plainest.faults:
            melds = [meld for piece in pieces for meld in _split(piece, rules, doubts)]
            exact_books = sum(rules.short_of_book(len(wanted_in(meld))) == 0 for meld in melds)
            # Commas also make a plain list: "5 kings, 2 jokers and 7 queens".
            if gap == Gap.COMMA and parts_a_wild and exact_books <= plainest.exact_books:
                doubts.append(_doubt_between(_melds(plainest, entries), melds, rules))
                return _melds(plainest, entries) if doubts[-1] else melds
            return melds
    likeliest, *others = best_readings(entries, rules, by_likelihood)
    as_likely = [
        other
        for other in others
        if (other.faults, other.exact_books) == (likeliest.faults, likeliest.exact_books)
        and other.guesses <= likeliest.guesses + 1
    ]
    rivals = (_melds(rival, entries) for rival in (likeliest, *as_likely))
    doubts += [_doubt_between(_melds(plainest, entries), rival, rules) for rival in rivals]
    return _melds(plainest, entries)


def _melds(reading: Reading, entries: Entries) -> list[Entries]:
    return [entries[part.start : part.end] for part in reading.parts]


def _as_meld(wanted: Sequence[Wanted]) -> Meld:
    cards = tuple(each.candidates[0] for each in wanted)
    return Meld(rank_of(cards), cards, count_in(cards, WILDS))


def _gathered(melds: Sequence[Entries], rules: Rules) -> list[list[Wanted]]:
    """Put together the cards of a rank that a line names in two places, as a team has one unfinished meld of it."""
    gathered: list[tuple[str, list[Wanted]]] = []
    for cards in map(wanted_in, melds):
        rank = _as_meld(cards).rank
        kin = [other for other_rank, other in gathered if other_rank == rank]
        unfinished = [other for other in kin if rules.short_of_book(len(other)) > 0]
        if unfinished and (rules.short_of_book(len(cards)) > 0 or rules.short_of_meld(len(unfinished[0])) > 0):
            unfinished[0] += cards
        elif kin and rules.short_of_meld(len(cards)) > 0:
            kin[-1] += cards
        else:
            gathered.append((rank, cards))
    return [cards for _, cards in gathered]


def _doubt_between(one: Sequence[Entries], other: Sequence[Entries], rules: Rules) -> str:
    """Return a message that offers both readings, or nothing if they score the same."""
    first, second = ([_as_meld(cards) for cards in _gathered(melds, rules)] for melds in (one, other))
    if _bonuses(first, rules) == _bonuses(second, rules):
        return ""
    return (
        f"This could be “{_difference(first, second)}” or “{_difference(second, first)}”, and they score "
        "differently. Put each meld on its own line."
    )


def _difference(melds: Sequence[Meld], others: Sequence[Meld]) -> str:
    differing = Counter(map(_written, melds)) - Counter(map(_written, others))
    return "; ".join(islice(differing.elements(), _MOST_MELDS_OFFERED))


def _bonuses(melds: Sequence[Meld], rules: Rules) -> list[str]:
    return sorted(filter(None, (bonus_name(meld.rank, len(meld.cards), meld.wilds, rules) for meld in melds)))


def _written(meld: Meld) -> str:
    """Return a meld in words, such as "five kings with two jokers"."""
    in_order = sorted((RANK[card] for card in meld.cards), key=lambda rank: (rank in WILD_RANKS, rank))
    names = [(RANK_NAMES[rank], len(list(cards))) for rank, cards in groupby(in_order)]
    first, *wilds = (spelled(count, name) for name, count in names)
    return f"{first} with {listed(wilds)}" if wilds else first
