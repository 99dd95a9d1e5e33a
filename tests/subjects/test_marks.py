"""A value that was read or filled is marked wherever it is given."""

from itertools import product

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import built_in, main_houses
from handfoot.houses.sources import source_of
from handfoot.printing.items import Order, document_for
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import TOPICS
from handfoot.views.answers import answer_for
from handfoot.views.search import rule_entries
from tests.support.variations import changed

CLUB = built_in("social-club")


def shape(claim):
    """What a claim is about, as against the values that it gives."""
    return claim.form, claim.figures.get("ranks"), claim.figures.get("seats")


@pytest.mark.parametrize("house", main_houses()[1:], ids=lambda house: house.id)
def test_a_statement_rests_on_each_unstated_topic_that_sets_its_figures(house):
    unstated = [topic for topic in TOPICS.values() if source_of(topic, house).status in ("read", "filled")]
    unmarked = set()
    for topic in unstated:
        for other in changed(house.rules, topic.options[0]):
            for statement in STATEMENTS.values():
                before, after = statement.said(house.rules), statement.claims(other)
                if [shape(said.claim) for said in before] == list(map(shape, after)):
                    moved = (said for said, claim in zip(before, after, strict=True) if said.claim != claim)
                    unmarked |= {(statement.id, topic.id) for said in moved if topic.id not in said.topic_ids}
    # No sheet changes the decks at a table of four, so how it is read for other tables has no bearing on that figure.
    assert not unmarked - set(
        product(("decks_for_four", "usual_decks", "decks_shuffled", "four-decks-or-five?"), ["decks_at_other_tables"])
    )


def test_answers_and_search_mark_the_bonuses_that_social_club_never_gave():
    found = {entry["url"]: entry["usual"].get("html") for entry in rule_entries([CLUB])}
    for text in (answer_for(QUESTIONS["dirty-book"], CLUB), found["questions/#dirty-book"], found["rules/#book-bonus"]):
        assert "500" in text
        assert "Borrowed from Reconciled" in text
    assert "Borrowed" not in answer_for(QUESTIONS["dirty-book"], built_in("game-night"))


def test_taking_a_wild_with_two_like_it_is_marked_as_our_ruling():
    found = {entry["url"]: entry["usual"].get("html") for entry in rule_entries([CLUB])}
    for text in (
        answer_for(QUESTIONS["wild-on-top"], CLUB),
        found["questions/#wild-on-top"],
        found["rules/#pile-pair"],
    ):
        assert "a pair just like it" in text.partition("Our call.")[0]
        assert "Our call." in text


def test_a_printed_mark_follows_the_sentence_that_it_is_about():
    # Game Night's sheet bars wilds from a book in so many words. That naturals may go on is our reading.
    sheet = document_for("cheat-sheet", Order(built_in("game-night"), (), CLUB))
    (books,) = (section for section in sheet.sections if section.title == "Books")
    assert books.facts[1].text == "Naturals can be added.* Wilds can’t."
