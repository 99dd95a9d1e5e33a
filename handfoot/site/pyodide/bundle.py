"""Putting the pieces at versioned addresses, with the manifest that tells the worker where they are."""

import json
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from handfoot.site import cache
from handfoot.site.pyodide.engine import engine_files, outside_imports
from handfoot.site.pyodide.errors import PyodideError
from handfoot.site.pyodide.pack import can_compile, pack
from handfoot.site.pyodide.runtime import PYTHON, runtime_folder
from handfoot.site.pyodide.stdlib import trimmed_stdlib

_HERE = Path(__file__).parent
# Published as .js, because stock nginx and others give .mjs a type that browsers will not run.
_RUNTIME = {"loader": "pyodide.js", "glue": "pyodide.asm.js", "wasm": "pyodide.asm.wasm"}

log = logging.getLogger("mkdocs.plugins.handfoot")


class BrowserPython(NamedTuple):
    files: dict[str, Path]  # by address, relative to the site's root
    manifest: dict[str, Any]  # `Manifest` in worker.js
    compiled: bool


def browser_python() -> BrowserPython:
    """Return everything that the site must publish to run the engine. Only what has changed is made again."""
    compiled = can_compile()
    if not compiled:
        log.info(
            "Shipping Python source, so the browser's start-up is slower. Build with Python %d.%d to mend it.", *PYTHON
        )
    try:
        return bundle(engine_files(), compiled=compiled)
    except OSError as error:
        raise PyodideError(
            f"Cannot prepare the browser's Python: {error}. The cache is {cache.folder()}; {cache.SETTING} moves it."
        ) from None


def bundle(engine: Mapping[str, bytes], *, compiled: bool) -> BrowserPython:
    runtime = runtime_folder()
    modules = outside_imports(engine)
    stdlib_zip = _cached_zip(
        dict.fromkeys(modules, b""),
        compiled,
        lambda: pack(trimmed_stdlib(runtime / "python_stdlib.zip", modules), compiled=compiled),
    )
    engine_zip = _cached_zip(engine, compiled, lambda: pack(engine, compiled=compiled))
    published = {name: runtime / name.replace(".js", ".mjs") for name in _RUNTIME.values()}
    # Three folders, so that a new engine costs a returning reader neither the runtime nor the library.
    files = {
        **_addressed(published | {"NOTICE.txt": _HERE / "NOTICE.txt"}),
        **_addressed({"stdlib.zip": stdlib_zip}),
        **_addressed({"engine.zip": engine_zip}),
    }
    by_name = {
        address.rpartition("/")[2]: {"address": address, "bytes": path.stat().st_size}
        for address, path in files.items()
    }
    roles = _RUNTIME | {"stdlib": "stdlib.zip", "engine": "engine.zip"}
    manifest = {
        "files": {role: by_name[name] for role, name in roles.items()},
        # The rest of the lock file lists packages, and the site loads none.
        "lock": {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
    }
    return BrowserPython(files, manifest, compiled)


def _cached_zip(inputs: Mapping[str, bytes], compiled: bool, make: Callable[[], bytes]) -> Path:
    # This package's own code is an input too: it holds the pinned version and decides what is kept.
    recipe = {path.name: path.read_bytes() for path in _HERE.glob("[!.]*.py")}
    return cache.made(f"{cache.digest({**recipe, **inputs})}-{'bytecode' if compiled else 'source'}.zip", make)


def _addressed(files: Mapping[str, Path]) -> dict[str, Path]:
    version = cache.digest({name: path.read_bytes() for name, path in files.items()})
    return {f"assets/python/{version}/{name}": path for name, path in files.items()}
