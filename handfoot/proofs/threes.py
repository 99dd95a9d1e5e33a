"""Proofs of what threes do on the table."""

from collections.abc import Sequence

from handfoot.engine.books import Books
from handfoot.engine.melds import Meld
from handfoot.engine.moves import Draw
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.proofs.proof import Found, checks, finds
from handfoot.proofs.trial import FOOT, OPENED, SPARE, Trial, bar, cards, lay, meld
from handfoot.subjects.statement import Claim, claim


def melds_three(t: Trial, three: str) -> bool:
    """Return whether such threes can be melded at some time, which may be only in going out."""
    state, _ = t.at_the_end(t.ways[0])
    threes = (three,) * t.least
    return not bar(state.with_hand(threes if t.ways[0] == "meld" else (*threes, f"{t.last_rank}C")), lay(threes))


def is_laid_aside(t: Trial, three: str) -> bool:
    drawn = play(t.facing((), (three,)), Draw())
    is_replaced = len(drawn.player.hand) == len(play(t.facing((), ("KS",)), Draw()).player.hand)
    return drawn.team.laid_threes == (three,) and is_replaced and drawn.team.melds == (OPENED,)


def unfinished_cost(t: Trial, three: str) -> int:
    """Return what one such three costs in a meld that is not a book, provided that it costs nothing in one that is."""
    in_a_book = t.lines([Meld("3", (three,) * t.book, 0)])
    return -1 if any(points < 0 for points in in_a_book.values()) else -t.bonus(Meld("3", (three,), 0))


@finds
def threes_melded(t: Trial) -> Found:
    if not melds_three(t, "3S"):
        return "none"
    form = "black_to_go_out" if t.laying(cards("3", t.least)) else "any" if melds_three(t, "3H") else "black"
    return claim(form, points=t.worth("3S"))


@finds
def unfinished_black_threes(t: Trial) -> Found:
    if not melds_three(t, "3S"):
        return None
    return claim("cost", points=unfinished_cost(t, "3S")) if unfinished_cost(t, "3S") else "free"


@finds
def black_threes_aside(t: Trial) -> Found:
    return claim("yes", points=t.bonus(laid_threes=("3S",))) if is_laid_aside(t, "3S") else "no"


@finds
def threes_only_discarded(t: Trial) -> Found:
    stuck = [three for three in ("3S", "3H") if not melds_three(t, three) and not is_laid_aside(t, three)]
    return "all" if stuck == ["3S", "3H"] else "black" if stuck == ["3S"] else None


@finds
def melded_three(t: Trial) -> Found:
    return claim("worth", points=t.worth("3S")) if melds_three(t, "3S") else None


@finds
def red_threes_aside(t: Trial) -> Found:
    return is_laid_aside(t, "3H")


@finds
def red_three_laid(t: Trial) -> Found:
    return claim("each", points=t.laid_bonus("3H")) if is_laid_aside(t, "3H") else None


def red_three_scores(t: Trial, melds: Sequence[Meld], number: int = 1) -> int:
    return t.bonus(*melds, laid_threes=("3H",), number=number) - t.bonus(*melds, number=number)


@checks
def red_threes_earned(t: Trial, claims: list[Claim]) -> bool:
    each = is_laid_aside(t, "3H") and t.laid_bonus("3H")
    if not (each and claims):
        return not each and not claims
    form, ranks = claims[0].form, claims[0].figures.get("ranks", ())
    if form == "books_to_go_out":
        tried = ((books, n) for n in t.rounds for books in (Books(), Books(1, 1), t.rules.books_needed(n)))
        return all(
            red_three_scores(t, t.books(books), n) == (each if t.goes_out(books, number=n) else -each)
            for books, n in tried
        )
    # Each table, with the forms that it satisfies.
    tables = [
        ([], "nothing"),
        ([OPENED], "nothing opening"),
        (t.books(Books(clean=1)), "nothing opening book"),
        (t.books(Books(dirty=1)), "nothing opening book"),
        (t.books(Books(1, 1)), "nothing opening book clean_and_dirty"),
        *(([meld(rank, t.book)], "bonus_book") for rank in ranks),
    ]
    return all(red_three_scores(t, melds) == (each if form in met.split() else -each) for melds, met in tables)


def red_set(t: Trial) -> dict[str, int]:
    """Return the figures of the further bonus for many red threes, if there is one."""
    each = t.laid_bonus("3H")
    further = ((count, t.laid_bonus(*["3H"] * count) - count * each) for count in range(2, 30))
    return next(({"count": count, "points": points} for count, points in further if points), {})


@finds
def set_of_red_threes(t: Trial) -> Found:
    if not is_laid_aside(t, "3H"):
        return None
    return claim("bonus", **red_set(t)) if red_set(t) else "none"


@finds
def red_three_caught(t: Trial) -> Found:
    return claim("cost", points=t.cost("3H"))


@finds
def unfinished_red_threes(t: Trial) -> Found:
    if not melds_three(t, "3H"):
        return None if is_laid_aside(t, "3H") else "only_discarded"
    return claim("cost", points=unfinished_cost(t, "3H")) if unfinished_cost(t, "3H") else "free"


@finds
def when_threes_are_laid(t: Trial) -> Found:
    kings = cards("K", t.least)
    melded_in = play(t.position(you=Player(kings + SPARE[:2], ("3H", *FOOT)), ours=[meld("A", t.book)]), lay(kings))
    stays_in_the_foot = not melded_in.team.laid_threes or not melded_in.player.foot
    return is_laid_aside(t, "3H") and stays_in_the_foot
