"""What cannot be true of a round, as data. The pad warns of it and scores all the same: the table is the authority."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from handfoot.engine.cards import BLACK_THREES, RANK, RED_THREES, count_in
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.rules import FEWEST_SEATS, MOST_SEATS, Rules
from handfoot.pad.form import bands, boxes_of
from handfoot.pad.lines import book_keys
from handfoot.wording.words import listed, rank_plural


class Supply(TypedDict):
    """All the sides' counts under these keys cannot come to more than the decks hold."""

    label: str
    keys: list[str]
    inADeck: float


class Ceiling(TypedDict):
    """One side's count cannot be more than `most`."""

    key: str
    most: int
    say: str


class Limits(TypedDict):
    decks: dict[str, int]  # by the number of players
    supplies: list[Supply]
    ceilings: list[Ceiling]
    books: list[str]  # their keys
    cardsInABook: int  # that are counted with the card points
    leastInABook: int  # card points
    pointsInADeck: int
    say: str  # to a side that has books and no card points


def rank_key(rank: str) -> str:
    """Return the key under which typed cards of a rank are counted."""
    return f"cards_{rank}"


def limits_of(rules: Rules) -> Limits:
    is_one_wild_meld = any(surplus_melds([Meld(WILD, (), 0)] * 2, rules))
    one_wild_meld = Ceiling(key="open_wild_melds", most=1, say="A team can have only one unfinished wild meld.")
    in_a_book = rules.smallest_book if rules.book_cards_count else 0
    return {
        "decks": {str(seats): rules.decks_for(seats) for seats in range(FEWEST_SEATS, MOST_SEATS + 1)},
        "supplies": list(_supplies(rules)),
        "ceilings": [one_wild_meld] if is_one_wild_meld else [],
        "books": book_keys(rules),
        "cardsInABook": in_a_book,
        "leastInABook": in_a_book * min(band.value for band in bands("melded_points", rules)),
        "pointsInADeck": sum(max(rules.value[card], 0) for card in rules.deck),
        "say": "You haven’t entered the card points. The cards in books score too.",
    }


def _supplies(rules: Rules) -> Iterator[Supply]:
    for color, threes in (("red", RED_THREES), ("black", BLACK_THREES)):
        keys = [f"{color}_threes_{place}" for place in ("laid", "in_open_melds", "left")]
        yield {"label": f"{color} 3s", "keys": keys, "inADeck": count_in(rules.deck, threes)}
    in_a_deck = Counter(RANK[card] for card in rules.deck)
    for band in bands("melded_points", rules):
        ranks = list(dict.fromkeys(RANK[card] for card in band.cards))
        keys = [box["key"] for box in boxes_of(rules) if "addsTo" in box and box["addsTo"][1] == band.value]
        for rank in ranks if ranks[1:] else ():
            yield {"label": rank_plural(rank), "keys": [rank_key(rank)], "inADeck": in_a_deck[rank]}
        label = listed(map(rank_plural, ranks))
        yield {"label": label, "keys": [*keys, *map(rank_key, ranks)], "inADeck": len(band.cards)}
    yield {"label": "books", "keys": book_keys(rules), "inADeck": len(rules.deck) / rules.smallest_book}
    yield {"label": "points against", "keys": ["left_points"], "inADeck": sum(rules.cost[card] for card in rules.deck)}
