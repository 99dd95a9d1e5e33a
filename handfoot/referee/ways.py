"""Searches for a legal way to open, to take the pile and to go out. The engine plays whatever they find."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from handfoot.coach.layouts import Layout, Line, layouts
from handfoot.engine.cards import RANK, RED_THREES, WILDS, Cards
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.laying import Melds, destination, lay_groups, opening_bonus, opening_worth
from handfoot.engine.melds import WILD, books_among, make_meld
from handfoot.engine.moves import Discard, Group, Lay, Move, Take, Target
from handfoot.engine.pile import check_use_of_top, pile_obstacle
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round

# Far above any real hand. The search grows quickly with the wilds.
MOST_HELD = 80
MOST_WILDS = 14
_A_WILD = "2S"
# A player who may not run out of cards keeps this many.
_SAFE = 2


class _Opening(NamedTuple):
    """New melds, and cards for a partner's. Their wilds are counted, and chosen later."""

    worth: int  # without the wilds' own values
    melds: tuple[tuple[Cards, int, Target | None], ...]


class _Choice(NamedTuple):
    """What one rank gives to an opening."""

    naturals: Cards = ()
    wilds: int = 0
    worth: int = 0  # without the wilds' own values
    target: Target | None = None


def check_size(hand: Cards) -> None:
    if len(hand) > MOST_HELD or sum(card in WILDS for card in hand) > MOST_WILDS:
        raise ImpossibleError(
            f"The referee can judge up to {MOST_HELD} cards in a hand, with up to {MOST_WILDS} wilds."
        )


def without(cards: Cards, gone: Iterable[str]) -> Cards:
    return tuple((Counter(cards) - Counter(gone)).elements())


def by_rank(cards: Cards) -> dict[str, Cards]:
    """Return the natural cards of each rank. Black 3s come before red, which fewer houses meld."""
    found: dict[str, Cards] = {}
    for card in sorted(cards, key=RED_THREES.__contains__):
        if card not in WILDS:
            found[RANK[card]] = (*found.get(RANK[card], ()), card)
    return found


def wilds_in(cards: Cards, rules: Rules) -> Cards:
    """Return the wilds, dearest first."""
    return tuple(sorted(filter(WILDS.__contains__, cards), key=lambda card: -rules.value[card]))


def first_legal(state: Round, moves: Iterable[Move]) -> Line | None:
    for move in moves:
        with suppress(Refusal):
            return Line((), state).then(move)
    return None


def _new_melds(naturals: Cards, wilds: int, rules: Rules) -> Iterator[_Choice]:
    """Yield each meld that some of one rank's cards and some wilds can start."""
    for count, used in product(range(len(naturals) + 1) if naturals else (0,), range(wilds + 1)):
        if count or not naturals:
            with suppress(Refusal):
                meld = make_meld(naturals[:count] + (_A_WILD,) * used, rules)
                bonus = opening_bonus([(meld.rank, used)] if meld.is_book(rules) else [], rules)
                yield _Choice(naturals[:count], used, rules.worth(naturals[:count]) + bonus)


def _choices(rank: str, naturals: Cards, wilds: int, down: Melds, rules: Rules) -> Iterator[_Choice]:
    """Yield each meld of the rank that the cards can start, and each addition to one that a partner has laid."""
    if (naturals or rank == WILD) and destination(down, Group(naturals), rank, rules) is None:
        yield from _new_melds(naturals, wilds, rules)
    targets = [Target(place=place) for place, meld in enumerate(down) if meld.rank == rank]
    for target, count, used in product(targets, range(len(naturals) + 1), range(wilds + 1)):
        with suppress(Refusal):
            after = lay_groups(down, [Group(naturals[:count] + (_A_WILD,) * used, target)], rules)
            worth = opening_worth(after, rules, down) - used * rules.value[_A_WILD]
            yield _Choice(naturals[:count], used, worth, target)


def openings(cards: Cards, state: Round, but_rank: str = "") -> list[tuple[int, tuple[Group, ...]]]:
    """Return the most valuable melds for each number of wilds used and of naturals kept, with their worth."""
    rules, down = state.rules, state.team.melds
    wilds = wilds_in(cards, rules)
    ranks = {meld.rank: () for meld in down if meld.rank} | by_rank(cards) | {WILD: ()}
    best = {(0, 0): _Opening(0, ())}
    for rank, naturals in ranks.items():
        # 3s that wait for going out are found by `ways_to_empty`.
        is_barred = rank == but_rank or (rank == "3" and rules.threes_wait_for_going_out)
        choices = [_Choice(), *(() if is_barred else _choices(rank, naturals, len(wilds), down, rules))]
        earlier, best = best, {}
        for ((used, kept), opening), (laid, more, worth, target) in product(earlier.items(), choices):
            key = (used + more, min(_SAFE, kept + len(naturals) - len(laid)))
            if key[0] <= len(wilds) and (key not in best or opening.worth + worth > best[key].worth):
                added = ((laid, more, target),) if laid or more else ()
                best[key] = _Opening(opening.worth + worth, opening.melds + added)
    found = []
    for (used, _), opening in best.items():
        pool = iter(wilds)
        groups = tuple(Group(laid + tuple(next(pool) for _ in range(more)), to) for laid, more, to in opening.melds)
        found.append((opening.worth + rules.worth(wilds[:used]), groups))
    return found


