"""An exhaustive search of the ways that a hand can be laid down in one turn.

Ranks touch each other only through the wilds that they share. So each rank's outcomes are found alone, by asking the
engine, and then combined. Combinations that the rules can't tell apart are merged, which keeps the search small.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from handfoot.engine.cards import NATURAL_RANKS, RANK, RED_THREES, WILDS, Card, Cards, in_order
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import Melds, destination, lay_groups
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Group, Lay, Move, Take, Target
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round
from handfoot.engine.turn import play

Detail = Callable[[Meld], Hashable]
_A_WILD = "2S"


class _Step(NamedTuple):
    cards: Cards  # stand-ins
    onto: int  # which of the rank's melds. One past the last starts another.


class _Outcome(NamedTuple):
    """What became of one rank."""

    rank: str
    melds: Melds
    kept: Cards
    wilds: int = 0
    steps: tuple[_Step, ...] = ()


class Line(NamedTuple):
    """Moves that the engine has accepted, and where they lead."""

    moves: tuple[Move, ...]
    end: Round

    def then(self, move: Move) -> "Line":
        """Return the line with one more move, or raise Refusal."""
        return Line((*self.moves, move), play(self.end, move))


class Layout(NamedTuple):
    """A way to share cards among melds, each of which is legal. Only `played` shows that the turn as a whole is."""

    start: Round
    kept: Cards
    outcomes: tuple[_Outcome, ...]

    @property
    def melds(self) -> Melds:
        """Return the team's melds afterward. Their ranks, sizes and wilds are right, but their cards are stand-ins."""
        return tuple(meld for outcome in self.outcomes for meld in outcome.melds)

    def groups(self) -> tuple[Group, ...]:
        """Return all that is laid, for a caller that needs it in one move."""
        return tuple(group for lay in _lays(self) for group in lay.groups)

    def played(self) -> Line | None:
        """Return the moves that lay the cards this way, or None if the engine refuses them."""
        lays = _lays(self)
        # A player who can't go out yet must keep 2 cards, so the last two may have to go down together.
        joined = [[*lays[:-2], Lay(lays[-2].groups + lays[-1].groups)]] if len(lays) > 1 else []
        for moves in (lays, *joined):
            line = Line((), self.start)
            try:
                for lay in moves:
                    line = line.then(_as_take(lay, line.end.pile[0]) if line.end.phase == "draw" else lay)
            except Refusal:
                continue
            return line
        return None


def layouts(state: Round, most_kept: int, detail: Detail = lambda meld: None) -> Iterator[Layout]:
    """Yield the ways that the player to move can lay down all but `most_kept` cards, or more of them.

    Of those that keep the same cards, score the same and make the same books, only one is given, unless `detail` tells
    their melds apart. Before the draw, which is searched only for a team that has yet to open, they are the ways to
    open with the pile's top card. No card is used that is face down now.

    Scores are compared as if every melded card counted and all wild books were alike. No ruling turns on either.
    """
    hand = _playable(state)
    wilds = tuple(card for card in hand if card in WILDS)
    found: dict[tuple[int, Cards, tuple[str, ...]], tuple[_Outcome, ...]] = {(0, (), ()): ()}
    # Some houses let 3s be melded only as a player goes out, so they come last.
    for rank in (*NATURAL_RANKS[1:], WILD, "3"):
        outcomes = _distinct_outcomes(state, rank, hand, detail)
        earlier, found = found, {}
        for ((used, kept, marks), chosen), (new_marks, outcome) in product(earlier.items(), outcomes):
            if used + outcome.wilds <= len(wilds) and len(kept) + len(outcome.kept) <= most_kept:
                all_marks = tuple(sorted(marks + new_marks))
                found.setdefault((used + outcome.wilds, kept + outcome.kept, all_marks), (*chosen, outcome))
    for (used, kept, _), chosen in found.items():
        for kept_wilds in _parts(tuple(map(_kind, wilds))):
            if len(kept_wilds) == len(wilds) - used and len(kept + kept_wilds) <= most_kept:
                yield Layout(state, _taken_from(list(hand), kept + kept_wilds, _kind), chosen)


def _playable(state: Round) -> Cards:
    return state.player.hand + (state.pile[:1] if state.phase == "draw" else ())


def _kind(card: Card) -> Card:
    """Return the one card that stands for all that play and score like this one."""
    return "3H" if card in RED_THREES else card if RANK[card] == card else f"{RANK[card]}S"


def _stand_in(card: Card) -> Card:
    return _A_WILD if card in WILDS else _kind(card)


@lru_cache(maxsize=1024)
def _parts(cards: Cards) -> tuple[Cards, ...]:
    """Return each different selection of the cards, from none to all."""
    counts = Counter(cards)
    choices = product(*(range(count + 1) for count in counts.values()))
    return tuple(tuple(Counter(dict(zip(counts, choice, strict=True))).elements()) for choice in choices)


