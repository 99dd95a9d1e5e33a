"""Putting a build in its folder: made aside, moved in when whole, and harming nothing that a build did not make."""

import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from handfoot.engine.errors import InputError
from handfoot.files import resources
from handfoot.site import offline

# Lists both builds' files while one replaces the other, so that a build that is killed then is still known as one.
_JOURNAL = ".handfoot-moving"
_SOURCES = (Path(resources.PACKAGE), Path(resources.CONTENT, "docs"), Path(resources.CONTENT, "tutorials"))
_STOPS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def built_aside(out: Path) -> Iterator[Path]:
    """Yield a folder to build in. If the block ends well, its files replace those of the earlier build in `out`."""
    _check_is_for_builds(out)
    out = out.resolve()
    # On the same disk, so that moving is quick. The folders above `out` may not exist yet.
    beside = next(folder for folder in out.parents if folder.exists())
    if out.exists() and (os.path.ismount(out) or not os.access(beside, os.W_OK)):
        beside = out
    with (
        _stopped_by(signal.default_int_handler),
        tempfile.TemporaryDirectory(prefix=".handfoot-building-", dir=beside) as aside,
    ):
        new = Path(aside, "new")
        yield new
        with _stopped_by(signal.SIG_IGN):
            _move_in(new, out, Path(aside, "old"))


def _check_is_for_builds(out: Path) -> None:
    whole = out.resolve()
    is_among_sources = any(
        whole.is_relative_to(each.resolve()) or each.resolve().is_relative_to(whole) for each in _SOURCES
    )
    if is_among_sources or (out / "mkdocs.yml").exists():
        raise InputError(f"{out} is among the site's sources. Choose a folder of its own, such as site.")
    if out.exists() and (not out.is_dir() or (any(out.glob("[!.]*")) and not _made_by_a_build(whole))):
        raise InputError(f"{out} holds something other than an earlier build. Choose a new or empty folder.")


def _made_by_a_build(out: Path) -> set[str]:
    names = offline.files_of_build(out)
    with suppress(OSError, ValueError):
        names |= set(json.loads((out / _JOURNAL).read_bytes()))
    # A name that leads through a link, or out of the folder, is not where a build put it.
    inside = (name for name in names if not os.path.isabs(name) and not offline.HIDDEN.search(name))
    return {name for name in inside if (out / name).parent.resolve() == (out / name).parent}


def _move_in(new: Path, out: Path, old: Path) -> None:
    earlier = _made_by_a_build(out)
    names = {path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file()}
    _check_nothing_is_in_the_way(names, earlier, out)
    out.mkdir(parents=True, exist_ok=True)
    (out / _JOURNAL).write_text(json.dumps(sorted(earlier | names)), encoding="utf-8")
    moves = [(out / name, old / name) for name in earlier if (out / name).is_file()]
    moves += [(new / name, out / name) for name in names]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(source, target)
            done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            shutil.move(target, source)
        raise
    finally:
        _drop_empty_folders(earlier | names, out)
        (out / _JOURNAL).unlink()


def _check_nothing_is_in_the_way(names: set[str], earlier: set[str], out: Path) -> None:
    blocked = [name for name in names if (out / name).is_dir() or (name not in earlier and os.path.lexists(out / name))]
    blocked += [name for name in _folders_of(names) if (out / name).is_symlink() or (out / name).is_file()]
    if blocked:
        raise InputError(f"{out / min(blocked)} is not from a build, and this one needs its name. Move it away.")


def _folders_of(names: set[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def _drop_empty_folders(names: set[str], out: Path) -> None:
    for folder in sorted(_folders_of(names), reverse=True):
        with suppress(OSError):
            (out / folder).rmdir()


@contextmanager
def _stopped_by(handler: "signal._HANDLER") -> Iterator[None]:
    """Have Ctrl-C and `kill` do this instead, for a while."""
    stops = _STOPS if threading.current_thread() is threading.main_thread() else ()
    usual = [(stop, signal.signal(stop, handler)) for stop in stops]
    try:
        yield
    finally:
        for stop, was in usual:
            signal.signal(stop, was)
