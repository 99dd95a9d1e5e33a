"""Measures the site and the computer player against their targets. `python -m bench [PART …]` runs it."""
