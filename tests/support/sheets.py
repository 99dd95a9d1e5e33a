"""Twelve published rule sheets as house files, model-labeled. Where a sheet is silent, its file is too."""

from pathlib import Path

from handfoot import load_house

SHEET_FILES = {path.stem: path for path in sorted((Path(__file__).parents[1] / "houses/sheets").glob("*.toml"))}
SHEETS = {name: load_house(path) for name, path in SHEET_FILES.items()}
# The main houses, as tables of expected results name them.
BY_LETTER = {
    "R": "reconciled",
    "T": "ten-thousand",
    "G": "game-night",
    "F": "foot-and-hand",
    "S": "social-club",
    "C": "twin-cities",
}
