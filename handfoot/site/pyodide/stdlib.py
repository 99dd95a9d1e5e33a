"""Trimming Pyodide's standard library to what its start-up and the engine can reach."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

from handfoot.site.pyodide.imports import imports_of
from handfoot.site.pyodide.stubs import STUBS

# Imported from C, from JavaScript or by name, where no import statement shows it.
_START_UP = (
    *("site", "_pyodide", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "asyncio"),
)
_CODECS = ("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8", "utf_8_sig")
# Imported inside the library's own functions: for tracebacks, warnings, annotations and very long numbers.
_ON_DEMAND = ("traceback", "linecache", "tokenize", "warnings", "_ast_unparse", "_pylong")
_ALWAYS = (*_START_UP, *_ON_DEMAND, "encodings", *(f"encodings.{codec}" for codec in _CODECS))
# Stand-ins for C modules that Pyodide has.
_NEVER = {"_py_abc", "_pydatetime", "_threading_local"}
# The interpreter holds its own copy of these, though not of everything that they import.
_FROZEN = {
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath", "site"),
    *("stat", "importlib._bootstrap", "importlib._bootstrap_external", "importlib.machinery", "importlib.util"),
}


def trimmed_stdlib(whole: Path, modules: Iterable[str]) -> dict[str, bytes]:
    """Return the source of `modules`, and of all that they and Pyodide import, by path in the zip."""
    kept = {}
    with zipfile.ZipFile(whole) as archive:
        unseen = {_module_name(path): path for path in archive.namelist() if path.endswith(".py")}
        waiting = [*_ALWAYS, *modules]
        while waiting:
            module = waiting.pop()
            if module in unseen and module not in _NEVER:
                path = unseen.pop(module)
                source = STUBS.get(module, archive.read(path))
                waiting.extend(imports_of(path, source, lazy=False))
                if module not in _FROZEN:
                    kept[path] = source
    return kept


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
