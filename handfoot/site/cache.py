"""The user's cache folder. Every file appears whole or not at all, so builds can share it without a lock."""

import hashlib
import os
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

SETTING = "HANDFOOT_CACHE"
_KEEP_SECONDS = 30 * 24 * 3600


def folder() -> Path:
    return Path(os.environ.get(SETTING) or user_cache_path("handfoot", appauthor=False)).expanduser().absolute()


def digest(contents: Mapping[str, bytes]) -> str:
    """Return a short hash of some files' names and contents."""
    total = hashlib.sha256()
    for name, data in sorted(contents.items()):
        total.update(f"{name}\0{len(data)}\0".encode() + data)
    return total.hexdigest()[:16]


def store(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{uuid.uuid4().hex}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except PermissionError:
        # Windows cannot replace a file that another build has just stored and is reading.
        if not path.exists():
            raise
    finally:
        partial.unlink(missing_ok=True)


def made(name: str, make: Callable[[], bytes]) -> Path:
    """Return the file for `name`, made now unless a sound one is kept.

    The name must change whenever the content would.
    """
    packed = folder() / "packed"
    for path in packed.glob(f"*.{name}"):
        with suppress(OSError):
            if path.name == _checked_name(name, path.read_bytes()):
                with suppress(OSError):  # a read-only cache is still a cache
                    os.utime(path)
                return path
    data = make()
    store(path := packed / _checked_name(name, data), data)
    _drop_unused(packed)
    return path


def _checked_name(name: str, data: bytes) -> str:
    """Return the name after a hash of the content, so that a damaged file no longer fits its name."""
    return f"{digest({name: data})}.{name}"


def _drop_unused(packed: Path) -> None:
    """Delete the files that have long gone unused. Each edit of the engine leaves a zip behind."""
    for path in packed.iterdir():
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEEP_SECONDS:
                path.unlink()
