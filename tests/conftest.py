"""The site, built once for the whole run and served under a sub-path."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.support.server import Server

pytest.register_assert_rewrite("tests.support.access", "tests.support.pdfs")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # shared by the workers of this run
    site, done = folder / "built-site", folder / "built-site.done"
    with FileLock(folder / "built-site.lock"):
        if not done.exists():
            command = [sys.executable, "-m", "handfoot", "build", "--out", site]
            run = subprocess.run(command, capture_output=True, encoding="utf-8")
            if run.returncode:
                pytest.fail(f"The site does not build:\n{run.stdout}{run.stderr}", pytrace=False)
            done.touch()
    return site


@pytest.fixture(scope="session")
def site_url(built_site):
    with Server(built_site) as server:
        yield server.url
