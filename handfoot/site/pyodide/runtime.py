"""The pinned Pyodide."""

from pathlib import Path

from handfoot.site.downloads import Package, folder_of

VERSION = "314.0.8"
PYTHON = (3, 14)
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
MIRROR_SETTING = "HANDFOOT_PYODIDE_URL"


def runtime_folder() -> Path:
    return folder_of(Package("Pyodide", "pyodide", VERSION, SHA256, MIRROR_SETTING))
