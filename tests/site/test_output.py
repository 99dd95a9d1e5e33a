"""A build harms no file that a build did not make, and never leaves half a site."""

import os
import shutil
import signal
from pathlib import Path

import pytest

from handfoot import InputError
from handfoot.cli import main
from handfoot.files.resources import CONTENT
from handfoot.site import output, run
from handfoot.site.offline import write_service_worker

FIRST = {"index.html": "1", "old/index.html": "1", "assets/js/house.js": "1", "404.html": "1"}
SECOND = {"index.html": "2", "new/index.html": "2", "assets/js/house.js": "2", "404.html": "2"}
THEIRS = {"CNAME": "x", "ours.toml": "x", "LICENSE.txt": "x", "assets/photo.jpg": "x", ".git/HEAD": "x"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "sw.js")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def build(out, files, then=lambda: None):
    with output.built_aside(out) as folder:
        write(folder, files)
        write_service_worker(folder, [])
        then()


@pytest.fixture
def out(tmp_path):
    build(tmp_path / "site", FIRST)
    write(tmp_path / "site", THEIRS)
    return tmp_path / "site"


def test_a_build_replaces_only_what_a_build_made(out):
    build(out, SECOND)
    assert contents(out) == SECOND | THEIRS
    assert not (out / "old").exists()
    assert list(out.parent.iterdir()) == [out]


def test_a_folder_from_the_first_release_is_built_over(tmp_path):
    """That release listed hidden files that it found in the folder, too."""
    listed = '{"":["0",1,1,"core"],"old/":["0",1,1,"core"],"assets/js/house.js":["0",1,1,"core"],".git/HEAD":[]}'
    write(tmp_path, FIRST | THEIRS | {"sw.js": f"// Serves one release.\nconst FILES = {listed};\n"})
    build(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | THEIRS


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_build_leaves_the_earlier_one_whole_and_the_next_builds(out, stop):
    with pytest.raises(KeyboardInterrupt):
        build(out, SECOND, then=lambda: signal.raise_signal(stop))
    assert contents(out) == FIRST | THEIRS
    assert list(out.parent.iterdir()) == [out]
    build(out, SECOND)
    assert contents(out) == SECOND | THEIRS


def at_the_seventh_move(monkeypatch, happening):
    moves, move = [], shutil.move

    def counted(*paths):
        moves.append(paths)
        if len(moves) == 7:
            happening()
        move(*paths)

    monkeypatch.setattr(shutil, "move", counted)


def test_ctrl_c_as_the_files_move_in_waits_for_the_last(out, monkeypatch):
    at_the_seventh_move(monkeypatch, lambda: signal.raise_signal(signal.SIGINT))
    build(out, SECOND)
    assert contents(out) == SECOND | THEIRS


def test_a_move_that_fails_is_undone(out, monkeypatch):
    at_the_seventh_move(monkeypatch, lambda: os.close(-1))
    with pytest.raises(OSError, match="Bad file"):
        build(out, SECOND)
    assert contents(out) == FIRST | THEIRS


def test_a_folder_left_by_a_build_that_was_killed_is_built_over(out, monkeypatch, tmp_path):
    at_the_seventh_move(monkeypatch, lambda: shutil.copytree(out, tmp_path / "killed"))
    build(out, FIRST)
    build(tmp_path / "killed", SECOND)
    assert contents(tmp_path / "killed") == SECOND | THEIRS


@pytest.mark.parametrize("name", ["new/index.html", "new"])
def test_somebody_elses_file_with_a_name_that_the_build_needs_stops_it(out, name):
    write(out, {name: "mine"})
    with pytest.raises(InputError, match="is not from a build"):
        build(out, SECOND)
    assert contents(out) == FIRST | THEIRS | {name: "mine"}


def test_a_list_of_files_that_leads_out_of_the_folder_is_not_followed(out, tmp_path):
    write(tmp_path, {"outside": "x"})
    (out / "sw.js").write_text((out / "sw.js").read_text().replace('FILES = {"', 'FILES = {"../outside":[],"'))
    build(out, SECOND)
    assert (tmp_path / "outside").exists()


def test_a_folder_of_sources_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(run.mkdocs_build, "build", lambda _: pytest.fail("It began to build."))
    copy = shutil.copytree(Path(CONTENT, "docs"), tmp_path / "docs")
    (tmp_path / "link").symlink_to(Path(CONTENT, "docs"))
    ours = [Path(CONTENT, name) for name in ("", "..", "docs", "docs/new", "tutorials", "handfoot/new", "tests")]
    for folder in (copy, tmp_path / "link", *ours):
        assert main(["build", "--out", str(folder)]) == 2
        assert "Choose a" in capsys.readouterr().err
