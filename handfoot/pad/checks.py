"""Entries that cannot be true. They warn and never stop the scoring: the table is the authority."""

from collections import Counter
from collections.abc import Iterator, Sequence

from handfoot.engine.cards import BLACK_THREES, RANK, RED_THREES, count_in
from handfoot.engine.going_out import books_missing
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.rules import Rules
from handfoot.pad.entry import Entry, cards_in
from handfoot.pad.form import bands
from handfoot.wording.words import books_phrase, counted, listed, rank_plural


def round_warnings(
    entries: Sequence[Entry], names: Sequence[str], number: int, players: int, rules: Rules
) -> Iterator[str]:
    gone_out = [name for name, entry in zip(names, entries, strict=True) if entry.tally.out]
    if len(gone_out) > 1:
        yield f"{listed(gone_out)} are {'both' if len(gone_out) == 2 else 'all'} marked as going out. Only one can."
    if sum(entry.counts.get("opened_first", 0) for entry in entries) > 1:
        yield "Opening first is counted more than once. Only one team can open first, and it scores once."
    each = -(-players // len(entries))
    for name, entry in zip(names, entries, strict=True):
        yield from (f"{name}: {warning}" for warning in (*entry.warnings, *_team_warnings(entry, number, each, rules)))
    yield from _beyond_the_decks(entries, rules.decks_for(players), rules)


def _team_warnings(entry: Entry, number: int, players: int, rules: Rules) -> Iterator[str]:
    tally = entry.tally
    if tally.out and any(missing := books_missing(tally.books, number, rules)):
        yield f"Going out takes {books_phrase(missing, 'more ')}."
    if tally.out and players == 1 and (tally.left_points or tally.red_threes_left or tally.black_threes_left):
        yield "A player who went out can’t have cards left."
    if tally.exact_cuts > players:
        yield f"{counted(players, 'player')} can’t make {tally.exact_cuts} perfect cuts."
    if any(surplus_melds([Meld(WILD, (), 0)] * tally.open_wild_melds, rules)):
        yield "A team can have only one unfinished wild meld."


def _beyond_the_decks(entries: Sequence[Entry], decks: int, rules: Rules) -> Iterator[str]:
    named = Counter(RANK[card] for entry in entries for card in cards_in(entry))
    in_a_deck = Counter(RANK[card] for card in rules.deck)
    tallies = [entry.tally for entry in entries]
    used = {rank_plural(rank): (count, in_a_deck[rank]) for rank, count in named.items()}
    used["red 3s"] = sum(tally.red_threes for tally in tallies), count_in(rules.deck, RED_THREES)
    used["black 3s"] = sum(tally.black_threes for tally in tallies), count_in(rules.deck, BLACK_THREES)
    left_keys = {band.value: band.key for band in bands("left_points", rules)}
    for band in bands("melded_points", rules):
        by_count = sum(
            entry.counts.get(key, 0) for entry in entries for key in (band.key, left_keys.get(band.value, ""))
        )
        if by_count:
            ranks = dict.fromkeys(RANK[card] for card in band.cards)
            used[listed(map(rank_plural, ranks))] = by_count + sum(named[rank] for rank in ranks), len(band.cards)
    for name, (count, each) in used.items():
        if count > each * decks:
            yield f"There are {count} {name} here, and {counted(decks, 'deck')} hold only {each * decks}."
