"""The score pad: reading what a table has typed, and keeping its game."""
