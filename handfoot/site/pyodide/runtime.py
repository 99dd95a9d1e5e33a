"""Getting the pinned Pyodide into the cache, each file checked against its hash."""

import hashlib
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from http.client import HTTPException
from pathlib import Path

from handfoot.site import cache
from handfoot.site.pyodide.errors import PyodideError

VERSION = "314.0.8"
PYTHON = (3, 14)
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
# The CDN's copy of the npm package, so that one set of hashes holds for both.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
MIRROR_SETTING = "HANDFOOT_PYODIDE_URL"

log = logging.getLogger("mkdocs.plugins.handfoot")


def runtime_folder() -> Path:
    """Return the folder that holds every file of `SHA256`. Missing or damaged ones are fetched first."""
    folder = cache.folder() / f"pyodide-{VERSION}"
    wanted = [name for name in SHA256 if not ((folder / name).is_file() and _sound(name, (folder / name).read_bytes()))]
    if wanted:
        log.info("Downloading Pyodide %s into %s", VERSION, folder)
        for name, data in _fetch(wanted).items():
            cache.store(folder / name, data)
    return folder


def _sound(name: str, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256[name]


def _fetch(names: list[str]) -> dict[str, bytes]:
    mirror = os.environ.get(MIRROR_SETTING)
    causes = []
    if not mirror and (npm := shutil.which("npm")):
        try:
            return _checked(_from_npm(npm, names), "npm")
        except PyodideError as error:
            causes.append(str(error))
    address = (mirror or CDN).rstrip("/")
    try:
        return _checked({name: _download(f"{address}/{name}") for name in names}, address)
    except PyodideError as error:
        causes.append(str(error))
    advice = f"Check the connection, or set {MIRROR_SETTING} to the address of a copy of its files."
    raise PyodideError("\n".join([f"Cannot get Pyodide {VERSION}.", *causes, advice]))


def _checked(files: dict[str, bytes], source: str) -> dict[str, bytes]:
    for name, data in files.items():
        if not _sound(name, data):
            raise PyodideError(f"{name} from {source} does not match its pinned hash.")
    return files


def _from_npm(npm: str, names: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, errors="replace", check=True, timeout=600)
            with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as package:
                members = {name: package.extractfile(f"package/{name}") for name in names}
                return {name: member.read() if member else b"" for name, member in members.items()}
        except subprocess.CalledProcessError as error:
            raise PyodideError(f"npm failed: {error.stderr.strip()}") from None
        except (OSError, EOFError, KeyError, subprocess.TimeoutExpired, tarfile.TarError) as error:
            raise PyodideError(f"npm gave no usable package: {error}") from None


def _download(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=60) as response:
            data: bytes = response.read()
    except (OSError, ValueError, HTTPException) as error:
        raise PyodideError(f"Cannot download {address}: {error}") from None
    return data
