"""The game by subject. Each option is declared once, beside all that the site says about it."""