def _taken_from(pool: list[Card], wanted: Cards, kind_of: Callable[[Card], Card]) -> Cards:
    """Remove from the pool, and return, the first card of each kind that is wanted."""
    return tuple(pool.pop([*map(kind_of, pool)].index(kind)) for kind in wanted)


def _distinct_outcomes(state: Round, rank: str, hand: Cards, detail: Detail) -> list[tuple[tuple[str, ...], _Outcome]]:
    """Return the rank's outcomes that differ in any way that matters, each with the marks that tell it apart."""
    rules, melds = state.rules, state.team.melds
    own = tuple(meld._replace(cards=in_order(map(_stand_in, meld.cards))) for meld in melds if meld.rank == rank)
    naturals = in_order(_kind(card) for card in hand if RANK[card] == rank)
    distinct: dict[Hashable, tuple[tuple[str, ...], _Outcome]] = {}
    for outcome in _outcomes(rank, own, naturals, sum(card in WILDS for card in hand), rules):
        marks = [_scoring_mark(meld, rules) for meld in outcome.melds]
        marks += [repr(told) for told in map(detail, outcome.melds) if told]
        if not state.has_opened:
            # A rank's later steps come too late to count toward the opening.
            marks += [repr(step) for step in outcome.steps[1:]]
        told_apart = tuple(sorted(filter(None, marks)))
        distinct.setdefault((outcome.wilds, outcome.kept, told_apart), (told_apart, outcome))
    return list(distinct.values())


def _scoring_mark(meld: Meld, rules: Rules) -> str:
    """Return whatever about a meld counts toward going out or the score, besides the values of its cards."""
    if meld.is_book(rules):
        return f"book of {meld.rank}" if rules.has_own_bonus(meld.rank, meld.wilds) else meld.kind
    return f"unfinished {meld.cards}" if meld.rank in ("3", WILD) else ""


@lru_cache(maxsize=2048)
def _outcomes(rank: str, melds: Melds, naturals: Cards, wilds: int, rules: Rules) -> tuple[_Outcome, ...]:
    """Return all that these naturals, and up to so many wilds, can make of a rank's melds, each in the fewest steps."""
    queue, seen = [_Outcome(rank, melds, naturals)], {melds}
    for now in queue:
        for part, count in product(_parts(now.kept), range(wilds - now.wilds + 1)):
            cards = part + (_A_WILD,) * count
            may_start = (part or rank == WILD) and destination(now.melds, Group(cards), rank, rules) is None
            for onto in range(len(now.melds) + bool(may_start)) if cards else ():
                grown = _grown(now.melds[onto : onto + 1], cards, rules)
                if grown and (after := now.melds[:onto] + grown + now.melds[onto + 1 :]) not in seen:
                    seen.add(after)
                    kept = tuple((Counter(now.kept) - Counter(part)).elements())
                    queue.append(_Outcome(rank, after, kept, now.wilds + count, (*now.steps, _Step(cards, onto))))
    return tuple(queue)


@lru_cache(maxsize=8192)
def _grown(meld: Melds, cards: Cards, rules: Rules) -> Melds:
    """Return the one meld with the cards added, or a new one if none is given. Return none if the engine refuses."""
    try:
        (made,) = lay_groups(meld, [Group(cards, Target(place=0) if meld else None)], rules)
    except Refusal:
        return ()
    return (made._replace(cards=in_order(made.cards)),)


def _lays(layout: Layout) -> list[Lay]:
    """Return a move for each step, with the hand's own cards. A team that is opening lays every first step at once."""
    state = layout.start
    # The dearest wilds go first, in case they are needed to open.
    pool = sorted((Counter(_playable(state)) - Counter(layout.kept)).elements(), key=state.rules.value.__getitem__)
    pool.reverse()
    firsts = [(outcome.rank, step) for outcome in layout.outcomes for step in outcome.steps[:1]]
    seconds = [(outcome.rank, step) for outcome in layout.outcomes for step in outcome.steps[1:]]
    in_rank_order = [(outcome.rank, step) for outcome in layout.outcomes for step in outcome.steps]
    if state.phase == "draw":
        firsts.sort(key=lambda first: _stand_in(state.pile[0]) not in first[1].cards)
    ranks, groups = [meld.rank for meld in state.team.melds], []
    for rank, step in in_rank_order if state.has_opened else firsts + seconds:
        places = [place for place, each in enumerate(ranks) if each == rank]
        target = Target(place=places[step.onto]) if step.onto < len(places) else None
        groups.append(Group(_taken_from(pool, step.cards, _stand_in), target))
        ranks += [] if target else [rank]
    at_once = 1 if state.has_opened else len(firsts)
    return [Lay(tuple(groups[:at_once])), *(Lay((group,)) for group in groups[at_once:])] if groups else []


def _as_take(lay: Lay, top: Card) -> Take:
    first, *others = lay.groups
    if top not in first.cards:
        raise Refusal("pile-pair", code="top-not-melded", top=top)
    at = first.cards.index(top)
    return Take((Group(first.cards[:at] + first.cards[at + 1 :], first.target), *others))
