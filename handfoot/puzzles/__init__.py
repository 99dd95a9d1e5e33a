"""Puzzles: a position and a goal."""
