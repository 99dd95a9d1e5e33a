"""A rule, and the ways of declaring what is said under it. Statements are told in the order declared."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import Choice
from handfoot.subjects.statement import Claim, Finding, Form, Option, Passage, Statement, Topic, claims_in, passage

_Choose = Callable[[Rules], Finding]
_Declare = Callable[[_Choose], _Choose]

STATEMENTS: dict[str, Statement] = {}


def register(statement: Statement, rests_on: str | Mapping[str, str]) -> Statement:
    if STATEMENTS.setdefault(statement.id, statement) is not statement:
        raise ValueError(f"Two statements are called {statement.id}.")
    statement.rests_on = rests_on
    return statement


class Term(NamedTuple):
    """A word in the glossary, which reads the same in every house."""

    word: str
    also: tuple[str, ...]
    meaning: str
    rule: str
    id: str  # permanent
    restates: str = ""  # the statement that proves it, unless it only gives something a name


class Rule:
    def __init__(self, rule_id: str, title: str, also: str, arises: Callable[[Rules], object] = lambda r: True) -> None:
        """The id is permanent: it is an address, and what a refusal names. `also` is other words to search by."""
        self.id, self.title, self.also, self._arises = rule_id, title, also, arises
        self.statements: list[Statement] = []
        self.terms: list[Term] = []

    def arises(self, rules: Rules) -> bool:
        """Return whether a table with these rules has any use for this one."""
        return bool(self._arises(rules))

    def said(self, rules: Rules) -> Passage:
        return passage(self.statements, rules)

    def says(
        self, statement_id: str, form: Form | str, when: Callable[[Rules], object] = lambda r: True, rests_on: str = ""
    ) -> Statement:
        """Declare a statement without figures, which is either made or left out."""
        statement = Statement(statement_id, self.id, lambda r: bool(when(r)), {"yes": form, "no": ""})
        self.statements.append(register(statement, rests_on))
        return statement

    def rules_that(self, statement_id: str, text: Form | str, when: Callable[[Rules], object] = lambda r: True) -> None:
        self.says(statement_id, text, when).is_ruling = True

    def advises(self, statement_id: str, text: Form | str, when: Callable[[Rules], object] = lambda r: True) -> None:
        self.says(statement_id, text, when).is_custom = True

    def statement(
        self, *, rests_on: str | Mapping[str, str] = "", is_ruling: bool = False, **forms: Form | str
    ) -> _Declare:
        """Declare a statement, named after the function that chooses among its forms."""

        def declare(choose: _Choose) -> _Choose:
            statement = register(Statement(choose.__name__, self.id, choose, forms), rests_on)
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
        """Declare options, and the statement that is their row in the comparison.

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
            self.statements.append(register(topic, rests_on))
            return choose

        return declare

    def term(self, word: str, meaning: str, *also: str, restates: str = "", term_id: str = "") -> None:
        """Declare a word for the glossary. `term_id` keeps its address when the word is changed."""
        self.terms.append(Term(word, also, meaning, self.id, term_id or word.lower().replace(" ", "-"), restates))
