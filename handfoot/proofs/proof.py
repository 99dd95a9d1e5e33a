"""Declaring a proof. It is named after its statement, and reads no option: it knows a house only by playing it."""

from collections.abc import Callable
from typing import TypeVar

from handfoot.proofs.trial import Trial
from handfoot.subjects.statement import Claim, Finding, claims_in


class OneOf:
    """Findings that no play can tell apart in this house, so that any of them is true."""

    def __init__(self, *findings: Finding) -> None:
        self.findings = findings


# It returns what is wrong with the claims, or nothing.
Proof = Callable[[Trial, list[Claim]], str]
Found = Finding | OneOf
_Find = TypeVar("_Find", bound=Callable[[Trial], Found])
_Check = TypeVar("_Check", bound=Callable[[Trial, list[Claim]], bool])

PROOFS: dict[str, Proof] = {}


def finds(find: _Find) -> _Find:
    """Declares a proof that works out the form and figures for itself. The statement's must be the same."""

    def proof(trial: Trial, claims: list[Claim]) -> str:
        found = find(trial)
        true = list(map(claims_in, found.findings if isinstance(found, OneOf) else [found]))
        return "" if claims in true else f"the engine gives {true[0]}"

    PROOFS[find.__name__] = proof
    return find


def checks(check: _Check) -> _Check:
    """Declares a proof that plays each of the statement's figures, for tables that could be set out in many ways."""
    PROOFS[check.__name__] = lambda trial, claims: "" if check(trial, claims) else "the engine does not bear that out"
    return check
