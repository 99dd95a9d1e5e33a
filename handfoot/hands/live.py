"""Answering the page while the reader plays."""

OPERATIONS = ()
