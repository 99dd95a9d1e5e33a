"""Why some cards cannot all go down, and what would let them."""

from collections.abc import Iterator
from itertools import product

from handfoot.coach.layouts import Line
from handfoot.engine.cards import WILDS, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import Melds
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Group, Lay, Target
from handfoot.engine.state import Player, Round, Team
from handfoot.engine.turn import refusal_of
from handfoot.referee.ways import by_rank, way_to_lay_all, wilds_in, without
from handfoot.wording.words import kind_name, spelled

_A_WILD = "2S"
_MOST_ADDED = 2
# Past this many cards, one more card is seldom all that is wrong.
_FEW = 12


def unseen_meld(size: int, wilds: int = 0) -> Meld:
    """Return a meld of no rank. It opens for the team, or counts as a book, but nothing can be added to it."""
    return Meld("", ("4S",) * size, wilds)


def spare_cards(beside: Cards = ()) -> Cards:
    """Return two cards to keep, which match none of these."""
    return ("5S", "5S") if "4" in by_rank(beside) else ("4S", "4S")


def _unhindered(state: Round, cards: Cards) -> Round:
    """Return the table with these cards in hand, and with no minimum to reach and no need to go out."""
    melds = state.team.melds or (unseen_meld(1),)
    return state.with_player(Player(cards + spare_cards(), (), True), teams=state.teams_with(Team(melds)), phase="play")


def melded_anyhow(state: Round, cards: Cards) -> Line | None:
    """Return a way to make legal melds of the cards, whether or not they are enough to open."""
    return way_to_lay_all(_unhindered(state, cards), cards) if cards else None


def _homes(melds: Melds, rank: str) -> list[Target | None]:
    """Return where a rank's cards might go, the likeliest first. Wilds alone might go on any meld."""
    return [*(Target(place=n) for n, meld in enumerate(melds) if meld.rank and rank in (meld.rank, WILD)), None]


def _wilds_needed(state: Round, naturals: Cards, most: int) -> int | None:
    counts = range(most + 1)
    return next((n for n in counts if melded_anyhow(state, naturals + (_A_WILD,) * n)), None)


def stuck_cards(state: Round, cards: Cards) -> Cards:
    """Return cards without which the rest make legal melds. The wilds go to the sets that need fewest."""
    wilds = wilds_in(cards, state.rules)
    needs = {
        naturals: _wilds_needed(state, naturals, min(len(wilds), _MOST_ADDED)) for naturals in by_rank(cards).values()
    }
    laid: Cards = ()
    used = 0
    for naturals, need in sorted(needs.items(), key=lambda each: (each[1] or 0, -len(each[0]))):
        if need is not None and used + need <= len(wilds):
            laid, used = laid + naturals, used + need
    most = next((n for n in range(len(wilds), used, -1) if melded_anyhow(state, laid + wilds[:n])), used)
    return without(cards, laid + wilds[:most])


def fault_in(state: Round, cards: Cards) -> Refusal:
    """Return the engine's refusal of the likeliest way to lay cards that cannot all be melded."""
    stuck, melds, rules = stuck_cards(state, cards), state.team.melds, state.rules
    wilds, naturals = wilds_in(stuck, rules), by_rank(stuck)
    table = _unhindered(state, cards)
    tries: list[tuple[Group, ...]]
    if naturals:
        rank, alike = max(naturals.items(), key=lambda each: len(each[1]))
        tries = [(Group(alike + wilds, home),) for home in _homes(melds, rank)]
    elif line := melded_anyhow(state, without(cards, stuck)):
        # The wilds are too many. They join the rest, where there is the most to join.
        *others, last = sorted(groups_in(line), key=lambda group: len(group.cards))
        tries = [(*others, Group(last.cards + wilds, last.target)), (Group(cards),)]
    else:
        tries = [(Group(wilds, home),) for home in _homes(melds, WILD)]
    refusals = (refusal_of(table, Lay(groups)) for groups in (*tries, (Group(cards),)))
    return next(filter(None, refusals))


def groups_in(line: Line) -> list[Group]:
    return [group for move in line.moves if isinstance(move, Lay) for group in move.groups]


def additions(state: Round, cards: Cards) -> Iterator[tuple[str, Cards]]:
    """Yield the fewest cards of one kind that would let them all be melded, in words and as cards."""
    kinds = [*(alike[0] for alike in by_rank(cards).values()), _A_WILD] if len(cards) <= _FEW else []
    found: set[int] = set()
    for count, kind in product(range(1, _MOST_ADDED + 1), kinds):
        if found - {count}:
            return
        if melded_anyhow(state, cards + (kind,) * count):
            found.add(count)
            yield spelled(count, f"more {'wild' if kind in WILDS else kind_name(kind)}"), (kind,) * count
