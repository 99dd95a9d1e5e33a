"""Records: TOML files that hold a position and its moves, or a finished round to score."""
