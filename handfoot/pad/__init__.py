"""The score pad: each house's scoring as data for the page to add up from, and the engine's own reading of a game."""
