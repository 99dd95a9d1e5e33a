"""Getting a pinned npm package's files into the cache, each checked against its hash."""

import hashlib
import logging
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from handfoot.engine.errors import InputError
from handfoot.site import cache

# It serves npm's packages unaltered, so one set of hashes holds for both.
CDN = "https://cdn.jsdelivr.net/npm/"

log = logging.getLogger("mkdocs.plugins.handfoot")


class DownloadError(InputError):
    """A package cannot be fetched. The message names the cause."""


class Package(NamedTuple):
    title: str
    name: str  # on npm
    version: str
    sha256: Mapping[str, str]  # by path in the package
    mirror_setting: str


def folder_of(package: Package) -> Path:
    """Return the folder that holds the package's files. Missing or damaged ones are fetched first."""
    folder = cache.folder() / f"{package.name.rpartition('/')[2]}-{package.version}"
    wanted = [
        name
        for name in package.sha256
        if not ((folder / name).is_file() and _is_sound(package, name, (folder / name).read_bytes()))
    ]
    if wanted:
        log.info("Downloading %s %s into %s", package.title, package.version, folder)
        for name, data in _fetch(package, wanted).items():
            cache.store(folder / name, data)
    return folder


def _is_sound(package: Package, name: str, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == package.sha256[name]


def _fetch(package: Package, names: list[str]) -> dict[str, bytes]:
    mirror, release = os.environ.get(package.mirror_setting), f"{package.name}@{package.version}"
    causes = []
    if not mirror and (npm := shutil.which("npm")):
        try:
            return _checked(package, _from_npm(npm, release, names), "npm")
        except DownloadError as error:
            causes.append(str(error))
    address = (mirror or CDN + release).rstrip("/")
    try:
        return _checked(package, {name: _download(f"{address}/{name}") for name in names}, address)
    except DownloadError as error:
        causes.append(str(error))
    advice = f"Check the connection, or set {package.mirror_setting} to the address of a copy of its files."
    raise DownloadError("\n".join([f"Cannot get {package.title} {package.version}.", *causes, advice]))


def _checked(package: Package, files: dict[str, bytes], source: str) -> dict[str, bytes]:
    for name, data in files.items():
        if not _is_sound(package, name, data):
            raise DownloadError(f"{name} from {source} does not match its pinned hash.")
    return files


def _from_npm(npm: str, release: str, names: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", release, "--ignore-scripts", "--loglevel=error"]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, errors="replace", check=True, timeout=600)
            (packed,) = Path(folder).glob("*.tgz")
            with tarfile.open(packed) as archive:
                members = {name: archive.extractfile(f"package/{name}") for name in names}
                return {name: member.read() if member else b"" for name, member in members.items()}
        except subprocess.CalledProcessError as error:
            raise DownloadError(f"npm failed: {error.stderr.strip()}") from None
        except (OSError, EOFError, KeyError, ValueError, subprocess.TimeoutExpired, tarfile.TarError) as error:
            raise DownloadError(f"npm gave no usable package: {error}") from None


def _download(address: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=60) as response:
            data: bytes = response.read()
    except (OSError, ValueError, HTTPException) as error:
        raise DownloadError(f"Cannot download {address}: {error}") from None
    return data
