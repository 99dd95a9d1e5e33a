"""Every statement is true of the engine, in every house."""

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import main_houses
from handfoot.proofs.contract import false_statements
from handfoot.proofs.proof import PROOFS
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import GLOSSARY, RULES, TOPICS
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS
from tests.support.variations import HOUSES


@pytest.mark.parametrize("name", HOUSES)
def test_every_proof_holds(name):
    rule_sets = HOUSES[name]()
    assert rule_sets
    assert [fault for rules in rule_sets for fault in false_statements(rules)] == []


def test_those_houses_call_for_every_form():
    """Without the random ones, which change whenever an option is added."""
    rule_sets = [rules for name, make in HOUSES.items() if not name.startswith("random") for rules in make()]
    used = {
        (each.id, claim.form) for each in STATEMENTS.values() for rules in rule_sets for claim in each.claims(rules)
    }
    worded = {(each.id, name) for each in STATEMENTS.values() for name, form in each.forms.items() if any(form)}
    assert worded - used == set()


def test_only_table_manners_a_name_and_our_suggestions_go_unproved():
    unproved = {each.id for each in STATEMENTS.values() if each.is_custom}
    assert unproved == {each.id for each in STATEMENTS.values() if not each.restates} ^ PROOFS.keys()
    assert {each.restates.id for each in STATEMENTS.values() if each.restates} <= PROOFS.keys()
    for statement in map(STATEMENTS.get, unproved - {"talk", "squared_up", "called_a_book"}):
        assert all(form.text.endswith("our suggestion.") for form in statement.forms.values())


def test_whatever_is_named_exists():
    assert not STATEMENTS.keys() & RULES.keys()
    assert {question.custom.rule for question in QUESTIONS.values() if question.custom} <= RULES.keys()
    for statement in STATEMENTS.values():
        rests_on = statement.rests_on if isinstance(statement.rests_on, dict) else {}
        assert rests_on.keys() <= statement.forms.keys(), statement.id
        assert set(" ".join(rests_on.values() or [statement.rests_on]).split()) <= TOPICS.keys(), statement.id


@pytest.mark.parametrize("term", [term for term in GLOSSARY if term.restates], ids=lambda term: term.id)
def test_a_word_that_states_a_rule_restates_one_that_holds_everywhere(term):
    houses = (*main_houses(), *SHEETS.values(), *map(random_house, range(10)))
    assert {STATEMENTS[term.restates].claims(house.rules)[0].form for house in houses} == {"yes"}
