"""A saved game holds only a seed and moves, so every later release must deal it the same cards."""

import json
from pathlib import Path

from handfoot.houses import editions, house_from_text
from handfoot.practice import live
from handfoot.practice.table import table_of
from tests.support.practice import ask


def test_a_version_1_game_always_gives_the_same_cards():
    state = table_of(json.loads(Path(__file__).with_name("game-version-1.json").read_text(encoding="utf-8"))).now
    assert " ".join(sorted(state.player.hand)) == "10H 4H 6C 6D 8H 8S 9D 9H AD QC QH"
    assert " ".join(state.player.foot) == "7S QH 8H 10C 9C QC 7C JK JS 9S 7D"
    assert " ".join(state.stock[:8]) == "3D JH 4D 5C 6D 6H 8S KC"


def test_a_deal_link_keeps_its_cards_when_its_house_is_corrected(monkeypatch):
    """As if edition 1 had had seven decks, and edition 2 had corrected that."""
    correction = {"house": "game-night", "edition": 2, "was": {"decks": 7}}
    monkeypatch.setattr(editions, "_record", lambda: {"edition": 2, "corrections": [correction]})
    monkeypatch.setattr(live, "house_from_text", house_from_text.__wrapped__)
    assert "decks = 7" in ask("house", house="game-night", edition=1)["rules"]
    assert "decks = 7" not in ask("house", house="game-night", edition=2)["rules"]
