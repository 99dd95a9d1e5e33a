"""`handfoot simulate`."""

import json
import sys

import pytest

from handfoot.cli import main


def simulate(capsys, *arguments):
    assert main(["simulate", "--rounds", "3", "--json", *arguments]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def test_json_has_the_counts_and_a_pipe_gets_no_bar(capsys):
    figures, err = simulate(capsys, "--rules", "game-night")
    assert (figures["rounds"], figures["refused"], err) == (3, 0, "")
    assert figures["went_out"] + figures["stock_ran_out"] == 3
    assert figures["moves"] > figures["turns"] > 0
    assert "seconds" in figures


def test_a_seed_plays_the_same_rounds(capsys):
    first, again, other = (simulate(capsys, "--seed", seed)[0] | {"seconds": 0} for seed in "112")
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("--rounds 0", "--rounds"), ("--rules nowhere", "nowhere"), ("--rules twin-cities --players 3", "3")],
)
def test_bad_input_is_explained(capsys, arguments, words):
    assert main(["simulate", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert words in err


def test_a_terminal_gets_a_bar_that_is_wiped_at_the_end(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, err = simulate(capsys)
    assert "3 of 3 rounds" in err
    assert err.endswith("\r\033[K")
