"""Answering the page."""

OPERATIONS = ()
