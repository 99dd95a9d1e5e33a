"""`handfoot replay`, `score` and `rules`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import handfoot
from handfoot.cli import main
from handfoot.subjects.rulebook import RULES
from tests.support.bad_records import BAD_RECORDS
from tests.support.positions import BOOKS, record_text

TURN = {"stock": "4D 6C", "players": [{"hand": "AS AH AD 9C"}], "moves": ["draw", "meld 3 aces", "discard 4D"]}
ROUND = {"teams": [{"melds": ["7 tens"], "left": "4C"}, {"left": "JK"}]}


@pytest.fixture
def run(capsys, tmp_path):
    """Gives the exit status, standard output and standard error. A `record` is saved and passed as the file."""

    def run(*arguments, record=None):
        if record is not None:
            path = tmp_path / "record.toml"
            path.write_text(record if isinstance(record, str) else record_text(record), encoding="utf-8")
            arguments = (*arguments, str(path))
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_replay_as_json(run):
    status, out, err = run("replay", "--json", record=TURN)
    answer = json.loads(out)
    assert (status, err, answer["refused"], answer["round_over"], answer["to_move"]) == (0, "", None, False, 2)
    assert answer["players"][0]["hand"] == ["9C", "6C"]


def test_replay_for_people(run):
    status, out, _ = run("replay", record=TURN)
    assert status == 0
    for line in ("2. Seat 1: meld AS AH AD", "Team 1: AS AH AD", "4D on top", "Seat 2 is up: draw."):
        assert line in out


def test_a_refused_move_exits_1(run):
    record = TURN | {"rules": "twin-cities"}
    status, out, _ = run("replay", "--json", record=record)
    assert (status, json.loads(out)["refused"]["move"]) == (1, 2)
    status, out, _ = run("replay", record=record)
    assert status == 1
    assert "Move 2 is refused. These come to 60. You need 75 to open in round 1. (Rule: opening-minimum)" in out


def test_a_replay_that_ends_the_round_shows_the_score(run):
    players = [{"hand": card, "foot": ""} for card in ("4C", "KS", "5C", "JK")]
    record = {"players": players, "teams": [{"melds": BOOKS}], "drawn": True, "moves": ["discard 4C"]}
    out = " ".join(run("replay", record=record)[1].split())
    assert "The round is over." in out
    assert "Total 2,035" in out


def test_score_as_json(run):
    status, out, _ = run("score", "--json", record=ROUND)
    teams = json.loads(out)["teams"]
    assert (status, [team["total"] for team in teams]) == (0, [565, -50])
    assert teams[0]["lines"][0] == {"label": "1 clean book", "points": 500, "rule": "book-bonus"}


def test_score_for_people(run):
    assert " ".join(run("score", record=ROUND)[1].split()) == (
        "Reconciled Team 1 1 clean book 500 Cards on the table 70 Leftover cards −5 Total 565 "
        "Team 2 Leftover cards −50 Total −50"
    )


@pytest.mark.parametrize(("command", "text", "cause"), BAD_RECORDS, ids=[cause for *_, cause in BAD_RECORDS])
def test_a_bad_record_exits_2_with_its_cause(run, command, text, cause):
    status, out, err = run(command, "--json", record=text)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("name", ["missing.toml", ""])
def test_a_path_that_is_no_file_exits_2(run, tmp_path, name):
    status, _, err = run("score", str(tmp_path / name))
    assert status == 2
    assert f"Cannot read {tmp_path / name}" in err


@pytest.mark.parametrize("house", handfoot.HOUSE_IDS)
def test_rules_prints_every_rule(run, house):
    status, out, _ = run("rules", house)
    assert status == 0
    assert [rule for rule in RULES if f"[{rule}]" not in out] == []


def test_exported_rules_serve_as_a_house_file(run, tmp_path):
    (tmp_path / "ours.toml").write_text(run("rules", "twin-cities", "--toml")[1], encoding="utf-8")
    out = run("score", "--json", record=ROUND | {"rules": "ours.toml"})[1]
    assert json.loads(out)["teams"][0]["total"] == 365


def test_an_unknown_house_exits_2(run):
    status, _, err = run("rules", "twin-city")
    assert status == 2
    assert "Did you mean “twin-cities”" in err


def test_version(run):
    assert run("--version")[:2] == (0, f"handfoot {handfoot.__version__}\n")


def test_help_names_the_commands_and_no_command_is_an_error(run):
    assert {"serve", "build", "rules", "replay", "score"} <= set(run("--help")[1].split())
    assert run()[0] == 2


@pytest.mark.parametrize("command", ["replay", "score"])
def test_the_example_in_the_help_works(run, command):
    example = run(command, "--help")[1].partition("looks like this:")[2]
    assert run(command, record=example)[0] == 0


def test_a_real_process_reads_standard_input_and_writes_utf_8_on_any_code_page():
    done = subprocess.run(
        [sys.executable, "-m", "handfoot", "score", "-"],
        input=record_text(ROUND).encode("utf-16"),
        capture_output=True,
        cwd=Path(handfoot.__file__).parent.parent,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "−50" in done.stdout.decode()


@pytest.mark.parametrize(("command", "flag"), [("build", "--house"), ("serve", "--house"), ("simulate", "--rules")])
def test_a_flag_given_two_values_is_refused(run, command, flag):
    status, _, err = run(command, flag, "game-night", flag, "social-club")
    assert status == 2
    assert "both game-night and social-club" in err


@pytest.mark.parametrize("arguments", [["rules", "reconciled"], ["rules", "--toml"]])
def test_output_that_cannot_be_written_gets_a_message(arguments, tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open("rb") as read_only:
        command = [sys.executable, "-m", "handfoot", *arguments]
        done = subprocess.run(command, stdout=read_only, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert done.stderr.startswith("handfoot: The output: ")
