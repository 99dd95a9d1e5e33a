"""Setting out a position under a house, playing a move on it, and seeing what the engine makes of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import count
from typing import Any, TypeVar

from handfoot.engine.books import Books
from handfoot.engine.cards import DECK, NATURAL_RANKS, RANK, Card, Cards
from handfoot.engine.deal import deal
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.game import team_count, winners_of
from handfoot.engine.laying import opening_worth
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Discard, Group, Lay, Move, Take, Target
from handfoot.engine.rules import FEWEST_SEATS, LONGEST_SERIES, MOST_SEATS, USUAL_SEATS, Rules
from handfoot.engine.scoring import Score, score_round
from handfoot.engine.state import GoingOut, Player, Round, Team, Way
from handfoot.engine.turn import play, refusal_of

_Value = TypeVar("_Value")

# Cards that match nothing, so that a move is never the player's last.
SPARE: Cards = ("4C", "9H", "6S")
FOOT: Cards = ("7S", "7H", "8S", "8H")
_WAYS: tuple[Way, ...] = ("meld", "discard")
_DEALS = 12
_MOST_BOOKS = 9
_CARD_LINES = ("melded_points", "unfinished_points")


def cards(rank: str, naturals: int, wilds: int = 0) -> Cards:
    return (f"{rank}S",) * naturals + ("2S",) * wilds


def meld(rank: str, naturals: int, wilds: int = 0) -> Meld:
    """Return a meld to start a position with. It is not checked."""
    return Meld(rank if naturals else WILD, cards(rank, naturals, wilds), wilds)


def lay(*groups: Cards) -> Lay:
    return Lay(tuple(map(Group, groups)))


def onto_first(laid: Cards) -> tuple[Group]:
    return (Group(laid, Target(place=0)),)


def bar(state: Round, move: Move) -> str:
    """Return the id of the rule that refuses the move, or nothing if it is allowed."""
    refusal = refusal_of(state, move)
    return refusal.rule if refusal else ""


def throw(state: Round) -> Round:
    """Return the round after any discard that is allowed."""
    return play(state, next(Discard(card) for card in state.player.hand if not bar(state, Discard(card))))


def first(holds: Callable[[int], object], start: int = 1) -> int:
    return next(filter(holds, count(start)))


# Enough for a team to have opened, and never a book.
OPENED = meld("A", 3)


class Trial:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.tables = {
            seats: splits for seats in range(FEWEST_SEATS, MOST_SEATS + 1) if (splits := self._splits(seats))
        }
        # Positions are set at a table with partners, if the house has one.
        self.seats = max(self.tables, key=lambda seats: (self.tables[seats][0] < seats, seats == USUAL_SEATS))
        self.teams = self.tables[self.seats][0]
        self.has_partners = self.teams < self.seats
        self.worth, self.cost = cache(self._worth), cache(self._cost)

    def _splits(self, seats: int) -> list[int]:
        """Return the numbers of teams that such a table may make, the usual one first."""
        allowed = []
        for wanted in (None, seats):
            try:
                allowed.append(team_count(self.rules, seats, wanted))
            except ImpossibleError:
                break
        return allowed

    def position(
        self,
        hand: Cards = SPARE,
        ours: Iterable[Meld] = (OPENED,),
        *,
        you: Player | None = None,
        others: Player | None = None,
        theirs: Iterable[Meld] = (OPENED,),
        score: int = 0,
        **changes: Any,
    ) -> Round:
        """Return a round. By default the first player has drawn, and everyone has played from the foot."""
        players = (you or Player(hand, (), True), *[others or Player(SPARE, (), True)] * (self.seats - 1))
        teams = (Team(tuple(ours), score), *[Team(tuple(theirs))] * (self.teams - 1))
        state = Round(self.rules, 1, 0, players, teams, stock=cards("5", 80), pile=("JS",), phase="play")
        return state._replace(**changes)

    def laying(self, laid: Cards, onto: Meld | None = None) -> str:
        """Return what bars the cards as a new meld, or from joining the given one."""
        move = Lay(onto_first(laid)) if onto else lay(laid)
        return bar(self.position(laid + SPARE, [onto or OPENED]), move)

    @cached_property
    def least(self) -> int:
        return first(lambda size: not self.laying(cards("K", size)))

    @cached_property
    def book(self) -> int:
        return first(lambda size: meld("K", size).is_book(self.rules))

    @cached_property
    def melds_wilds(self) -> bool:
        return not self.laying(cards(WILD, 0, self.least))

    @cached_property
    def deals(self) -> list[Round]:
        """Return first rounds at a table of four, by seed."""
        return [deal(self.rules, USUAL_SEATS, [0, 0], 1, seed) for seed in range(_DEALS)]

    @cached_property
    def has_knee(self) -> bool:
        return bool(self.deals[0].player.knee)

    def is_over_after(self, rounds: int, *, with_extra: bool) -> bool:
        return bool(winners_of(self.rules, (0, -1), rounds, with_extra))

    @cached_property
    def is_a_race(self) -> bool:
        return not self.is_over_after(LONGEST_SERIES + 1, with_extra=True)

    @cached_property
    def rounds(self) -> range:
        """Return every round that can be played, or for a race as many as can differ."""
        last = LONGEST_SERIES if self.is_a_race else first(lambda n: self.is_over_after(n, with_extra=True))
        return range(1, last + 1)

    def by_round(self, find: Callable[[int], _Value]) -> tuple[_Value, ...]:
        """Return what is found in each round, up to its last change."""
        found = list(map(find, self.rounds))
        return tuple(found[: first(lambda n: len(set(found[n - 1 :])) == 1)])

    def facing(self, pile: Cards, hand: Cards = (), ours: Iterable[Meld] = (OPENED,), **changes: Any) -> Round:
        """Return the start of a turn, with this pile."""
        return self.position(hand + SPARE, ours, pile=pile, phase="draw", **changes)

    def taking_kings(self, pile: Cards, **changes: Any) -> tuple[Round, Take]:
        """Return a player who holds all that any house asks for a king on top, and their take."""
        kings = cards("K", max(2, self.least - 1))
        return self.facing(pile, kings, **changes), Take((Group(kings),))

    @cached_property
    def has_pile(self) -> bool:
        return not bar(*self.taking_kings(cards("K", 30)))

    @cached_property
    def plain_ranks(self) -> list[str]:
        """Return ranks whose books are nothing special."""
        ranks = NATURAL_RANKS[1:-1][::-1]
        return [rank for rank in ranks if "named_books" not in self.lines([meld(rank, self.book)])]

    def books(self, wanted: Books) -> list[Meld]:
        rank, size = self.plain_ranks[0], self.book
        plain = [meld(rank, size)] * wanted.clean + [meld(rank, size - 1, 1)] * wanted.dirty
        plain += [meld(rank, size)] * wanted.any_kind
        return plain + [meld(WILD, 0, size)] * wanted.wild + [meld(named, size) for named in wanted.named]

    @cached_property
    def every_book(self) -> list[Meld]:
        """Return books of every rank and kind, and enough of each to go out in any house."""
        return [
            *self.books(Books(_MOST_BOOKS, _MOST_BOOKS, _MOST_BOOKS)),
            *(meld(rank, self.book) for rank in NATURAL_RANKS),
        ]

    def is_barred_last(self, card: Card) -> bool:
        """Return whether a player who is ready to go out may not do so by discarding this very card."""
        state = self.position((card,), self.every_book, permission=True)
        refusal = refusal_of(state, Discard(card))
        return refusal is not None and refusal.code == "barred-last-card"

    @cached_property
    def last_rank(self) -> str:
        """Return a rank to go out with, which no other meld in a trial has."""
        ranks = (self.plain_ranks[1], *self.plain_ranks[3:], "A")
        return next(rank for rank in ranks if not self.is_barred_last(f"{rank}S"))

    def at_the_end(
        self, way: Way, books: Books | None = None, *, number: int = 1, has_played_foot: bool = True, **changes: Any
    ) -> tuple[Round, Move]:
        """Return a player with only their last cards, and the move that plays them. By default it is legal."""
        hand = cards(self.last_rank, self.least if way == "meld" else 1)
        melds = [*self.books(self.rules.books_needed(number) if books is None else books), OPENED]
        usual: dict[str, Any] = {"permission": True, "number": number, "theirs": melds}
        state = self.position(hand, melds, you=Player(hand, (), has_played_foot), **usual | changes)
        return state, lay(hand) if way == "meld" else Discard(hand[0])

    @cached_property
    def ways(self) -> list[Way]:
        return [way for way in _WAYS if not bar(*self.at_the_end(way))]

    def goes_out(self, books: Books | None = None, **changes: Any) -> bool:
        return not bar(*self.at_the_end(self.ways[0], books, **changes))

    def score(
        self, melds: Sequence[Meld] = (), left: Cards = (), out: Way | None = None, number: int = 1, **team: Any
    ) -> Score:
        """Return what the first team scores for a finished round."""
        state = self.position(you=Player(left, ()), others=Player((), ()), number=number, out=out and GoingOut(0, out))
        return score_round(state._replace(teams=state.teams_with(Team(tuple(melds), **team))))[0]

    def lines(self, melds: Sequence[Meld] = (), **table: Any) -> dict[str, int]:
        return {line.key: line.points for line in self.score(melds, **table).lines}

    def bonus(self, *melds: Meld, **table: Any) -> int:
        """Return what the table scores, apart from the value of its melded cards."""
        return sum(line.points for line in self.score(melds, **table).lines if line.key not in _CARD_LINES)

    @cached_property
    def card_signs(self) -> tuple[int, int]:
        """Return how many times over the cards of a book score their value, and then those of an unfinished meld."""
        card = max((card for card in DECK if RANK[card] != "3"), key=self.worth)
        melds = (Meld("K", (card,) * size, 0) for size in (self.book, self.least))
        in_books, unfinished = (
            (self.score([each]).total - self.bonus(each)) // (len(each.cards) * self.worth(card)) for each in melds
        )
        return in_books, unfinished

    def laid_bonus(self, *threes: Card) -> int:
        """Return what laid 3s score for a team that has all that a house could ask of it."""
        return self.bonus(*self.every_book, laid_threes=threes) - self.bonus(*self.every_book)

    def _worth(self, card: str) -> int:
        return opening_worth((Meld("K", (card,), 0),), self.rules)

    def _cost(self, card: str, out: Way | None = None) -> int:
        return self.score(out=out).total - self.score(left=(card,), out=out).total
