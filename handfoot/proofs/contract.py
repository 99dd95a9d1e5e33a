"""Holding every statement against the engine."""

import re
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from string import Formatter

from handfoot import proofs
from handfoot.engine.rules import Rules
from handfoot.proofs.proof import PROOFS
from handfoot.proofs.trial import Trial
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.statement import Claim, Statement

for module in walk_packages(proofs.__path__, f"{proofs.__name__}."):
    import_module(module.name)

# A numeral that names a card is no figure.
_CARD = re.compile(r"\b(?:[2-9]s|(?:a|red|black|every|that) [23])\b(?! (?:cards|points))", re.IGNORECASE)


def false_statements(rules: Rules) -> Iterator[str]:
    """Yield a line for each statement whose proof fails under the rules."""
    trial = Trial(rules)
    for statement in STATEMENTS.values():
        claims = statement.claims(rules)
        faults = [_misworded(statement, each) for each in claims]
        if not (statement.is_custom or statement.restates):
            faults.append(PROOFS[statement.id](trial, claims) if statement.id in PROOFS else "it has no proof")
        yield from (f"{statement.id} claims {claims}, but {fault}." for fault in faults if fault)


def _misworded(statement: Statement, claimed: Claim) -> str:
    """Return what keeps the words from being the claim that is proved, if anything does."""
    if claimed.form not in statement.forms:
        return f"it has no form “{claimed.form}”"
    form = statement.forms[claimed.form]
    pieces = [piece for template in form for piece in Formatter().parse(template)]
    if any(letter.isdigit() for literal, *_ in pieces for letter in _CARD.sub("", literal)):
        return "a figure is typed into its words"
    named = {name for _, name, *_ in pieces if name}
    if not named <= claimed.figures.keys() or (named != claimed.figures.keys() and not statement.restates):
        return "its words give other figures"
    if any(map(_crosses_figures, form)):
        return "a figure stands beside another's name"
    if statement.restates:
        # Its forms are named after another statement's, so a Yes here may be a "no" there.
        return ""
    opening = form.text.partition(" ")[0]
    verdict = {"Yes.": "yes", "Yes,": "yes", "No.": "no", "No,": "no"}.get(opening)
    return f"its words start “{opening}”" if verdict and claimed.form.partition("_")[0] != verdict else ""


def _crosses_figures(template: str) -> bool:
    """Return whether figures that are named after words of the sentence come in another order than those words."""
    pieces = list(Formatter().parse(template))
    words = " ".join(literal for literal, *_ in pieces)
    named = [name for _, name, *_ in pieces if name and name in words]
    return len(named) > 1 and list(dict.fromkeys(named)) != sorted(set(named), key=words.index)
