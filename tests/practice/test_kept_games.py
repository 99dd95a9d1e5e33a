"""A saved game holds only a seed and moves, so every later release must deal it the same cards."""

import json
from pathlib import Path

from handfoot.practice.table import table_of


def test_a_version_1_game_always_gives_the_same_cards():
    state = table_of(json.loads(Path(__file__).with_name("game-version-1.json").read_text(encoding="utf-8"))).now
    assert " ".join(sorted(state.player.hand)) == "10H 4H 6C 6D 8H 8S 9D 9H AD QC QH"
    assert " ".join(state.player.foot) == "7S QH 8H 10C 9C QC 7C JK JS 9S 7D"
    assert " ".join(state.stock[:8]) == "3D JH 4D 5C 6D 6H 8S KC"
