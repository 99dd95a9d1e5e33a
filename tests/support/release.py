"""What the first release made and stored. The files in tests/releases/first are never edited or made again."""

import json
from pathlib import Path

FIRST = Path(__file__).parents[1] / "releases/first"


def _json(name):
    return json.loads((FIRST / name).read_text(encoding="utf-8"))


STORAGE = _json("storage.json")
LINKS = _json("links.json")
CARDS = _json("cards.json")
OWN_NAME = "Renée’s Lake House"
TOTALS = {
    # Round 1: 100 + 100 + 1,000 + 600 + 340 − 15, and 570 + 390 + 65 + 30 − 110. Round 2: 300 + 1,285 − 45, and 570.
    "Reconciled": (2125 + 1540, 945 + 570),
    # A clean book scores 700 there.
    OWN_NAME: (700 + 70, 60 - 20),
}


def stored(start):
    return [json.loads(text) for key, text in STORAGE.items() if key.startswith(f"handfoot:{start}")]


def cards_at(state):
    """A table in the form of cards.json."""
    return {
        "hands": [" ".join(sorted(player.hand)) for player in state.players],
        "feet": [" ".join(player.foot) for player in state.players],
        "melds": [[" ".join(meld.cards) for meld in team.melds] for team in state.teams],
        "pile": " ".join(state.pile),
        "stock": " ".join(state.stock[:12]),
        "to_move": state.to_move,
    }
