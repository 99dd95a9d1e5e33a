"""The referee: verdicts on the actual cards."""
