"""The site, built once for the whole run and served under a sub-path."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.support.server import Server

pytest.register_assert_rewrite("tests.support.access", "tests.support.pdfs")


@pytest.fixture(scope="session")
def once_a_run(tmp_path_factory):
    """Call it with a name and a function that fills a folder. It returns the folder, which the run's workers share."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def once_a_run(name, fill):
        done = shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                fill(shared / name)
                done.touch()
        return shared / name

    return once_a_run


@pytest.fixture(scope="session")
def built_site(once_a_run):
    def build(site):
        command = [sys.executable, "-m", "handfoot", "build", "--out", site]
        run = subprocess.run(command, capture_output=True, encoding="utf-8")
        if run.returncode:
            pytest.fail(f"The site does not build:\n{run.stdout}{run.stderr}", pytrace=False)

    return once_a_run("built-site", build)


@pytest.fixture(scope="session")
def site_url(built_site):
    with Server(built_site) as server:
        yield server.url
