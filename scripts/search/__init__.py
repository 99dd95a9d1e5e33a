"""Trains and scores the model behind search. See docs/maintainers/search.md."""
