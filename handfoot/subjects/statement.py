"""A statement about the game: the forms that it can take, and which of them a rule set calls for.

`handfoot.proofs` finds each statement's form and figures again, by playing the engine.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.figures import filled
from handfoot.subjects.kinds import Kind


class Option(NamedTuple):
    name: str  # a field of the engine's Rules, and a key in house files
    kind: Kind
    default: object  # as a house file writes it. This is Reconciled's value.
    question: str  # the editor's
    is_common: bool = False  # and so not folded away in the editor
    shown: Callable[[Rules], object] | None = None  # in the editor; by default, wherever its topic arises
    is_later: bool = False  # than the first release. Stored houses then leave it out while it has its default.


class Form(NamedTuple):
    """One thing that a statement can say, worded for each place that says it. `{name}` stands for a figure."""

    text: str = ""  # in the rulebook
    short: str = ""  # on the cheat sheet
    row: str = ""  # in the comparison
    answer: str = ""  # in an answer, where the text will not do
    why: str = ""  # behind "Why this rule?"
    minute: str = ""  # in "The game in one minute"
    card: str = ""  # on the table card
    label: str = ""  # with `figure`, a line of a table
    figure: str = ""
    box: str = ""  # on the score pad


class Claim(NamedTuple):
    form: str
    figures: Mapping[str, Any]


def claim(form: str, /, **figures: object) -> Claim:
    """Return a form with its figures. A form that is named after an option's choice may be given as that choice."""
    return Claim(form.replace("-", "_"), figures)


# A form's name stands for a claim without figures, True and False for "yes" and "no", and None for silence.
Finding = Claim | str | bool | Iterable[Claim | str] | None


def claims_in(finding: Finding) -> list[Claim]:
    if isinstance(finding, bool):
        return [claim("yes" if finding else "no")]
    found = [finding] if isinstance(finding, Claim | str) else finding or []
    return [each if isinstance(each, Claim) else claim(each) for each in found]


class Statement:
    is_ruling = False  # our decision, where no sheet speaks
    is_custom = False  # table manners and the like, which the engine cannot check
    restates: "Statement | None" = None  # one that makes the same claim, and has the proof

    def __init__(
        self, statement_id: str, rule: str, choose: Callable[[Rules], Finding], forms: Mapping[str, Form | str]
    ) -> None:
        self.id, self.rule, self.choose = statement_id, rule, choose
        self.forms = {name: form if isinstance(form, Form) else Form(form) for name, form in forms.items()}
        # The ids of the topics whose figures it gives: for all its forms, or by form.
        self.rests_on: str | Mapping[str, str] = ""

    def claims(self, rules: Rules) -> list[Claim]:
        return claims_in(self.choose(rules))

    def topic_ids(self, form: str) -> list[str]:
        """Return the topics whose marks go wherever the form's words go."""
        ids = (self.rests_on if isinstance(self.rests_on, str) else self.rests_on.get(form, "")).split()
        return [self.id, *ids] if isinstance(self, Topic) else ids

    def say(self, claimed: Claim) -> "Said":
        words = Form(*(filled(template, claimed.figures) for template in self.forms[claimed.form]))
        return Said(self, claimed, words)

    def say_all(self, rules: Rules) -> "Passage":
        return Passage(map(self.say, self.claims(rules)))

    def said(self, rules: Rules) -> "Passage":
        """Return `say_all`, remembered: a page asks many times over."""
        known = _said_under(rules)
        if self not in known:
            known[self] = self.say_all(rules)
        return known[self]


@lru_cache(maxsize=16)
def _said_under(rules: Rules) -> "dict[Statement, Passage]":
    return {}


class Topic(Statement):
    """A statement on which houses can differ: one row of the comparison, one vote, and the options behind them."""

    label = ""
    declared: tuple[Option, ...] = ()
    usual = ""  # for a rule that none of the five sheets has, the row that goes without saying
    question = ""  # for "Which rules do we play?"

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.declared)

    def brief(self, rules: Rules) -> str:
        """Return the house's answer in a few words. Empty where the question cannot arise."""
        return "; ".join(self.said(rules).parts("row"))

    def arises(self, rules: Rules) -> bool:
        return any(self.forms[each.form].row for each in self.claims(rules))

    def matters_to(self, rules: Rules) -> bool:
        return self.brief(rules) not in ("", self.usual)


class Said(NamedTuple):
    statement: Statement
    claim: Claim
    words: Form  # with the figures filled in

    @property
    def topic_ids(self) -> list[str]:
        return self.statement.topic_ids(self.claim.form)


class Passage(tuple[Said, ...]):
    """What some statements say under one rule set, in order."""

    __slots__ = ()

    def parts(self, place: str) -> list[str]:
        """Return the wordings for a place, which is a field of Form."""
        return [getattr(said.words, place) for said in self.worded_for(place)]

    def worded_for(self, place: str) -> "Passage":
        return Passage(said for said in self if getattr(said.words, place))

    def words(self, place: str = "text") -> str:
        return " ".join(self.parts(place))

    @property
    def rulings(self) -> "Passage":
        return Passage(said for said in self if said.statement.is_ruling)

    @property
    def lines(self) -> list[tuple[str, str]]:
        return [(said.words.label, said.words.figure) for said in self.worded_for("label")]


def passage(statements: Iterable[Statement], rules: Rules) -> Passage:
    return Passage(said for statement in statements for said in statement.said(rules))
