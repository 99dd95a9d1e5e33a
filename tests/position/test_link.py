"""A position's link: what it carries, that it shows being cut off, and that version 1 never changes."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from handfoot.engine.errors import UnreadableError
from handfoot.engine.state import Team
from handfoot.houses import MAIN_IDS, built_in, house_from_text
from handfoot.position.dealing import round_of
from handfoot.position.link import link_to, read_link
from handfoot.position.setup import setup_of
from tests.support.computer_play import positions
from tests.support.setups import ask, code_in, set_up

OWN = house_from_text('name = "Lake <b>Club"\nbase = "social-club"\nknee_size = 9\n[notes]\nfoot = "Say so."', "own-a")
USUAL = set_up("K K 7 7 7 9 2 JK 3H 5 A", ["Q Q Q Q 2", "8 8 8 8 8 8 8"], ["J J J"], "K")
# Links that version 1 made, each with the round that it opened. Add to this file, and never change what it holds.
VERSION_1 = list(map(json.loads, Path(__file__).with_name("version-1.jsonl").read_bytes().splitlines()))


OPENINGS = house_from_text("each_player_opens = true\nfirst_opening_bonus = 100")


def written_out(state):
    """A team has gained fields since these links were made, which they must leave blank."""
    assert all(team == Team(*team[:4]) for team in state.teams)
    return json.loads(json.dumps(state._replace(rules=None, teams=[team[:4] for team in state.teams])))


@pytest.mark.parametrize("kept", VERSION_1, ids=lambda kept: kept["about"])
def test_a_link_of_version_1_opens_as_it_did(kept):
    setup, house = read_link(code_in(kept["link"]))
    assert house.name == kept["house"]
    assert written_out(round_of(setup, house.rules)) == kept["round"]


@pytest.mark.parametrize("house", [*map(built_in, MAIN_IDS), OWN, OPENINGS], ids=lambda house: house.id)
def test_a_link_carries_the_very_position_and_its_house(house):
    for state in list(positions(house.rules))[::25]:
        setup, linked = read_link(code_in(link_to(setup_of(state), house)))
        assert round_of(setup, linked.rules) == state
        assert (linked.name, linked.notes) == (house.name, house.notes)


def test_a_link_is_short_enough_to_text():
    house = built_in("social-club")
    assert len(link_to(USUAL, house)) <= 160
    assert max(len(link_to(setup_of(state), house)) for state in list(positions(house.rules))[::10]) <= 560


@pytest.mark.parametrize("house", [built_in("game-night"), OWN], ids=lambda house: house.id)
def test_a_link_cut_off_anywhere_says_so(house):
    code = code_in(link_to(USUAL, house))
    for length in range(len(code)):
        with pytest.raises(UnreadableError, match="cut off"):
            read_link(code[:length])


def test_a_link_survives_the_mail():
    code = code_in(link_to(USUAL, OWN))
    assert read_link(f"{code[:40]}%20\n{code[40:]}).") == read_link(code)


def packed(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


SEAT = "::,::,::,0"
BY_THE_MANUAL = f"reconciled 1\n2 7 0 play  0 0 \n:: >:3:\n>>2::,::,:0:,1 {SEAT}\n150,0,,777 0,0,\n"


def test_a_link_written_from_the_manual_is_read():
    setup, house = read_link(packed(BY_THE_MANUAL))
    state = round_of(setup, house.rules)
    assert [card[:-1] for card in (*state.player.hand, state.pile[0], *state.team.melds[0].cards)] == [*"KK2K777"]
    assert (state.number, state.phase, len(state.pile), state.team.score, state.player.foot) == (2, "play", 3, 150, ())


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("reconciled 1", "nowhere 1", "rules that this site doesn’t have"),
        ("reconciled 1", "reconciled 999", "newer version"),
        ("reconciled 1", "own", "empty"),
        ("2 7 0", "2 7 5", "damaged"),
        ("play", "rest", "damaged"),
        (":3:", ":99999999:", "damaged"),
        ("777", "7" * 5000, "damaged"),
        ("777", "7é7", "damaged"),
        (SEAT, " ".join([SEAT] * 9), "damaged"),
        ("150", "9" * 20, "damaged"),
    ],
    ids=lambda text: text[:12],
)
def test_a_link_that_makes_no_sense_gets_a_message(old, new, words):
    assert words in ask("follow", code=packed(BY_THE_MANUAL.replace(old, new)))["error"]


def test_a_later_version_is_named_as_the_cause():
    assert "newer version" in ask("follow", code="2.abc")["error"]
