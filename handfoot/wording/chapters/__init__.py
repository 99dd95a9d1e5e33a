"""The rules, a chapter to a module, in the order that a game is played."""
