"""A rule set: one option for each thing that houses do differently."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from math import gcd
from typing import TypeVar

from handfoot.engine.books import Books
from handfoot.engine.cards import (
    BLACK_THREES,
    DECK,
    JOKER,
    NATURAL_RANKS,
    RANK,
    RED_THREES,
    VALUED_RANKS,
    WILD_RANKS,
    Card,
    Cards,
    cards_of,
)
from handfoot.engine.contradictions import contradictions
from handfoot.engine.errors import ImpossibleError

FEWEST_SEATS, USUAL_SEATS, SIX_SEATS, MOST_SEATS = 2, 4, 6, 8
MOST_ROUNDS = 99
LONGEST_SERIES = 12  # of a list by round

_Entry = TypeVar("_Entry")
Size = int | tuple[int, ...]  # of a stack: one number, or a list by round


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A house's options. Where one is a list by round, its last entry holds for all later rounds."""

    table_sizes: tuple[int, ...]
    six_play_as: str
    may_play_alone: bool
    always_alone: bool
    decks: int
    jokers: int
    extra_decks: tuple[int, ...]
    large_table_decks: int
    hand_size: Size
    foot_size: Size
    knee_size: Size
    earned_by: str
    foot_ends_turn: bool
    dealing: str
    passing: str
    hand_choice: str
    exact_cut_bonus: int
    first_player: str
    first_card_up: bool
    first_card_refused: tuple[str, ...]

    draw: tuple[int, ...]
    never_discarded: tuple[str, ...]
    held_discards: tuple[str, ...]
    held_until: str
    pile_pickup: str
    pile_cards: int
    short_pile: str
    pile_needs: str
    three_blocks: str
    wild_blocks: bool
    book_blocks: bool
    buried_wild: str
    take_to_open: str

    opening_minimums: tuple[int, ...]
    opening_scores: tuple[int, ...]
    opening_must_exceed: bool
    opening_counts_books: bool
    each_player_opens: bool
    first_opening_bonus: int
    meld_size: int
    meld_naturals: int
    max_wilds: int | None
    wild_ratio: str
    wild_melds: bool
    book_size: int
    books_grow: bool
    wilds_on_book: str
    second_meld: str
    threes_meld: str
    red_threes_laid: bool
    black_threes_laid: bool

    clean_books_needed: tuple[int, ...]
    dirty_books_needed: tuple[int, ...]
    wild_books_needed: tuple[int, ...]
    bonus_books_needed: tuple[str, ...]
    any_books_needed: tuple[int, ...]
    permission_needed: bool
    foot_needed: str
    last_card: str
    never_last_discard: tuple[str, ...]
    last_turns: str
    reshuffles: int | None

    card_values: tuple[int, ...]
    table_cards: str
    three_value: int
    clean_book_bonus: int
    dirty_book_bonus: int
    bonus_books: tuple[int, ...]
    bonus_books_take_wilds: bool
    wild_book_bonus: int
    pure_wild_bonus: tuple[int, ...]
    wild_book_stands_in: bool
    open_wild_penalty: int
    red_three_bonus: int
    red_threes_need: str
    red_three_set: int
    red_three_set_bonus: int
    black_three_bonus: int
    open_black_three_penalty: int
    open_red_three_penalty: int
    red_three_penalty: int
    red_three_counts_twice: bool
    black_three_penalty: int
    meld_out_bonus: tuple[int, ...]
    discard_out_bonus: tuple[int, ...]
    score_lines: tuple[tuple[str, int], ...]  # a family's own name for something that scores, and its points
    leftovers_forgiven: bool
    counting: str

    rounds: int
    extra_round: bool
    target_score: int
    table_talk: str
    may_ask_to_go_out: bool

    def __post_init__(self) -> None:
        for contradiction in contradictions(self):
            raise contradiction

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Return the hash, worked out once: a rule set is the key of many caches."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @property
    def deck(self) -> Cards:
        return DECK[:-2] + (JOKER,) * self.jokers

    @property
    def usual_seats(self) -> int:
        """Return 4, or the nearest table size that the house has."""
        return min(self.table_sizes, key=lambda size: abs(size - USUAL_SEATS))

    @property
    def cut_bonus(self) -> int:
        """Return the bonus for a perfect cut, which is 0 where a dealer deals."""
        return self.exact_cut_bonus if self.dealing == "cut" else 0

    @property
    def deal_size(self) -> int:
        """Return how many cards each player gets in the first round."""
        return self.deal_size_in(1)

    def deal_size_in(self, round_number: int) -> int:
        return sum(self.stacks_in(round_number).values())

    @property
    def has_pile(self) -> bool:
        return self.pile_pickup != "never"

    @property
    def has_minimum(self) -> bool:
        """Return whether a team ever needs a minimum. A list by round may run on past the last round."""
        return any(self.opening_minimums if self.opening_scores else self.opening_minimums[: self.last_round])

    @property
    def has_partners(self) -> bool:
        """Return whether any of the house's tables plays in teams."""
        return any(teams[0] < seats for seats, teams in self.seatings.items())

    def must_ask(self, seats: int, teams: int) -> bool:
        """Return whether a player at such a table needs a partner's permission to go out."""
        return self.permission_needed and seats > teams

    @property
    def offers_extra_round(self) -> bool:
        """Return whether one more round may follow the last. A race has no last round."""
        return self.extra_round and not self.target_score

    @property
    def smallest_book(self) -> int:
        return self.book_size

    @property
    def smallest_meld(self) -> int:
        return self.meld_size

    @property
    def fewest_naturals(self) -> int:
        return self.meld_naturals

    def short_of_book(self, size: int) -> int:
        """Return how many more cards a meld of this size needs to be a book: 0 or less once it is one."""
        return self.book_size - size

    def short_of_meld(self, size: int) -> int:
        """Return how many more cards it takes to make a meld of these: 0 or less if there are enough."""
        return self.meld_size - size

    def short_of_naturals(self, naturals: int) -> int:
        """Return how many more natural cards a meld needs: 0 or less if there are enough."""
        return self.meld_naturals - naturals

    @property
    def allows_second_meld(self) -> bool:
        """Return whether a team with a book may start another meld of its rank."""
        return self.second_meld != "never"

    @cached_property
    def ways_out(self) -> tuple[str, ...]:
        """Return how the last card may be played."""
        return ("discard", "meld") if self.last_card == "either" else (self.last_card,)

    @property
    def stack_sizes(self) -> dict[str, int]:
        """Return the size of each stack in the first round."""
        return dict(self.stacks_in(1))

    def stacks_in(self, round_number: int) -> Mapping[str, int]:
        return _for_round(self._stacks, round_number)

    @cached_property
    def _stacks(self) -> tuple[Mapping[str, int], ...]:
        sizes = {"hand": self.hand_size, "knee": self.knee_size, "foot": self.foot_size}
        series = {name: size if isinstance(size, tuple) else (size,) for name, size in sizes.items()}
        rounds = range(1, max(map(len, series.values())) + 1)
        return tuple({name: _for_round(each, number) for name, each in series.items()} for number in rounds)

    @cached_property
    def has_knee(self) -> bool:
        return self.stacks_in(1)["knee"] > 0

    @cached_property
    def has_even_stacks(self) -> bool:
        """Return whether the hand and the foot are the same size in every round, so that either could be the hand."""
        return all(sizes["hand"] == sizes["foot"] for sizes in map(self.stacks_in, self.distinct_rounds))

    @property
    def seatings(self) -> dict[int, tuple[int, ...]]:
        """Return each number of players that the house seats, with its team counts."""
        return {seats: self.team_counts(seats) for seats in self.table_sizes}

    def is_end_reached(self, totals: Sequence[int], rounds_played: int) -> bool:
        """Return whether a game has reached its target, or else run its usual rounds."""
        return max(totals) >= self.target_score if self.target_score else rounds_played >= self.rounds

    @property
    def pile_needs_pair(self) -> bool:
        return self.pile_needs == "pair"

    @cached_property
    def freeze(self) -> str:
        """Return what a buried wild does to the pile, or "" if it changes nothing."""
        is_idle = self.buried_wild == "nothing" or (self.buried_wild == "needs-pair" and self.pile_needs_pair)
        return self.buried_wild if self.has_pile and not is_idle else ""

    @cached_property
    def never_last(self) -> frozenset[Card]:
        """Return the cards that cannot be the discard that a player goes out with."""
        return cards_of(self.never_last_discard) if "discard" in self.ways_out else frozenset()

    def decks_for(self, seats: int) -> int:
        five, six = self.extra_decks[-2:]
        if seats > SIX_SEATS:
            return self.large_table_decks or self.decks + six + (six - five) * (seats - SIX_SEATS)
        return self.decks + self.extra_decks[seats - FEWEST_SEATS]

    def all_cards(self, seats: int) -> Cards:
        return self.deck * self.decks_for(seats)

    def team_counts(self, seats: int) -> tuple[int, ...]:
        """Return how many teams a table may split into, the usual way first. A lone player is a team of one."""
        if seats not in self.table_sizes:
            raise ImpossibleError.of("no-such-table", seats=seats, sizes=self.table_sizes)
        if seats == FEWEST_SEATS or seats % 2 or self.always_alone:
            return (seats,)
        usual = seats // 2 if self.six_play_as == "three-pairs" else 2
        return (usual, seats) if self.may_play_alone else (usual,)

    @property
    def last_round(self) -> int:
        return MOST_ROUNDS if self.target_score else self.rounds + self.extra_round

    @property
    def distinct_rounds(self) -> range:
        """Return the rounds of a game, as far as any figure can change."""
        return range(1, min(self.last_round, LONGEST_SERIES) + 1)

    def draws(self, round_number: int) -> int:
        return _for_round(self.draw, round_number)

    @cached_property
    def least_openings(self) -> tuple[int, ...]:
        """Return the minimums, or the next totals that cards can make where a minimum must be beaten."""
        step = gcd(*self.card_values, self.three_value) or 1
        return tuple((n // step + 1) * step if n and self.opening_must_exceed else n for n in self.opening_minimums)

    @property
    def minimum_steps(self) -> tuple[int, ...]:
        """Return the totals at which the opening minimum rises. There are none where it goes by the round."""
        return self.opening_scores

    def opening_minimum(self, round_number: int, score: int) -> int:
        if self.opening_scores:
            return self.least_openings[sum(score >= step for step in self.opening_scores)]
        return _for_round(self.least_openings, round_number)

    def books_needed(self, round_number: int) -> Books:
        return _for_round(self._books_needed, round_number)

    @cached_property
    def _books_needed(self) -> tuple[Books, ...]:
        counts = (self.clean_books_needed, self.dirty_books_needed, self.wild_books_needed, self.any_books_needed)
        rounds = ([_for_round(series, n + 1) for series in counts] for n in range(max(map(len, counts))))
        return tuple(Books(clean, dirty, wild, self.bonus_books_needed, more) for clean, dirty, wild, more in rounds)

    def out_bonus(self, way: str, round_number: int) -> int:
        return _for_round(self.meld_out_bonus if way == "meld" else self.discard_out_bonus, round_number)

    @cached_property
    def bonus_of(self) -> dict[str, int]:
        """Return the ranks whose clean books have a bonus of their own."""
        return {rank: bonus for rank, bonus in zip(NATURAL_RANKS, self.bonus_books, strict=True) if bonus}

    def has_own_bonus(self, rank: str, wilds: int) -> bool:
        """Return whether a book of the rank, with so many wilds in it, scores that rank's own bonus."""
        return rank in self.bonus_of and (not wilds or self.bonus_books_take_wilds)

    @property
    def bonus_books_are_clean(self) -> bool:
        """Return whether a book with its own bonus is a clean book too, rather than a kind of its own."""
        return not self.bonus_books_take_wilds

    @cached_property
    def pure_bonus_of(self) -> dict[str, int]:
        """Return the wild ranks that have a bonus of their own, for a wild book of that rank alone."""
        bonuses = zip(WILD_RANKS, self.pure_wild_bonus, strict=True)
        return {rank: bonus for rank, bonus in bonuses if bonus and self.wild_melds}

    @cached_property
    def red_three_condition(self) -> str:
        """Return what a team needs if its laid red 3s are not to count against it, or "" if they never do."""
        can_turn = self.red_threes_laid and self.red_three_bonus and self.red_threes_need != "nothing"
        return self.red_threes_need if can_turn else ""

    @cached_property
    def book_bonus(self) -> dict[str, int]:
        """Return the bonus for a book, by its kind or by a rank that has its own."""
        usual = {"clean": self.clean_book_bonus, "dirty": self.dirty_book_bonus, "wild": self.wild_book_bonus}
        return usual | self.bonus_of

    @cached_property
    def unfinished_cost(self) -> dict[str, int]:
        """Return what an unfinished wild meld costs at the end, and what each 3 in an unfinished meld does."""
        return {
            "wild": self.open_wild_penalty,
            "red": self.open_red_three_penalty,
            "black": self.open_black_three_penalty,
        }

    @cached_property
    def laid_aside(self) -> frozenset[Card]:
        """Return the threes that go to the table by themselves, and are replaced."""
        red = RED_THREES if self.red_threes_laid else frozenset()
        return red | BLACK_THREES if self.black_threes_laid else red

    @cached_property
    def meldable_threes(self) -> frozenset[Card]:
        named = {"any": RED_THREES | BLACK_THREES, "none": frozenset()}.get(self.threes_meld, BLACK_THREES)
        return named - self.laid_aside

    @property
    def threes_wait_for_going_out(self) -> bool:
        return self.threes_meld == "black-to-go-out"

    @cached_property
    def value(self) -> dict[Card, int]:
        """Return what each card is worth in a meld."""
        by_rank = dict(zip(VALUED_RANKS, self.card_values, strict=True)) | {"3": self.three_value}
        return {card: by_rank[rank] for card, rank in RANK.items()}

    @cached_property
    def cost(self) -> dict[Card, int]:
        """Return what each card costs when it is left in a hand or foot."""
        red = self.red_three_penalty + (self.three_value if self.red_three_counts_twice else 0)
        return self.value | dict.fromkeys(RED_THREES, red) | dict.fromkeys(BLACK_THREES, self.black_three_penalty)

    @property
    def book_cards_count(self) -> bool:
        return self.table_cards not in ("unfinished", "none")

    @property
    def unfinished_cards_count(self) -> bool:
        return self.table_cards in ("all", "unfinished")

    @property
    def unfinished_cards_cost(self) -> bool:
        return self.table_cards == "books-less-unfinished"

    def worth(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value.__getitem__, cards))


def _for_round(series: tuple[_Entry, ...], round_number: int) -> _Entry:
    return series[round_number - 1] if round_number < len(series) else series[-1]
