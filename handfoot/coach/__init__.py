"""Playing alongside a person: reading their taps, remarking on slips, and choosing moves."""
