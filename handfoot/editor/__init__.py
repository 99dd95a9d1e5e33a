"""The editor in which a family enters its own house."""
