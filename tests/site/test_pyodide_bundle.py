"""What is packed for the browser, and where it is published."""

import ast
import logging
import re
import zipfile

import pytest

from handfoot.engine.errors import InputError
from handfoot.site.pyodide import browser_python, pack
from handfoot.site.pyodide.bundle import bundle
from handfoot.site.pyodide.engine import engine_files, outside_imports
from handfoot.site.pyodide.imports import imports_of

SAMPLE = b"""
import os.path, re as regex  # import nothing
from . import sibling
from ..up import (
    one,  # (a remark)
    two as other,
)
try:
    import fast
except ImportError:
    import slow
if TYPE_CHECKING:
    import hints
class Thing:
    def method(
        self,
    ) -> None:
        import late
    import in_class
important = 1
"""


def names_in(python, role):
    with zipfile.ZipFile(python.files[python.manifest["files"][role]["address"]]) as archive:
        return set(archive.namelist())


def test_imports_are_found_with_their_parents():
    eager = {"os", "os.path", "re", "fast", "slow", "in_class"}
    eager |= {"a", "a.b", "a.b.sibling", "a.up", "a.up.one", "a.up.two"}
    assert imports_of("a/b/c.py", SAMPLE, lazy=False) == eager
    assert imports_of("a/b/c.py", SAMPLE.replace(b"\n", b"\r\n"), lazy=True) == eager | {"hints", "late"}


def test_no_import_in_the_engine_is_missed():
    files = engine_files()
    nodes = [node for path in files if path.endswith(".py") for node in ast.walk(ast.parse(files[path]))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert "difflib" in names
    assert {name for name in names if not name.startswith("handfoot")} <= set(outside_imports(files))


def test_the_engine_has_its_data_and_no_build_code():
    names = set(engine_files())
    assert {"handfoot/bridge.py", "handfoot/engine/turn.py", "handfoot/houses/reconciled.toml"} <= names
    assert not [name for name in names if re.match(r"handfoot/(site/|cli/|content/|__main__)", name)]


def test_every_file_has_a_versioned_address_and_a_true_size():
    python = browser_python()
    assert all(re.fullmatch(r"assets/python/[0-9a-f]{16}/[\w.]+", address) for address in python.files)
    for file in python.manifest["files"].values():
        assert python.files[file["address"]].stat().st_size == file["bytes"]
    (notice,) = (path for address, path in python.files.items() if address.endswith("/NOTICE.txt"))
    assert "Mozilla Public License" in notice.read_text()


def test_a_change_moves_only_the_files_that_it_touches():
    before = bundle(engine_files(), compiled=False)

    def moved(after):
        return {role for role, file in after.manifest["files"].items() if file != before.manifest["files"][role]}

    assert moved(bundle(engine_files() | {"handfoot/extra.py": b"import json"}, compiled=False)) == {"engine"}
    after = bundle(engine_files() | {"handfoot/extra.py": b"def f():\n    import wave"}, compiled=False)
    assert moved(after) == {"engine", "stdlib"}
    assert "wave.py" in names_in(after, "stdlib") - names_in(before, "stdlib")


def test_another_python_ships_source_and_says_so_without_a_warning(monkeypatch, caplog):
    monkeypatch.setattr(pack, "PYTHON", (3, 0))
    monkeypatch.setattr(logging.getLogger("mkdocs"), "propagate", True)
    with caplog.at_level(logging.INFO, "mkdocs.plugins.handfoot"):
        python = browser_python()
    assert not python.compiled
    assert "handfoot/bridge.py" in names_in(python, "engine")
    assert {record.levelname for record in caplog.records} == {"INFO"}
    assert "start-up is slower" in caplog.text


needs_compiler = pytest.mark.skipif(not pack.can_compile(), reason="only Python 3.14 makes the browser's bytecode")


@needs_compiler
def test_bytecode_replaces_all_source():
    python = browser_python()
    names = names_in(python, "engine") | names_in(python, "stdlib")
    assert python.compiled
    assert {"handfoot/bridge.pyc", "difflib.pyc"} <= names
    assert not [name for name in names if name.endswith(".py")]


@needs_compiler
def test_code_that_does_not_compile_is_named():
    with pytest.raises(InputError, match=r'"handfoot/broken\.py", line 1'):
        pack.pack({"handfoot/broken.py": b"def"}, compiled=True)
