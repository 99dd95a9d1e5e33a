"""The pad's two boxes for the cards themselves: the melds, and what is left."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from handfoot.engine.cards import RANK, WILDS, Cards, count_in
from handfoot.engine.errors import AmbiguousError, InputError, Refusal
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import Meld, make_meld, rank_of
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import tally_of
from handfoot.engine.state import Team
from handfoot.files.toml import quoted
from handfoot.notation import supply
from handfoot.notation.cards import Wanted, parse_cards
from handfoot.notation.melds import split_melds
from handfoot.pad.form import named_book_key
from handfoot.pad.limits import rank_key
from handfoot.records.position import color_matters
from handfoot.wording.words import kind_name, rank_plural


class TypedCards(NamedTuple):
    """What one box holds."""

    groups: tuple[Cards, ...] = ()  # each meld, or the one group of leftover cards
    error: str = ""
    doubt: str = ""  # about where one meld ends

    @property
    def cards(self) -> Cards:
        return tuple(card for group in self.groups for card in group)

    @property
    def melds(self) -> tuple[Meld, ...]:
        return tuple(Meld(rank_of(cards), cards, count_in(cards, WILDS)) for cards in self.groups)


@lru_cache(maxsize=128)
def read_cards(text: str, rules: Rules, *, are_melds: bool) -> TypedCards:
    try:
        lists, doubt = split_melds(text, rules) if are_melds else ([_cards_left(text)], "")
        for wanted in lists:
            if color_matters(wanted, rules, is_meld=are_melds, is_left=not are_melds):
                supply.require_colors(wanted)
    except InputError as error:
        return TypedCards(error=str(error))
    return TypedCards(tuple(supply.pick(lists, rules.all_cards(4))), doubt=doubt)


def _cards_left(text: str) -> list[Wanted]:
    if re.fullmatch(r"\s*([-−–]\s*\d+|\d{1,2}[05](?<!\b10))\s*", text):
        raise AmbiguousError(
            f"{quoted(text.strip())} could be points or cards. For points, tap Quick. "
            "For cards, name them, as in “four 5s” or “a 4 and a 5”."
        )
    return parse_cards(text)


def counts_in(typed: TypedCards, rules: Rules, *, are_melds: bool) -> Mapping[str, int]:
    """Return the cards as the counts that the page adds up, under the keys of its boxes."""
    tally = tally_of(Team(typed.melds if are_melds else ()), () if are_melds else typed.cards, None, rules)
    counts = Counter({key: int(count) for key, count in tally._asdict().items() if isinstance(count, int)})
    counts["wild_books"] -= len(tally.pure_wild_books)
    counts.update(map(named_book_key, tally.named_books + tally.pure_wild_books))
    counts.update(rank_key(RANK[card]) for card in typed.cards)
    return +counts


def faults_in(melds: tuple[Meld, ...], rules: Rules) -> Iterator[str]:
    """Yield what the house would not have allowed."""
    for meld in melds:
        try:
            make_meld(meld.cards, rules)
        except Refusal as refusal:
            yield refusal.cause if refusal.rule != "wild-limit" else _too_wild(meld)
    yield from (refusal.cause for refusal in surplus_melds(melds, rules))


def _too_wild(meld: Meld) -> str:
    return f"The {rank_plural(meld.rank)} have {meld.wilds} wilds, which is more than these rules allow."


def less_a_card(text: str, rules: Rules, *, are_melds: bool) -> str:
    """Return the text without its last card. A line that has no one reading loses its last word."""
    earlier, newline, line = text.rpartition("\n")
    typed = read_cards(line, rules, are_melds=are_melds)
    if typed.error or typed.doubt or not typed.cards:
        return re.sub(r"(?:[ ,]*[^\s,]+[ ,]*|\s+|,+)\Z", "", text, count=1)
    *others, last = typed.groups
    return earlier + newline + "\n".join(", ".join(map(_as_tapped, cards)) for cards in (*others, last[:-1]))


def _as_tapped(card: str) -> str:
    return kind_name(card) if RANK[card] in ("3", "JK") else RANK[card]
