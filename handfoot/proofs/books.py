"""Proofs of adding to melds, and of books."""

from handfoot.engine.books import Books
from handfoot.engine.melds import WILD, books_among
from handfoot.engine.moves import Group, Lay, Target
from handfoot.engine.turn import play
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import SPARE, Trial, bar, cards, first, lay, meld
from handfoot.subjects.statement import claim


@finds
def add_to_ours(t: Trial) -> Found:
    return not t.laying(("KS",), meld("K", t.least))


@finds
def never_on_theirs(t: Trial) -> Found:
    state = t.position(("KS", *SPARE), theirs=[meld("K", t.least)])
    return all(bar(state, Lay((Group(("KS",), target),))) for target in (None, Target("K"), Target(place=1)))


def starts_another(t: Trial, size: int) -> bool:
    kings = cards("K", t.least)
    state = t.position(kings + SPARE, [meld("K", size)])
    return not bar(state, lay(kings)) and len(play(state, lay(kings)).team.melds) == 2


@finds
def rank_again(t: Trial) -> Found:
    return "after_book" if starts_another(t, t.book) else "never"


@finds
def one_unfinished(t: Trial) -> Found:
    return starts_another(t, t.book) and not starts_another(t, t.least)


@finds
def book(t: Trial) -> Found:
    return claim("size", size=first(lambda size: books_among([meld("K", size)], t.rules).total))


@finds
def clean_or_dirty(t: Trial) -> Found:
    rank = t.plain_ranks[0]
    kinds = [books_among([meld(rank, t.book - wilds, wilds)], t.rules) for wilds in (0, 1, 2)]
    return kinds == [Books(clean=1), Books(dirty=1), Books(dirty=1)]


@finds
def never_dirty(t: Trial) -> Found:
    return all(t.laying(cards("K", naturals, 1)) for naturals in range(1, 12))


def _book_grows(t: Trial) -> bool:
    return not t.laying(("KS",), meld("K", t.book))


@finds
def naturals_on_a_book(t: Trial) -> Found:
    if _book_grows(t):
        return t.bonus(meld("K", 3 * t.book)) == t.bonus(meld("K", t.book))
    return claim("no", size=first(lambda size: t.laying(("KS",), meld("K", size)), t.least))


@finds
def wilds_on_a_book(t: Trial) -> Found:
    if not _book_grows(t) or never_dirty(t):
        return None
    clean, dirty = (t.laying(("2S",), meld("K", t.book - wilds, wilds)) != "adding-to-books" for wilds in (0, 1))
    return {(True, True): "any", (False, True): "dirty", (False, False): "none"}[clean, dirty]


@finds
def wild_book_grows(t: Trial) -> Found:
    return wilds_on_a_book(t) in ("dirty", "none") and not t.laying(("2S",), meld(WILD, 0, t.book))


@finds
def wild_may_close(t: Trial) -> Found:
    return wilds_on_a_book(t) in ("dirty", "none") and not t.laying(("2S",), meld("K", t.book - 1))
