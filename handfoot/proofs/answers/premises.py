"""Proofs of what questions take for granted."""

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
