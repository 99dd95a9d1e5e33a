"""A deal that is stacked so that the reader goes out in four turns, cut to fit a house's hand, foot and draw."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from handfoot.engine.cards import JOKER, SUITS
from handfoot.engine.errors import ImpossibleError
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.engine.state import Round
from handfoot.lessons.facts import fact
from handfoot.records.position import build_position

Ranks = list[str]

_SPARE = ("4", "7", "8", "10", "J", "Q", "K", "9", "6")
_NEVER_PICKED_UP = ("7", "8", "Q", "2", "10", "9", "2", "8", "5", "K", "J", "7", "2")
_PARTNERS_LAST = ("6", "6", "5", "A", "5", "A")


class Turn(NamedTuple):
    draw: Ranks
    lays: list[list[Ranks]]  # each is one move, of one or more melds
    discard: str

    def played(self) -> Ranks:
        return [*(rank for lay in self.lays for meld in lay for rank in meld), self.discard]


class Seat(NamedTuple):
    turns: list[Turn]
    hand: Ranks
    foot: Ranks


def _dealt(turns: Sequence[Turn], kept: Sequence[str] = ()) -> Ranks:
    """Return the stack that these turns use up."""
    ranks = [*(rank for turn in turns for rank in turn.played()), *kept]
    for rank in (rank for turn in turns for rank in turn.draw):
        if rank not in ranks:
            raise ImpossibleError("The guided round has no use for so large a draw.")
        ranks.remove(rank)
    return ranks


def _halves(count: int) -> tuple[int, int]:
    return count - count // 2, count // 2


def _team(rules: Rules) -> tuple[Seat, Seat]:
    """Return the reader's seat and the partner's. Whatever cards a house deals beyond the fewest make melds longer."""
    draws, book = rules.draws(1), rules.smallest_book
    hand, foot = (rules.stack_sizes[name] + 2 * draws for name in ("hand", "foot"))
    jacks = min(2, hand - 12)
    kings, queens = _halves(hand - 6 - jacks)
    nines, aces = _halves(foot - 7)
    yours = [
        Turn(["Q", "K"][:draws], [[["K"] * kings, ["Q"] * queens]], "4"),
        Turn(["K", "8"][:draws], [[["K"]], [["J"] * jacks], [["8", "8", "2"]]], "6"),
        Turn(["Q", "9"][:draws], [[["Q", JOKER]], [["9"] * nines, ["A"] * aces]], "4"),
        Turn(["5", "6"][:draws], [[["5"] * 3]], "6"),
    ]
    first = Turn(["J", "4"][:draws], [[["K"] * (book - 1 - kings), ["J"] * 3]], "4")
    more_queens = ["Q"] * (book - 2 - queens)
    spare = hand - len(first.played()) - len(more_queens) - 1
    tens = spare if spare < book else min(book - 1, spare - 3)
    second = Turn(["10", "6"][:draws], [[more_queens, ["10"] * (tens - 1) + ["2"], ["7"] * (spare - tens)]], "6")
    books = [["J"] * (book - 3 - jacks), ["10"] * (book - tens)]
    spare = foot - draws - sum(map(len, books)) - 1
    fours = min(spare - 3, book - 1) if spare >= 6 else 0
    third = Turn(["J", "10"][:draws], [[*books, ["4"] * fours]], "6")
    kept = list(islice(cycle(_PARTNERS_LAST), max(0, spare - fours)))
    last = Turn(["6", "4"][:draws], [], "6")
    return (
        Seat(yours, _dealt(yours[:2]), _dealt(yours[2:])),
        Seat([first, second, third, last], _dealt([first, second]), _dealt([third], kept)),
    )


def _opponent(rules: Rules, lays: Sequence[Ranks], spare: Iterator[str]) -> Seat:
    turns = []
    for lay in lays:
        draw = list(islice(spare, rules.draws(1)))
        turns.append(Turn(draw, [[lay]] if lay else [], draw[0]))
    held = [rank for lay in lays for rank in lay]
    hand = [*held, *islice(spare, max(0, rules.stack_sizes["hand"] - len(held)))]
    return Seat(turns, hand, list(islice(cycle(_NEVER_PICKED_UP), rules.stack_sizes["foot"])))


def stacked_deal(rules: Rules) -> tuple[Round, list[list[Turn]]]:
    """Return the deal and each seat's turns. Raise InputError if the house cannot deal it."""
    you, partner = _team(rules)
    spare = cycle(_SPARE)
    left = _opponent(rules, [[], ["A"] * 4, ["5"] * 3, []], spare)
    right = _opponent(rules, [[], ["A"] * 2, ["9"] * 3, []], spare)
    seats = [you, left, partner, right]
    suits: dict[str, Iterator[str]] = defaultdict(lambda: cycle(SUITS))

    def cards(ranks: Sequence[str]) -> str:
        return " ".join(rank if rank == JOKER else rank + next(suits[rank]) for rank in ranks)

    players = [{"hand": cards(seat.hand), "foot": cards(seat.foot)} for seat in seats]
    stock = [
        rank for turns in zip(*(seat.turns for seat in seats), strict=True) for turn in turns for rank in turn.draw
    ]
    position = {"seats": USUAL_SEATS, "sides": 2, "players": players, "stock": cards(stock)}
    state = build_position(position | {"pile": fact(rules, "first_pile")}, rules)
    sizes = rules.stack_sizes
    if any((len(each.hand), len(each.foot)) != (sizes["hand"], sizes["foot"]) for each in state.players):
        raise ImpossibleError("The guided round does not fit this house’s hand and foot.")
    return state, [seat.turns for seat in seats]
