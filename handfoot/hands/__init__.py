"""Annotated hands: rounds that say why, and stop to ask."""
