"""Answers that cannot be played together are named in players' words, with the fix."""

import pytest

from handfoot.editor import live


@pytest.mark.parametrize(
    ("fields", "option", "fix"),
    [
        ({"decks": "2", "hand_size": "20", "foot_size": "20"}, "decks", "Use more decks"),
        ({"draw": "1", "reshuffles": "no-limit"}, "reshuffles", "Limit how often"),
        ({"opening_scores": "1000"}, "opening_scores", "Add or drop a number"),
        ({"opening_minimums": "50, 90, 120", "opening_scores": "900, 800"}, "opening_scores", "in order"),
        ({"meld_size": "3", "meld_naturals": "4"}, "meld_size", "Change one"),
        ({"black_threes_laid": "true", "threes_meld": "any"}, "threes_meld", "Answer No"),
        ({"max_wilds": "0"}, "max_wilds", "Allow some"),
        ({"wild_books_needed": "1", "wild_melds": "false"}, "wild_melds", "Let wilds be melded"),
        ({"bonus_books_needed.7": "on"}, "bonus_books", "Say what such a book scores"),
        ({"permission_needed": "true", "may_ask_to_go_out": "false"}, "permission_needed", "Allow asking"),
    ],
)
def test_a_clash_points_at_its_question(fields, option, fix):
    answer = live.check({"base": "reconciled", "fields": fields})
    assert "house" not in answer
    assert option in answer["involved"]
    assert fix in answer["problem"]
    assert "_" not in answer["problem"]
