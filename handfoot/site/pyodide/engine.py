"""The part of this project that ships to the browser."""

from collections.abc import Mapping
from pathlib import Path

from handfoot.files import resources
from handfoot.houses import CATALOGUE_IDS, CATALOGUE_LIST
from handfoot.site.pyodide.imports import imports_of

_BUILD_ONLY = ("site/", "cli/", "content/", "proofs/", "__main__.py", "files/text.py")


def engine_files() -> dict[str, bytes]:
    """Return the engine's code and data, by path in the zip."""
    package = Path(resources.PACKAGE)
    tutorials = Path(resources.CONTENT, "tutorials").rglob("*.toml")
    paths = {path.relative_to(resources.CONTENT).as_posix(): path for path in tutorials}
    for path in package.rglob("*"):
        relative = path.relative_to(package)
        if path.suffix in (".py", ".toml") and not relative.as_posix().startswith(_BUILD_ONLY):
            paths[f"handfoot/{relative.as_posix()}"] = path
    # Editors leave hidden lock files beside the ones they have open.
    files = {name: path.read_bytes() for name, path in paths.items() if not path.name.startswith(".")}
    return files | {f"handfoot/{CATALOGUE_LIST}": "\n".join(CATALOGUE_IDS).encode()}


def outside_imports(files: Mapping[str, bytes]) -> list[str]:
    """Return everything that the code in `files` imports from outside this project, at once or later."""
    found = (imports_of(path, source, lazy=True) for path, source in files.items() if path.endswith(".py"))
    return sorted({name for names in found for name in names if name.partition(".")[0] != "handfoot"})
