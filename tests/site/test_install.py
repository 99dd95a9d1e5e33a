"""Every documented way to install gives the whole site."""

import os
import shutil
import site
import socket
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import wait_for

CHECKOUT = Path(__file__).parents[2]
SETTINGS = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=SETTINGS, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def wheel(folder):
    # By way of a source distribution, as a release is made.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the work tree as it is now, so that changes are tested before they are committed."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), ("commit", "-m", "Snapshot")):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def install(requirement, folder):
    """The `handfoot` command of a new environment, which borrows this one's dependencies but not its checkout."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = {name: Path(path) for name, path in sysconfig.get_paths("venv", {"base": str(folder)}).items()}
    (paths["purelib"] / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    python = paths["scripts"] / "python"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run(python, "-m", "pip", "install", *offline, requirement, cwd=folder)
    content = run(python, "-c", "from handfoot.files.resources import CONTENT; print(CONTENT)", cwd=folder)
    assert Path(content.strip()).is_relative_to(folder)
    return paths["scripts"] / "handfoot"


@contextmanager
def serving(command, cwd, log):
    """Run `command(port)` until the block ends. Gives the site's address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with (
        log.open("w") as output,
        subprocess.Popen(command(port), cwd=cwd, env=SETTINGS, stdout=output, stderr=output) as server,
    ):
        try:
            yield wait_for(f"http://127.0.0.1:{port}/", server, log)
        finally:
            server.terminate()


def assert_serves(address, built_site):
    for name in files_in(built_site):
        with urllib.request.urlopen(address + name) as response:
            assert response.status == 200, name


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_outside_the_checkout_builds_and_serves_the_whole_site(source, built_site, tmp_path):
    (tmp_path / "source").mkdir()
    handfoot = install(source(tmp_path / "source"), tmp_path / "environment")
    shutil.rmtree(tmp_path / "source", ignore_errors=True)

    run(handfoot, "build", "--out", "out", cwd=tmp_path)
    # The addresses of the browser's Python are hashes, so equal names also mean an equal engine.
    assert files_in(tmp_path / "out") == files_in(built_site)
    with serving(lambda port: [handfoot, "serve", "--port", str(port)], tmp_path, tmp_path / "log") as address:
        assert_serves(address, built_site)


def test_plain_mkdocs_builds_and_serves_in_the_checkout(built_site, tmp_path):
    mkdocs = (sys.executable, "-m", "mkdocs")
    run(*mkdocs, "build", "--strict", "--site-dir", tmp_path / "out", cwd=CHECKOUT)
    assert files_in(tmp_path / "out") == files_in(built_site)
    with serving(lambda port: [*mkdocs, "serve", "-a", f"127.0.0.1:{port}"], CHECKOUT, tmp_path / "log") as address:
        assert_serves(address, built_site)
