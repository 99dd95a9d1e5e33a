"""Every rule in a player's words, with its figures taken from a rule set. Plain text only."""
