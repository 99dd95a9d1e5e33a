"""Ids are addresses that readers bookmark and share. Add to these lists, but never rename or remove."""

from handfoot.answers.questions import QUESTIONS
from handfoot.subjects.rulebook import CHAPTERS, GLOSSARY, RULES, TOPICS

CHAPTER_IDS = "setting-up taking-a-turn melds-and-books threes the-pile ending-a-round scoring-and-winning"
RULE_IDS = """
    object players decks wild-cards card-values deal exact-cut first-turn turn draw discard table-talk melds wild-limit
    wild-melds opening-minimum adding-to-melds books adding-to-books melding-threes red-threes taking-the-pile
    pile-pair blocked-pile pile-before-opening stalled-pile foot going-out partner-in-foot last-card keep-two-cards
    asking round-end empty-stock scoring book-bonus wild-book-bonus going-out-bonus leftovers threes-left game-end
"""
TERM_IDS = """
    base blocked-pile book clean-book dirty-book discard discarding-into-the-foot exact-cut foot going-out hand house
    leftovers meld melding-into-the-foot natural opening pile rank round stock three two wild wild-book
"""


def test_chapter_and_rule_ids_are_permanent():
    assert sorted(chapter.id for chapter in CHAPTERS) == sorted(CHAPTER_IDS.split())
    assert sorted(rule.id for chapter in CHAPTERS for rule in chapter.rules) == sorted(RULE_IDS.split())


def test_glossary_ids_are_permanent():
    assert sorted(term.id for term in GLOSSARY) == sorted(TERM_IDS.split())


def test_questions_words_and_topics_are_filed_under_real_rules():
    assert {each.rule for each in (*QUESTIONS.values(), *GLOSSARY, *TOPICS.values())} - {""} <= RULES.keys()
