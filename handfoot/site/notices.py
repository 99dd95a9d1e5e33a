"""One file that names everything on the site that others made, with the licenses that must travel with it."""

from importlib.metadata import distribution
from pathlib import Path

ADDRESS = "assets/third-party-NOTICE.txt"
_HERE = Path(__file__).parent


def notices() -> str:
    """Return the third-party notice. Material's license comes from the installed release, so that it stays right."""
    material = distribution("mkdocs-material").read_text("licenses/LICENSE")
    assert material
    return (_HERE / "third-party.txt").read_text(encoding="utf-8").replace("{Material's license}", material.strip())
