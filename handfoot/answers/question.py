"""A question, and the ways of declaring its answer. An answer is a lead, then statements quoted from the rules."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Self

from handfoot.engine.rules import Rules
from handfoot.subjects.rule import STATEMENTS, Rule, register
from handfoot.subjects.statement import Finding, Form, Passage, Said, Statement, claim, claims_in, passage
from handfoot.wording.pictures import Picture
from handfoot.wording.words import listed, points

_Choose = Callable[[Rules], Finding]
_Show = Callable[[Rules], Picture]

DECLARED: dict[str, "Question"] = {}


class Custom(NamedTuple):
    """Where a house's notes may answer a question: the note on this rule, if it has one of these words."""

    rule: str
    words: tuple[str, ...]

    def told_in(self, notes: Mapping[str, str]) -> bool:
        return any(word in notes.get(self.rule, "").lower() for word in self.words)


class Question:
    is_mishap = False
    show: _Show | None = None
    custom: Custom | None = None
    _is_example = False

    def __init__(self, question_id: str, text: str, rule: str, premises: tuple[Statement, ...]) -> None:
        """The id is permanent: it is an address."""
        if DECLARED.setdefault(question_id, self) is not self:
            raise ValueError(f"Two questions are called {question_id}.")
        self.id, self.text, self.rule, self.premises = question_id, text, rule, premises
        self.statements: list[Statement] = []
        self._conditions: dict[Statement, Callable[[Rules], object]] = {}

    def arises(self, rules: Rules) -> bool:
        return not self._objection(rules)

    def said(self, rules: Rules) -> Passage:
        """Return the answer. A statement that has no words of its own for an answer gives its text."""
        apt = (each for each in self.statements if each not in self._conditions or self._conditions[each](rules))
        quoted = self._objection(rules) or passage(apt, rules)
        return Passage(
            each._replace(words=each.words._replace(text=each.words.answer or each.words.text)) for each in quoted
        )

    def picture(self, rules: Rules) -> Picture | None:
        picture = self.show(rules) if self.show and self.arises(rules) else None
        return picture if picture and (picture.allowed or not self._is_example) else None

    def _objection(self, rules: Rules) -> tuple[Said, ...]:
        return passage(self.premises, rules).worded_for("text")[:1]

    def then(self, statement_ids: str, when: Callable[[Rules], object] | None = None) -> Self:
        """Quote these statements next. `when` leaves them out where they would be beside the point."""
        quoted = [STATEMENTS[each] for each in statement_ids.split()]
        self.statements += quoted
        self._conditions |= dict.fromkeys(quoted, when) if when else {}
        return self

    def given(self, premise: Statement) -> Self:
        self.premises += (premise,)
        return self

    def showing(self, show: _Show) -> Self:
        self.show = show
        return self

    def for_example(self, show: _Show) -> Self:
        """Show these cards only where they are allowed: a refusal would be for some other rule."""
        self._is_example = True
        return self.showing(show)

    def resting_on(self, topic_ids: str) -> Self:
        """Name the topics whose marks go with the lead."""
        self.statements[0].rests_on = topic_ids
        return self

    def unless(self, statement_id: str, **forms: str) -> Self:
        """Reword these forms of a restated lead, where that statement, which has its own proof, does not hold."""
        lead, assumed = self.statements[0], STATEMENTS[statement_id]
        usual = lead.choose

        def choose(rules: Rules) -> Finding:
            is_apart = assumed.claims(rules)[0].form == "no"
            found = claims_in(usual(rules))
            return [
                each._replace(form=f"{each.form}_otherwise") if is_apart and each.form in forms else each
                for each in found
            ]

        lead.choose = choose
        lead.forms |= {f"{name}_otherwise": Form(words) for name, words in forms.items()}
        return self

    def as_ruling(self) -> Self:
        self.statements[0].is_ruling = True
        return self

    def or_by_custom(self, rule_id: str, *words: str) -> Self:
        self.custom = Custom(rule_id, words)
        return self


def premise(statement_id: str, rule: Rule, holds: Callable[[Rules], object], otherwise: str) -> Statement:
    """Declare what a question takes for granted, and the whole answer in a house where that is not so."""
    return register(Statement(statement_id, rule.id, lambda r: bool(holds(r)), {"yes": "", "no": otherwise}), "")


def lead_id(question_id: str) -> str:
    return f"{question_id}?"


class About:
    """Declares questions that one rule settles. They are listed in the order declared."""

    def __init__(self, rule: Rule, *premises: Statement) -> None:
        self._rule, self._premises = rule, premises

    def quote(self, question_id: str, text: str, statement_ids: str) -> Question:
        """Answer in the rules' own words."""
        return Question(question_id, text, self._rule.id, self._premises).then(statement_ids)

    def ask(self, question_id: str, text: str, choose: _Choose, /, **forms: str) -> Question:
        """Lead with a statement of its own, which needs a proof."""
        question = self.quote(question_id, text, "")
        lead = Statement(
            lead_id(question_id), self._rule.id, lambda r: choose(r) if question.arises(r) else None, forms
        )
        question.statements.append(register(lead, ""))
        return question

    def settle(self, question_id: str, text: str, words: str) -> Question:
        """Lead with words that hold in every house. If they start with No, the proof must find False."""
        form = "no" if words.startswith(("No.", "No,")) else "yes"
        return self.ask(question_id, text, lambda r: form, **{form: words})

    def judge(self, question_id: str, text: str, show: _Show, *, yes: str, no: str) -> Question:
        """Lead with the engine's verdict on the cards that are shown."""
        return self.ask(question_id, text, lambda r: show(r).allowed, yes=yes, no=no).showing(show)

    def restate(self, question_id: str, text: str, statement_id: str, /, **forms: str) -> Question:
        """Lead with new words for a statement's first claim, whose proof serves. `silent` is for no claim."""
        source = STATEMENTS[statement_id]
        question = self.ask(question_id, text, lambda r: source.claims(r)[:1] or "silent", **forms)
        lead = question.statements[0]
        lead.restates, lead.is_ruling, lead.rests_on = source, source.is_ruling, _topics_by_form(source, forms)
        return question

    def suggest(self, question_id: str, text: str, words: str, mark: str = "That’s our suggestion.") -> Question:
        """Lead with our own advice, which the engine cannot check."""
        question = self.settle(question_id, text, f"{words} {mark}")
        question.statements[0].is_custom = True
        return question

    def mishap(self, question_id: str, text: str, remedy: str, beside_fines: str = "") -> Question:
        """Lead with our remedy, and any penalties that the house names. `beside_fines` rewords it for such a house."""
        question = self.suggest(
            question_id, text, remedy, "The written rules don’t cover this, so the remedy is our suggestion."
        )
        question.is_mishap = True
        lead = question.statements[0]
        usual, unpardoned = lead.choose, beside_fines or remedy.replace(", with no penalty", "")
        fined = "no_fined" if unpardoned.startswith("No.") else "fined"
        lead.choose = lambda r: claim(fined, fines=fines) if (fines := _fines(r)) and usual(r) else usual(r)
        lead.forms[fined] = Form(
            f"{unpardoned} Your table’s own penalties come first: {{fines}}. The rest is our suggestion."
        )
        return question


def _fines(rules: Rules) -> str:
    lines = (line.figures for line in STATEMENTS["named_lines"].claims(rules) if line.form == "fine")
    return listed([f"{points(line['points'])} for “{line['name']}”" for line in lines])


def _topics_by_form(source: Statement, forms: Mapping[str, str]) -> dict[str, str]:
    return {name: " ".join(source.topic_ids(name)) for name in forms}
