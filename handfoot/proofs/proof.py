"""Declaring a proof. It is named after its statement, and reads no option: it knows a house only by playing it."""

from collections.abc import Callable
from typing import TypeVar

from handfoot.answers.question import lead_id
from handfoot.answers.questions import QUESTIONS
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


def _finding(find: Callable[[Trial], Found]) -> Proof:
    def proof(trial: Trial, claims: list[Claim]) -> str:
        found = find(trial)
        true = list(map(claims_in, found.findings if isinstance(found, OneOf) else [found]))
        return "" if claims in true else f"the engine gives {true[0]}"

    return proof


def finds(find: _Find) -> _Find:
    """Declare a proof that works out the form and figures for itself. The statement's must be the same."""
    PROOFS[find.__name__] = _finding(find)
    return find


def settles(question_id: str, find: Callable[[Trial], Found]) -> None:
    """Declare the proof of an answer's lead: `find` puts the question to the engine, wherever it arises."""
    question = QUESTIONS[question_id]
    PROOFS[lead_id(question_id)] = _finding(lambda trial: find(trial) if question.arises(trial.rules) else None)


def checks(check: _Check) -> _Check:
    """Declare a proof that plays each of the statement's figures, for tables that could be set out in many ways."""
    PROOFS[check.__name__] = lambda trial, claims: "" if check(trial, claims) else "the engine does not bear that out"
    return check