def _thrift(worth: int, groups: tuple[Group, ...]) -> tuple[int, int]:
    return sum(card in WILDS for group in groups for card in group.cards), -worth


def way_to_open(state: Round, cards: Cards) -> Line | None:
    """Return an opening from among these cards of the hand, with as few wilds as will do."""
    minimum = state.needed_to_open(state.team)
    enough = sorted(
        (each for each in openings(cards, state) if each[1] and each[0] >= minimum),
        key=lambda each: _thrift(*each),
    )
    if line := first_legal(state, (Lay(groups) for _, groups in enough)):
        return line
    may_empty = len(cards) == len(state.player.hand) and (enough or state.rules.threes_wait_for_going_out)
    return next((line for _, line in ways_to_empty(state) if line.moves), None) if may_empty else None


def _spoils(layout: Layout) -> tuple[int, int]:
    """Return a key that puts first the layouts with the most clean books, and then the most books."""
    books = books_among(layout.melds, layout.start.rules)
    return -books.clean - len(books.named), -books.total


def ways_to_empty(state: Round) -> Iterator[tuple[Layout, Line]]:
    """Yield the legal ways to lay down the whole hand, or all but one card."""
    for layout in sorted(layouts(state, 1), key=_spoils):
        if line := layout.played():
            yield layout, line


def way_out(state: Round) -> Line | None:
    for layout, line in ways_to_empty(state):
        with suppress(Refusal):
            return line.then(Discard(layout.kept[0])) if layout.kept else line
    return None


def way_to_lay_all(state: Round, cards: Cards) -> Line | None:
    """Return a way to lay down exactly these cards of the hand."""
    kept = without(state.player.hand, cards)
    found = sorted(layouts(state.with_hand(cards), 0), key=_spoils)
    return next(filter(None, (layout._replace(start=state, kept=kept).played() for layout in found)), None)


def _with_the_top(state: Round, cards: Cards) -> Iterator[Group]:
    """Yield each group that the top card might be melded with, the fewest wilds first."""
    top, rules, melds = state.pile[0], state.rules, state.team.melds
    naturals, wilds = by_rank(cards), wilds_in(cards, rules)
    if top in WILDS:
        alike = tuple(card for card in wilds if RANK[card] == RANK[top])
        # The pair that picks it up has to be among them.
        orders = {wilds: None, alike[:2] + without(wilds, alike[:2]): None}
        ranks = naturals | {WILD: ()}
    else:
        orders, ranks = {wilds: None}, {RANK[top]: naturals.get(RANK[top], ())}
    for used, order, (rank, held) in product(range(len(wilds) + 1), orders, ranks.items()):
        places = [n for n, meld in enumerate(melds) if meld.rank and rank in (meld.rank, WILD)]
        for count, place in product(range(len(held), 0 if top in WILDS and held else -1, -1), (None, *places)):
            group = Group(held[:count] + order[:used], None if place is None else Target(place=place))
            with suppress(Refusal):
                check_use_of_top(state, [group])
                yield group


def _rank_joined(state: Round, first: Group) -> str:
    """Return the rank of the meld that the top card goes to, or raise Refusal."""
    melds = state.team.melds
    after = lay_groups(melds, [first._replace(cards=(*first.cards, state.pile[0]))], state.rules)
    return next(meld.rank for place, meld in enumerate(after) if melds[place : place + 1] != (meld,))


def takes(state: Round, cards: Cards) -> Iterator[Take]:
    """Yield the ways worth trying to pick up the pile, using only these cards of the hand."""
    yield Take()
    rules, top = state.rules, state.pile[0]
    for first in _with_the_top(state, cards):
        rest = without(cards, first.cards)
        if state.has_opened:
            yield Take((first,))
            # The rest may have to go down too: a last card, or all of them if 3s meld only on the way out.
            if len(rest) == 1 or (RANK[top] == "3" and rules.threes_wait_for_going_out):
                emptying = layouts(state.with_hand(rest, phase="play"), 1)
                yield from (Take((first, *layout.groups())) for layout in emptying)
        else:
            with suppress(Refusal):
                others = openings(rest, state, _rank_joined(state, first))
                yield from (Take((first, *groups)) for _, groups in sorted(others, key=lambda each: _thrift(*each)))


def way_to_take(state: Round, cards: Cards) -> Line | None:
    if pile_obstacle(state):
        return None
    if line := first_legal(state, takes(state, cards)):
        return line
    may_empty = not state.has_opened and len(cards) == len(state.player.hand) and len(state.pile) <= _SAFE
    return next((line for _, line in ways_to_empty(state) if line.moves), None) if may_empty else None
