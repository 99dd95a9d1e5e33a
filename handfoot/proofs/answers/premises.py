"""Proofs of what questions take for granted."""

from handfoot.engine.books import Books
from handfoot.proofs import dealing, going_out, melds, threes
from handfoot.proofs.opening import has_minimum
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial


@finds
def given_partners(t: Trial) -> Found:
    return t.has_partners


@finds
def given_pile(t: Trial) -> Found:
    return t.has_pile


@finds
def given_minimum(t: Trial) -> Found:
    return has_minimum(t)


@finds
def given_cut_bonus(t: Trial) -> Found:
    return t.bonus(exact_cuts=1) > 0


@finds
def given_upcard(t: Trial) -> Found:
    return dealing.upcard(t)


@finds
def given_wild_limit(t: Trial) -> Found:
    return melds.wild_cap(t) != "no_limit"


@finds
def given_red_threes_laid(t: Trial) -> Found:
    return threes.is_laid_aside(t, "3H")


@finds
def given_books_needed(t: Trial) -> Found:
    return not all(t.goes_out(Books(), number=number) for number in t.rounds)


@finds
def given_waiting(t: Trial) -> Found:
    return going_out.partner_must_be_in(t)


@finds
def given_asking(t: Trial) -> Found:
    return going_out.may_ask(t) is True
