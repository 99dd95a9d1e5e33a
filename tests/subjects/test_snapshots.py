"""The English itself. After a change that is meant, run `make snapshots` and read the difference."""

import pytest

from tests.support.snapshot import FOLDER, snapshots


@pytest.fixture(scope="module")
def texts():
    return snapshots()


def test_there_is_a_snapshot_for_each_house(texts):
    assert {path.name for path in FOLDER.glob("*.md")} == texts.keys()


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.md")))
def test_the_words_are_as_last_read(texts, name):
    assert texts[name].splitlines() == (FOLDER / name).read_text(encoding="utf-8").splitlines()
