"""One new file in houses/ is a built-in house to the API and the command line, and a faulty one stops the build."""

import json

import pytest

from handfoot.houses import CATALOGUE_IDS
from handfoot.site.offline import group_of
from tests.support.catalogue import copy_with, python_in
from tests.support.pages import HOUSES
from tests.support.pdfs import Pdf

LAKE = 'name = "Lake"\nbase = "social-club"\nclean_book_bonus = 777\n'


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    houses = {"lake": LAKE, "lake-shore": 'name = "Shore"\nbase = "lake"\ndraw = 3', ".#lake": "an editor's lock"}
    return copy_with(houses, tmp_path_factory.mktemp("catalogue"))


def output(copy, *arguments):
    done = python_in(copy, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_ids_follow_the_six_and_the_voters_stay_as_they_are(copy):
    code = "import json, handfoot, handfoot.houses as houses\n"
    code += "print(json.dumps([handfoot.HOUSE_IDS, [house.id for house in houses.main_houses()]]))"
    assert json.loads(output(copy, "-c", code)) == [[*HOUSES, *sorted([*CATALOGUE_IDS, "lake", "lake-shore"])], HOUSES]


def test_it_is_a_base_for_a_house_file_and_for_another_catalogue_house(copy, tmp_path):
    (tmp_path / "ours.toml").write_text('base = "lake-shore"\ndecks = 7')
    lines = output(copy, "-m", "handfoot", "rules", tmp_path / "ours.toml", "--toml").splitlines()
    assert {"decks = 7", "draw = 3", "clean_book_bonus = 777", "hand_size = 13"} <= {
        line.partition("  #")[0] for line in lines
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["differences", "--rules", "lake-shore", "--from", "lake"], "You play Lake. Tonight is Shore."),
        (["comparison", "--rules", "lake"], "Social Club Twin Cities Lake"),
    ],
)
def test_it_prints_from_the_command_line(copy, tmp_path, arguments, words):
    output(copy, "-m", "handfoot", "print", *arguments, "--out", tmp_path / "out.pdf")
    assert Pdf((tmp_path / "out.pdf").read_bytes()).says(words)


@pytest.mark.parametrize(
    ("house_id", "text", "fault"),
    [
        ("Lake_House", LAKE, "Rename houses/Lake_House.toml"),
        ("own-lake", LAKE, "Rename houses/own-lake.toml"),
        ("ours", LAKE, "Rename houses/ours.toml"),
        ("lake", "drow = 3", "houses/lake.toml: "),
        ("lake", 'base = "lake"', "houses/lake.toml: Its base goes round in a circle."),
    ],
)
def test_a_faulty_file_is_named(tmp_path, house_id, text, fault):
    code = "from handfoot.site.settings import site_catalogue; site_catalogue()"
    assert fault in python_in(copy_with({house_id: text}, tmp_path), "-c", code).stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("address", "group"),
    [
        ("print/lake-table-card.pdf", "print:lake"),
        ("print/lake-table-table-cards-a4.pdf", "print:lake-table"),
        ("print/lake-table-cheat-sheet-a4.pdf", "house:lake-table"),
        ("print/previews/lake-cheat-sheet-a4.png", "print:lake"),
        ("houses/lake/index.html", "house:lake"),
        ("houses/index.html", "core"),
        ("houses/game-night/index.html", "house:game-night"),
        ("print/sheets/game-night.json", "core"),
    ],
)
def test_a_file_is_kept_with_its_own_house_when_one_id_begins_another(address, group):
    assert group_of(address, ["lake", "lake-table"]) == group
