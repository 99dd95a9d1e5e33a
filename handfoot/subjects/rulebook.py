"""All the rules, in the order that a game is played, and the options and words declared under them."""

from dataclasses import fields
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects import (
    books,
    cards,
    dealing,
    foot,
    going_out,
    melds,
    opening,
    pile,
    players,
    round_end,
    scoring,
    threes,
    turns,
    winning,
)
from handfoot.subjects.rule import STATEMENTS, Rule, Term
from handfoot.subjects.statement import Claim, Passage, Topic, passage


class Chapter(NamedTuple):
    id: str  # permanent
    title: str
    rules: tuple[Rule, ...]


CHAPTERS = (
    Chapter("setting-up", "Getting started", (*players.RULES, cards.DECKS, cards.WILD_CARDS, *dealing.RULES)),
    Chapter("taking-a-turn", "Taking a turn", turns.RULES),
    Chapter("melds-and-books", "Melds and books", (*melds.RULES, cards.VALUES, opening.OPENING, *books.RULES)),
    Chapter("threes", "Red and black 3s", threes.RULES),
    Chapter("the-pile", "The discard pile", pile.RULES),
    Chapter("ending-a-round", "The foot and going out", (foot.FOOT, *going_out.RULES, *round_end.RULES)),
    Chapter("scoring-and-winning", "Scoring and winning", (*scoring.RULES, winning.GAME_END)),
)
RULES = {rule.id: rule for chapter in CHAPTERS for rule in chapter.rules}
TOPICS = {each.id: each for rule in RULES.values() for each in rule.statements if isinstance(each, Topic)}
TOPIC_OF = {option: topic for topic in TOPICS.values() for option in topic.options}
_DECLARED = {option.name: option for topic in TOPICS.values() for option in topic.declared}
# In the engine's order, which is that of stored house files.
OPTIONS = {field.name: _DECLARED[field.name] for field in fields(Rules) if field.name in _DECLARED}
_HOUSE = Term(
    "House rules",
    ("house", "variation"),
    "One table’s way of playing. This site shows one set of rules at a time.",
    "",
    "house",
)
GLOSSARY = sorted([_HOUSE, *(term for rule in RULES.values() for term in rule.terms)])


def topics_of(rule_id: str, *rule_sets: Rules) -> list[Topic]:
    """Return the rule's topics. Rare ones are left out, unless they matter to one of the rule sets."""
    topics = (topic for topic in RULES[rule_id].statements if isinstance(topic, Topic))
    return [topic for topic in topics if not topic.usual or any(map(topic.matters_to, rule_sets))]


@lru_cache(maxsize=32)
def differences(ours: Rules, theirs: Rules) -> tuple[Topic, ...]:
    """Return the topics that both rule sets answer, and answer differently."""
    return tuple(
        topic
        for topic in TOPICS.values()
        if len({topic.brief(ours) or topic.usual, topic.brief(theirs) or topic.usual} - {""}) == 2
    )


def said(ids: str, rules: Rules) -> Passage:
    """Return what is said by the rules and statements with these ids, which spaces separate."""
    named = (RULES[each].statements if each in RULES else [STATEMENTS[each]] for each in ids.split())
    return passage(chain.from_iterable(named), rules)


def claim_of(statement_id: str, rules: Rules) -> Claim:
    """Return the first claim of a statement that is always made."""
    return STATEMENTS[statement_id].said(rules)[0].claim


def makes_a_difference(option: str, rules: Rules) -> bool:
    return bool((OPTIONS[option].shown or TOPIC_OF[option].arises)(rules))


def form_of(statement_id: str, rules: Rules) -> str:
    """Return the name of the statement's first form, or nothing if it is silent."""
    return next((each.claim.form for each in STATEMENTS[statement_id].said(rules)), "")
