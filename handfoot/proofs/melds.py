"""Proofs of what a meld is, and of how many wilds it may hold."""

from collections.abc import Callable

from handfoot.engine.cards import JOKER, RANKS
from handfoot.engine.melds import WILD, books_among
from handfoot.engine.moves import Lay
from handfoot.proofs.proof import Found, OneOf, finds
from handfoot.proofs.trial import Trial, bar, cards, first, meld, onto_first
from handfoot.subjects.statement import claim

_MANY = 40
_RATIOS: dict[str, Callable[[int], int]] = {
    "any": lambda naturals: _MANY,
    "equal": lambda naturals: naturals,
    "fewer": lambda naturals: naturals - 1,
    "half": lambda naturals: naturals // 2,
}


def _fewest_naturals(t: Trial) -> int:
    return first(lambda naturals: t.laying(cards("K", naturals, t.least - naturals)) != "melds")


def _most_wilds(t: Trial, naturals: int) -> int:
    """Return the most that the wild limit allows, whatever else is wrong with the meld. Ten means any number."""
    return first(lambda wilds: wilds > 10 or t.laying(cards("K", naturals, wilds)) == "wild-limit") - 1


@finds
def smallest_meld(t: Trial) -> Found:
    if not _most_wilds(t, _MANY):
        return claim("all_natural", size=t.least)
    return claim("least", size=t.least, naturals=_fewest_naturals(t))


@finds
def no_runs(t: Trial) -> Found:
    return t.laying(tuple(f"{rank}H" for rank in RANKS[1 : 1 + t.least])) == "melds"


@finds
def cards_stay(t: Trial) -> Found:
    state = t.position(ours=[meld("Q", t.book - 1), meld("K", t.least, 1)])
    return bar(state, Lay(onto_first(("2S",)))) == "turn"


@finds
def wild_cap(t: Trial) -> Found:
    count = _most_wilds(t, _MANY)
    if count >= 10:
        return "no_limit" if _most_wilds(t, _fewest_naturals(t)) >= 10 else "by_ratio"
    return claim("most" if t.laying(cards("K", _MANY)) else "most_however_big", count=count) if count else "none"


@finds
def wilds_to_naturals(t: Trial) -> Found:
    cap = _most_wilds(t, _MANY)
    # A meld that is too small is refused for that, before its wilds are counted.
    tried = [(naturals, wilds) for naturals in range(_fewest_naturals(t), 12) for wilds in range(1, cap + 1)]
    over = {pair: t.laying(cards("K", *pair)) == "wild-limit" for pair in tried if sum(pair) >= t.least}
    fitting = (
        name for name, most in _RATIOS.items() if all(is_over == (w > most(n)) for (n, w), is_over in over.items())
    )
    return OneOf(*fitting) if cap else None


def _even_split(t: Trial) -> int:
    return next((count for count in range(1, 12) if not t.laying(cards("K", count, count))), 0)


@finds
def even_split(t: Trial) -> Found:
    return claim("fine", count=_even_split(t)) if _even_split(t) else None


@finds
def wilds_alone(t: Trial) -> Found:
    return t.melds_wilds and not t.laying((JOKER, *cards(WILD, 0, t.book - 1)))


@finds
def wild_book_made(t: Trial) -> Found:
    if not t.melds_wilds:
        return None
    least = first(lambda size: not t.laying(cards(WILD, 0, size)))
    size = first(lambda size: books_among([meld(WILD, 0, size)], t.rules).wild)
    sizes, points = claim("sizes", least=least, size=size), -t.bonus(meld(WILD, 0, size - 1))
    return [sizes, claim("gamble", points=points)] if points else sizes
