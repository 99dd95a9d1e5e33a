"""Fetching and caching Pyodide. A loopback server plays the CDN, and a script plays npm."""

import os
import shutil
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from handfoot.engine.errors import InputError
from handfoot.site import cache, downloads
from handfoot.site.pyodide import browser_python, runtime
from tests.support.server import Server


@pytest.fixture(scope="module")
def genuine():
    return runtime.runtime_folder()


@pytest.fixture(autouse=True)
def cdn(genuine, tmp_path, monkeypatch):
    """An empty cache, on a machine without npm."""
    with Server(genuine, prefix=f"/pyodide@{runtime.VERSION}/") as server:
        monkeypatch.setattr(downloads, "CDN", server.url.removesuffix(server.prefix[1:]))
        monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv(runtime.MIRROR_SETTING, raising=False)
        yield server


@pytest.fixture
def npm(tmp_path):
    def install(code):
        (tmp_path / "npm").write_text(f"#!{sys.executable}\nimport shutil, sys\n{code}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def contents(folder):
    return {path.name: cache.digest({"": path.read_bytes()}) for path in folder.iterdir()}


def test_without_npm_the_cdn_is_asked_once(cdn, genuine, tmp_path):
    folder = runtime.runtime_folder()
    assert folder.is_relative_to(tmp_path / "cache")
    assert contents(runtime.runtime_folder()) == contents(genuine)
    assert len(cdn.requests) == len(runtime.SHA256)


def test_npm_is_asked_by_package_name(cdn, genuine, npm, tmp_path):
    package = tmp_path / f"pyodide-{runtime.VERSION}.tgz"
    with tarfile.open(package, "w:gz", compresslevel=1) as archive:
        archive.add(genuine, "package")
    npm(f"assert sys.argv[1:3] == ['pack', 'pyodide@{runtime.VERSION}']\nshutil.copy({str(package)!r}, '.')")
    assert contents(runtime.runtime_folder()) == contents(genuine)
    assert not cdn.requests


def test_the_cdn_backs_up_npm_and_both_causes_are_named(cdn, genuine, npm):
    npm("sys.exit('no network')")
    cdn.faults["pyodide.mjs"] = "missing"
    with pytest.raises(InputError, match=r"npm failed: no network\n.*pyodide\.mjs.*404"):
        runtime.runtime_folder()
    cdn.faults.clear()
    assert contents(runtime.runtime_folder()) == contents(genuine)


def test_a_mirror_comes_before_npm_and_the_cdn(cdn, genuine, npm, monkeypatch, tmp_path):
    npm(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with Server(genuine) as mirror:
        monkeypatch.setenv(runtime.MIRROR_SETTING, mirror.url.rstrip("/"))
        assert contents(runtime.runtime_folder()) == contents(genuine)
    assert not cdn.requests
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("fault", "cause"), [("short", "does not match its pinned hash"), ("cut", "IncompleteRead")])
def test_a_bad_download_is_named_and_not_cached(cdn, fault, cause):
    cdn.faults[".wasm"] = fault
    with pytest.raises(InputError, match=rf"pyodide\.asm\.wasm.*{cause}"):
        runtime.runtime_folder()
    assert not cache.folder().exists()


def test_only_a_damaged_file_is_fetched_again(cdn, genuine):
    folder = shutil.copytree(genuine, cache.folder() / genuine.name)
    (folder / "pyodide.mjs").write_text("damaged")
    assert contents(runtime.runtime_folder()) == contents(genuine)
    assert cdn.requests == [f"{cdn.prefix}pyodide.mjs"]


def test_two_builds_at_once_make_the_same_files_as_a_later_one():
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: browser_python(), range(2))
    assert first == second
    assert not list(cache.folder().rglob("*.part"))
    shutil.rmtree(cache.folder() / "packed")
    assert browser_python() == first


def test_a_cache_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    with pytest.raises(InputError, match=cache.SETTING):
        browser_python()


def test_zips_are_dropped_after_a_month_without_use():
    unused, used = cache.made("unused", bytes), cache.made("used", bytes)
    for path in (unused, used):
        os.utime(path, (time.time() - 40 * 24 * 3600,) * 2)
    cache.made("used", lambda: pytest.fail("made twice"))
    new = cache.made("new", bytes)
    assert set(new.parent.iterdir()) == {used, new}


@pytest.mark.parametrize("damage", [b"", b"who", b"whale"])
def test_a_damaged_entry_is_made_again(damage):
    cache.made("a.pdf", lambda: b"whole").write_bytes(damage)
    assert cache.made("a.pdf", lambda: b"whole").read_bytes() == b"whole"
