"""A rule, and the ways of declaring what is said under it. Statements are told in the order declared."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import Choice
from handfoot.subjects.statement import Claim, Finding, Form, Option, Passage, Statement, Topic, claims_in, passage

_Choose = Callable[[Rules], Finding]
_Declare = Callable[[_Choose], _Choose]

STATEMENTS: dict[str, Statement] = {}


class Question(NamedTuple):
    id: str  # permanent
    text: str
    rule: str
    statements: tuple[str, ...]

    def said(self, rules: Rules) -> Passage:
        """The answer. A statement that has no words of its own for an answer gives its text."""
        quoted = passage(map(STATEMENTS.__getitem__, self.statements), rules)
        return Passage(
            each._replace(words=each.words._replace(text=each.words.answer or each.words.text)) for each in quoted
        )


class Term(NamedTuple):
    """A word in the glossary, which reads the same in every house."""

    word: str
    also: tuple[str, ...]
    meaning: str
    rule: str
    restates: str = ""  # the statement that proves it, unless it only gives something a name

    @property
    def id(self) -> str:
        return self.word.lower().replace(" ", "-")


class Rule:
    def __init__(self, rule_id: str, title: str, also: str) -> None:
        """The id is permanent: it is an address, and what a refusal names. `also` is other words to search by."""
        self.id, self.title, self.also = rule_id, title, also
        self.statements: list[Statement] = []
        self.questions: list[Question] = []
        self.terms: list[Term] = []

    def said(self, rules: Rules) -> Passage:
        return passage(self.statements, rules).stated

    def _add(self, statement: Statement, rests_on: str | Mapping[str, str]) -> Statement:
        if STATEMENTS.setdefault(statement.id, statement) is not statement:
            raise ValueError(f"Two statements are called {statement.id}.")
        statement.rests_on = rests_on
        return statement

    def says(
        self, statement_id: str, form: Form | str, when: Callable[[Rules], object] = lambda r: True, rests_on: str = ""
    ) -> Statement:
        """Declares a statement without figures, which is either made or left out."""
        statement = Statement(statement_id, self.id, lambda r: bool(when(r)), {"yes": form, "no": ""})
        self.statements.append(self._add(statement, rests_on))
        return statement

    def rules_that(self, statement_id: str, text: str, when: Callable[[Rules], object] = lambda r: True) -> None:
        self.says(statement_id, text, when).is_ruling = True

    def advises(self, statement_id: str, text: Form | str, when: Callable[[Rules], object] = lambda r: True) -> None:
        self.says(statement_id, text, when).is_custom = True

    def statement(
        self, *, rests_on: str | Mapping[str, str] = "", is_ruling: bool = False, **forms: Form | str
    ) -> _Declare:
        """Declares a statement, named after the function that chooses among its forms."""

        def declare(choose: _Choose) -> _Choose:
            statement = self._add(Statement(choose.__name__, self.id, choose, forms), rests_on)
            statement.is_ruling = is_ruling
            self.statements.append(statement)
            return choose

        return declare

    def topic(
        self,
        label: str,
        /,
        *options: Option,
        usual: Claim | str | None = None,
        question: str = "",
        rests_on: str = "",
        is_custom: bool = False,
        **forms: Form | str,
    ) -> _Declare:
        """Declares options, and the statement that is their row in the comparison.

        Each choice of the first option is a form too, and has the editor's label as its row unless given another.
        """

        def declare(choose: _Choose) -> _Choose:
            topic = Topic(choose.__name__, self.id, choose, forms)
            for choice, words in options[0].kind.labels.items() if isinstance(options[0].kind, Choice) else ():
                form = topic.forms.get(name := claims_in(choice)[0].form, Form())
                topic.forms[name] = form._replace(row=form.row or words)
            topic.label, topic.declared, topic.is_custom = label, options, is_custom
            topic.question = question or options[0].question
            topic.usual = topic.say(claims_in(usual)[0]).words.row if usual else ""
            self.statements.append(self._add(topic, rests_on))
            return choose

        return declare

    def question(self, question_id: str, text: str, *statement_ids: str) -> None:
        """Declares a question that other statements answer."""
        self.questions.append(Question(question_id, text, self.id, statement_ids))

    def answer(self, question_id: str, text: str, /, *then: str, rests_on: str = "", **forms: Form | str) -> _Declare:
        """Declares a question, and the statement that its answer starts with. `then` are statements that follow."""

        def declare(choose: _Choose) -> _Choose:
            self._add(Statement(choose.__name__, self.id, choose, forms), rests_on)
            self.question(question_id, text, choose.__name__, *then)
            return choose

        return declare

    def term(self, word: str, meaning: str, *also: str, restates: str = "") -> None:
        self.terms.append(Term(word, also, meaning, self.id, restates))
