"""The shape of the package: which way imports run, and what the engine and the browser's scripts may know."""

import ast
import re
import sys
from pathlib import Path

import pytest

from handfoot.houses import main_houses

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "handfoot"
# A part may import from its own layer and those below. "__init__" is the public facade.
LAYERS = (
    {"__main__"},
    {"site", "cli", "proofs"},
    {"bridge"},
    {"__init__"},
    {"pages"},
    {"position"},
    {"referee"},
    {"practice", "hands", "puzzles"},
    {"lessons", "coach", "pad", "editor", "printing", "visiting"},
    {"views"},
    {"records"},
    {"notation", "houses"},
    {"files"},
    {"answers"},
    {"subjects"},
    {"wording"},
    {"engine"},
)
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
PURE_MODULES = {"bisect", "collections", "dataclasses", "enum", "functools", "itertools", "math", "random", "typing"}
MODULES = sorted(PACKAGE.rglob("*.py"))


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """Each name imported, split at its dots. Imports inside functions count too."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def parts_imported(path):
    parts = set(map(part_of, MODULES))
    ours = [name for name in imports(path) if name[0] == "handfoot"]
    return {name[1] if name[1:] and name[1] in parts else "__init__" for name in ours} - {part_of(path)}


def test_every_part_has_a_layer():
    assert set(map(part_of, MODULES)) <= DEPTH.keys()


def test_imports_run_one_way():
    edges = {(part_of(path), part) for path in MODULES for part in parts_imported(path)}
    assert [(user, used) for user, used in edges if DEPTH[used] < DEPTH[user] or (used, user) in edges] == []


def test_what_ships_to_the_browser_imports_only_the_standard_library():
    shipped = [path for path in MODULES if part_of(path) not in ("site", "cli") and path.name != "text.py"]
    used = {name[0] for path in shipped for name in imports(path)}
    assert used - sys.stdlib_module_names == {"handfoot"}


@pytest.mark.parametrize("path", sorted(PACKAGE.glob("engine/*.py")), ids=lambda path: path.name)
def test_the_engine_does_no_input_or_output(path):
    assert {name[0] for name in imports(path)} <= PURE_MODULES | {"handfoot"}
    names = {node.id for node in nodes(path) if isinstance(node, ast.Name)}
    assert not names & {"open", "print", "input", "exec", "eval", "__import__"}
    # The module's own functions share one unseeded generator.
    of_random = {n.attr for n in nodes(path) if isinstance(n, ast.Attribute) and getattr(n.value, "id", "") == "random"}
    assert of_random <= {"Random"}


def test_neither_the_engine_nor_a_script_names_a_house():
    spellings = {name for house in main_houses() for name in (house.id, house.id.replace("-", "_"), house.name)}
    a_house = re.compile(rf"\b({'|'.join(spellings)})\b")
    files = [*PACKAGE.glob("engine/*.py"), *(ROOT / "docs/assets/js").rglob("*.*js")]
    found = {str(path.relative_to(ROOT)): a_house.findall(path.read_text(encoding="utf-8")) for path in files}
    assert {path: names for path, names in found.items() if names} == {}
