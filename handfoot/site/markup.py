"""Markdown for pages that are made rather than written."""

import json


def page(body: str, **front_matter: object) -> str:
    # JSON is valid YAML, and quotes whatever a house is called.
    return f"---\n{json.dumps(front_matter)}\n---\n\n{body}\n"
