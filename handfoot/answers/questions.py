"""Every question, in the order of the rules that settle them."""

from handfoot.answers import (  # noqa: F401 (each declares its questions)
    books,
    cards,
    dealing,
    foot,
    going_out,
    melds,
    opening,
    pile,
    players,
    scoring,
    threes,
    turns,
    winning,
)
from handfoot.answers.question import DECLARED, Question
from handfoot.subjects.rulebook import RULES

BY_RULE: dict[str, list[Question]] = {
    rule_id: [question for question in DECLARED.values() if question.rule == rule_id] for rule_id in RULES
}
QUESTIONS = {question.id: question for questions in BY_RULE.values() for question in questions}
