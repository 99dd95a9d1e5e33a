"""Mines and reviews puzzles. See docs/maintainers/puzzles.md."""
