"""Reading what people save: text, TOML and the values in it, and the package's own data."""
