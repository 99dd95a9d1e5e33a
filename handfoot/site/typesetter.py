"""Typst for the browser: the compiler, with the templates and fonts that set the built-in PDFs."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from handfoot.site import cache, pdf
from handfoot.site.downloads import Package, folder_of

FOLDER = "assets/typesetter/"
_GLUE, _WASM = "pkg/typst_ts_web_compiler.mjs", "pkg/typst_ts_web_compiler_bg.wasm"
COMPILER = Package(
    "typst.ts",
    "@myriaddreamin/typst-ts-web-compiler",
    "0.7.0",
    {
        _GLUE: "96735c6da3dd220255ba368e34c695227fc67e0b4104e7a8e039dd9bc2fc5312",
        _WASM: "1fc968438a672366dfec39c96c842c26ed29caff4eb1bcaab19a6c60867de5fd",
    },
    "HANDFOOT_TYPST_URL",
)
_SOURCES = Path(pdf.__file__).parent


def typesetter_files() -> Iterator[tuple[str, str | Path]]:
    """Yield each file's address, with its text or a path to copy. The last is `Index` in typesetter-worker.js."""
    package = folder_of(COMPILER)
    # Gzipped, because whole it is more than some hosts allow a file. Named .bin, so that no host unzips it.
    wasm = cache.made(
        f"{COMPILER.sha256[_WASM][:16]}.bin", lambda: gzip.compress((package / _WASM).read_bytes(), 6, mtime=0)
    )
    version = cache.digest({"wasm": wasm.read_bytes(), "glue": COMPILER.sha256[_GLUE].encode()})
    fonts = {f"fonts/{path.name}": path for path in sorted(_SOURCES.glob("fonts/[!.]*.ttf"))}
    files = {f"{version}/compiler.js": package / _GLUE, f"{version}/compiler.bin": wasm, **fonts}
    yield from ((FOLDER + name, path) for name, path in files.items())
    index = {
        "glue": f"{version}/compiler.js",
        "wasm": {"address": f"{version}/compiler.bin", "bytes": wasm.stat().st_size},
        "fonts": list(fonts),
        "templates": {path.name: path.read_text(encoding="utf-8") for path in sorted(_SOURCES.glob("[!.]*.typ"))},
        "pips": pdf.pips(),
    }
    yield f"{FOLDER}index.json", json.dumps(index)
