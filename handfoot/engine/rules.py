"""A rule set: one option for each thing that houses do differently."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import gcd
from typing import Any, NamedTuple, TypeVar

from handfoot.engine.books import Books
from handfoot.engine.cards import BLACK_THREES, DECK, JOKER, RANK, RED_THREES, Card, Cards
from handfoot.engine.contradictions import contradictions
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.kinds import (
    COST,
    FLAG,
    NATURAL_RANKS,
    POINTS,
    VALUED_RANKS,
    ByRank,
    Kind,
    Series,
    SomeOf,
    Whole,
    one_of,
)
from handfoot.engine.words import listed

FEWEST_SEATS, USUAL_SEATS, SIX_SEATS, MOST_SEATS = 2, 4, 6, 8
MOST_ROUNDS = 99

_Entry = TypeVar("_Entry")


class Option(NamedTuple):
    kind: Kind
    meaning: str


def _option(kind: Kind, meaning: str) -> Any:
    return field(metadata={"option": Option(kind, meaning)})


def _by_round(most: int) -> Series:
    return Series(Whole(0, most), 1, 12)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Where an option is a list by round, its last entry holds for all later rounds."""

    table_sizes: tuple[int, ...] = _option(SomeOf(tuple(range(FEWEST_SEATS, MOST_SEATS + 1)), 1), "How many may play")
    six_play_as: str = _option(one_of("two-teams", "three-pairs"), "The teams at a table of six, and likewise eight")
    may_play_alone: bool = _option(FLAG, "Whether four or six may also play without partners")
    always_alone: bool = _option(FLAG, "Whether there are never partners")
    decks: int = _option(Whole(1, 12), "Decks for four players")
    jokers: int = _option(Whole(0, 4), "Jokers in each deck")
    extra_decks: tuple[int, ...] = _option(
        Series(Whole(-4, 4), 5, 5), "Decks added for 2 to 6 players; beyond, the last step repeats"
    )
    hand_size: int = _option(Whole(3, 25), "Cards dealt to each hand")
    foot_size: int = _option(Whole(3, 25), "Cards dealt to each foot")
    knee_size: int = _option(Whole(0, 25), "Cards in a third stack, played between the hand and the foot")
    earned_by: str = _option(
        one_of("nothing", "own-book", "team-book"), "What earns the knee, or else the foot, which then joins the hand"
    )
    dealing: str = _option(one_of("cut", "dealer"), "Whether players cut their own cards or a dealer deals")
    passing: str = _option(one_of("both-ways", "foot-left"), "How cut stacks are passed on")
    hand_choice: str = _option(one_of("blind", "bottom-card", "top-card"), "How one cut stack becomes the hand")
    exact_cut_bonus: int = _option(POINTS, "Bonus for cutting exactly a hand and a foot")
    first_player: str = _option(one_of("high-card", "first-cut"), "Who starts a round")
    first_card_up: bool = _option(FLAG, "Whether a card is turned up to start the pile")
    first_card_refused: tuple[str, ...] = _option(
        SomeOf(("wild", "red-three", "black-three", *NATURAL_RANKS[1:])), "Cards that are buried if turned up first"
    )

    draw: tuple[int, ...] = _option(Series(Whole(1, 6), 1, 12), "Cards drawn from the stock in a turn, by round")
    pile_pickup: str = _option(one_of("never", "some", "all"), "How much of the pile may be taken")
    pile_cards: int = _option(Whole(1, 15), 'Cards taken, the top one included, when pile_pickup is "some"')
    short_pile: str = _option(one_of("take", "top-up", "refuse"), "What happens when the pile has fewer than that")
    pile_needs: str = _option(
        one_of("pair", "pair-or-meld", "any-meld", "nothing"), "What the top card must be melded with, at once"
    )
    three_blocks: str = _option(one_of("any", "black", "red", "none"), "Which threes block the pile when on top")
    wild_blocks: bool = _option(FLAG, "Whether a wild on top blocks the pile")
    take_to_open: str = _option(
        one_of("top-counts", "top-does-not-count", "no"), "Taking the pile before the team has opened"
    )

    opening_minimums: tuple[int, ...] = _option(_by_round(1000), "Points needed to open, by round")
    opening_scores: tuple[int, ...] = _option(
        Series(Whole(1, 100_000), 0, 11), "If given, the minimum steps up at these totals instead of by round"
    )
    opening_must_exceed: bool = _option(FLAG, "Whether an opening must be worth more than the minimum")
    opening_counts_books: bool = _option(FLAG, "Whether book bonuses count towards the minimum")
    meld_size: int = _option(Whole(2, 5), "Fewest cards in a meld")
    meld_naturals: int = _option(Whole(1, 4), "Fewest natural cards in a meld, a wild meld aside")
    max_wilds: int | None = _option(Whole(0, 8, may_be_unlimited=True), "Most wilds in a meld, a wild meld aside")
    wild_ratio: str = _option(one_of("any", "equal", "fewer", "half"), "The most wilds for the naturals in a meld")
    wild_melds: bool = _option(FLAG, "Whether wilds may be melded by themselves")
    book_size: int = _option(Whole(4, 10), "Cards that make a meld a book")
    books_grow: bool = _option(FLAG, "Whether cards may be added to a book")
    wilds_on_book: str = _option(one_of("any", "dirty", "none"), "Which books may take another wild")
    second_meld: str = _option(one_of("after-book", "never"), "When a team may start another meld of a rank")
    threes_meld: str = _option(one_of("any", "black", "black-to-go-out", "none"), "Which threes may be melded")
    red_threes_laid: bool = _option(FLAG, "Whether red threes are laid on the table and replaced")
    black_threes_laid: bool = _option(FLAG, "The same for black threes")

    clean_books_needed: tuple[int, ...] = _option(_by_round(8), "Clean books needed to go out, by round")
    dirty_books_needed: tuple[int, ...] = _option(_by_round(8), "Dirty books needed to go out, by round")
    wild_books_needed: tuple[int, ...] = _option(_by_round(3), "Wild books needed to go out, by round")
    bonus_books_needed: tuple[str, ...] = _option(SomeOf(NATURAL_RANKS), "Ranks whose bonus book is also needed")
    permission_needed: bool = _option(FLAG, "Whether a partner must be asked, and agree, before a player goes out")
    foot_needed: str = _option(
        one_of("nobody", "partners-picked-up", "partners", "team"),
        "Who must have played from the foot before anyone goes out",
    )
    last_card: str = _option(one_of("either", "discard", "meld"), "How the last card may be played")
    last_turns: str = _option(
        one_of("none", "after-discard", "after-meld"), "When the others get a last turn after a going out"
    )
    reshuffles: int | None = _option(Whole(0, 9, may_be_unlimited=True), "Times a round the pile may refill the stock")

    card_values: tuple[int, ...] = _option(ByRank(Whole(0, 500), VALUED_RANKS), "What each rank is worth, threes aside")
    three_value: int = _option(Whole(0, 500), "What a melded three is worth")
    clean_book_bonus: int = _option(POINTS, "Bonus for each clean book")
    dirty_book_bonus: int = _option(POINTS, "Bonus for each dirty book")
    bonus_books: tuple[int, ...] = _option(
        ByRank(POINTS, NATURAL_RANKS, is_sparse=True), "Bonus for a clean book of a rank, in place of the usual one"
    )
    wild_book_bonus: int = _option(POINTS, "Bonus for each wild book")
    wild_book_stands_in: bool = _option(FLAG, "Whether a wild book counts as the clean book of a team that has none")
    open_wild_penalty: int = _option(COST, "Cost of a wild meld that is not yet a book")
    red_three_bonus: int = _option(POINTS, "Bonus for each red three laid on the table")
    red_three_set: int = _option(Whole(2, 24), "How many red threes laid earn a further bonus")
    red_three_set_bonus: int = _option(POINTS, "That further bonus")
    black_three_bonus: int = _option(POINTS, "Bonus for each black three laid on the table")
    open_black_three_penalty: int = _option(COST, "Cost of each black three in a meld that is not yet a book")
    open_red_three_penalty: int = _option(COST, "Cost of each red three in a meld that is not yet a book")
    red_three_penalty: int = _option(COST, "Cost of each red three left in a hand or foot")
    red_three_counts_twice: bool = _option(FLAG, "Whether a red three left over also costs its value as a card")
    black_three_penalty: int = _option(COST, "Cost of each black three left in a hand or foot")
    meld_out_bonus: tuple[int, ...] = _option(_by_round(10_000), "Bonus for melding the last card, by round")
    discard_out_bonus: tuple[int, ...] = _option(_by_round(10_000), "Bonus for discarding the last card, by round")
    leftovers_forgiven: bool = _option(FLAG, "Whether the team that goes out ignores the cards that it still holds")
    counting: str = _option(one_of("base-first", "cards-first"), "The order in which a round is added up")

    rounds: int = _option(Whole(1, 12), "Rounds in a game, unless there is a target score")
    extra_round: bool = _option(FLAG, "Whether one more round may be played")
    target_score: int = _option(Whole(0, 100_000), "If above 0, the game is a race to this total")
    table_talk: str = _option(one_of("none", "wilds"), "What partners may say about their cards (not enforced)")
    may_ask_to_go_out: bool = _option(FLAG, "Whether a player may ask a partner before going out (not enforced)")

    def __post_init__(self) -> None:
        for contradiction in contradictions(self):
            raise ImpossibleError(contradiction)

    @property
    def deck(self) -> Cards:
        return DECK[:-2] + (JOKER,) * self.jokers

    @property
    def usual_seats(self) -> int:
        """Four, or the nearest table that the house has."""
        return min(self.table_sizes, key=lambda size: abs(size - USUAL_SEATS))

    @property
    def cut_bonus(self) -> int:
        """Where a dealer deals, nobody cuts."""
        return self.exact_cut_bonus if self.dealing == "cut" else 0

    @property
    def deal_size(self) -> int:
        return self.hand_size + self.knee_size + self.foot_size

    @property
    def pile_needs_pair(self) -> bool:
        return self.pile_needs == "pair"

    def decks_for(self, seats: int) -> int:
        five, six = self.extra_decks[-2:]
        if seats > SIX_SEATS:
            return self.decks + six + (six - five) * (seats - SIX_SEATS)
        return self.decks + self.extra_decks[seats - FEWEST_SEATS]

    def all_cards(self, seats: int) -> Cards:
        return self.deck * self.decks_for(seats)

    def team_counts(self, seats: int) -> tuple[int, ...]:
        """Into how many teams a table may split, the usual way first. A lone player is a team of one."""
        if seats not in self.table_sizes:
            raise ImpossibleError(
                f"These rules are for {listed(map(str, self.table_sizes), 'or')} players, not {seats}."
            )
        if seats == FEWEST_SEATS or seats % 2 or self.always_alone:
            return (seats,)
        usual = seats // 2 if self.six_play_as == "three-pairs" else 2
        return (usual, seats) if self.may_play_alone else (usual,)

    @property
    def last_round(self) -> int:
        return MOST_ROUNDS if self.target_score else self.rounds + self.extra_round

    def draws(self, round_number: int) -> int:
        return _for_round(self.draw, round_number)

    @cached_property
    def least_openings(self) -> tuple[int, ...]:
        """The minimums, or the next totals that cards can make where a minimum must be beaten."""
        step = gcd(*self.card_values, self.three_value) or 1
        return tuple((n // step + 1) * step if n and self.opening_must_exceed else n for n in self.opening_minimums)

    def opening_minimum(self, round_number: int, score: int) -> int:
        if self.opening_scores:
            return self.least_openings[sum(score >= step for step in self.opening_scores)]
        return _for_round(self.least_openings, round_number)

    def books_needed(self, round_number: int) -> Books:
        return _for_round(self._books_needed, round_number)

    @cached_property
    def _books_needed(self) -> tuple[Books, ...]:
        counts = (self.clean_books_needed, self.dirty_books_needed, self.wild_books_needed)
        rounds = ([_for_round(series, n + 1) for series in counts] for n in range(max(map(len, counts))))
        return tuple(Books(clean, dirty, wild, self.bonus_books_needed) for clean, dirty, wild in rounds)

    def out_bonus(self, way: str, round_number: int) -> int:
        return _for_round(self.meld_out_bonus if way == "meld" else self.discard_out_bonus, round_number)

    @cached_property
    def bonus_of(self) -> dict[str, int]:
        """The ranks whose clean books have a bonus of their own."""
        return {rank: bonus for rank, bonus in zip(NATURAL_RANKS, self.bonus_books, strict=True) if bonus}

    @cached_property
    def laid_aside(self) -> frozenset[Card]:
        """The threes that go to the table by themselves, and are replaced."""
        return frozenset([*RED_THREES] * self.red_threes_laid + [*BLACK_THREES] * self.black_threes_laid)

    @cached_property
    def meldable_threes(self) -> frozenset[Card]:
        named = {"any": RED_THREES | BLACK_THREES, "none": frozenset()}.get(self.threes_meld, BLACK_THREES)
        return named - self.laid_aside

    @cached_property
    def value(self) -> dict[Card, int]:
        """What each card is worth in a meld."""
        by_rank = dict(zip(VALUED_RANKS, self.card_values, strict=True)) | {"3": self.three_value}
        return {card: by_rank[rank] for card, rank in RANK.items()}

    @cached_property
    def cost(self) -> dict[Card, int]:
        """What each card costs when it is left in a hand or foot."""
        red = self.red_three_penalty + self.three_value * self.red_three_counts_twice
        return self.value | dict.fromkeys(RED_THREES, red) | dict.fromkeys(BLACK_THREES, self.black_three_penalty)

    def worth(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value.__getitem__, cards))


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}


def _for_round(series: tuple[_Entry, ...], round_number: int) -> _Entry:
    return series[round_number - 1] if round_number < len(series) else series[-1]
