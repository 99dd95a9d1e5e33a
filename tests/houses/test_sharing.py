"""A house that has been saved or sent keeps its meaning."""

import base64
import hashlib
import json
import zlib
from pathlib import Path

import pytest

from handfoot import InputError, load_house
from handfoot.houses import MAIN_IDS, base_of, built_in, editions, house_from_text
from handfoot.houses.file import compact_toml, house_toml, read_house, short_toml
from handfoot.houses.link import link_to, text_in_link
from handfoot.records.record import load_record
from handfoot.subjects.rulebook import OPTIONS
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

# Never edit these files: people hold copies like them.
VERSION_1 = Path(__file__).parent / "version-1"
HOUSES = {
    **SHEETS,
    **{f"random-{seed}": random_house(seed) for seed in range(8)},
    "odd-text": house_from_text("""name = 'Zoë "<b>" \\ 🂡'\nabout = "a\\u007f # b"\nnotes = '[x] = 1'\n"""),
}


def code_of(house):
    return link_to(house).partition("#house=")[2]


@pytest.mark.parametrize("name", HOUSES)
def test_every_written_form_reads_back(name):
    house = HOUSES[name]
    shorts = (short_toml(house, base_of(house), commented=commented) for commented in (True, False))
    for text in (house_toml(house), compact_toml(house), *shorts, text_in_link(code_of(house))):
        again = house_from_text(text)
        assert (again.name, again.about, again.rules, again.notes) == (
            house.name,
            house.about,
            house.rules,
            house.notes,
        )


def test_a_link_cut_off_anywhere_says_so():
    code = code_of(SHEETS["partnership"])
    for length in range(len(code)):
        with pytest.raises(InputError, match="cut off"):
            text_in_link(code[:length])


def test_a_link_survives_a_mail_program():
    code = code_of(SHEETS["partnership"])
    assert text_in_link(f"{code[:40]}\n{code[40:60]}%20{code[60:]}).") == text_in_link(code)


@pytest.mark.parametrize(
    ("code", "cause"),
    [("2.abcd", "newer version"), ("1." + base64.urlsafe_b64encode(zlib.compress(b"#" * 64_001)).decode(), "64 kB")],
    ids=["newer", "too large"],
)
def test_a_link_that_cannot_be_used_gets_its_cause(code, cause):
    with pytest.raises(InputError, match=cause):
        text_in_link(code)


@pytest.mark.parametrize(("edition", "cards"), [("", 4), ("edition = 1", 4), ("edition = 2", 6), ("edition = 3", 7)])
def test_a_house_keeps_its_meaning_after_its_base_is_corrected(monkeypatch, edition, cards):
    base = built_in("social-club")
    corrections = [
        {"edition": 2, "house": "social-club", "was": {"pile_cards": 4, "decks": 9}},
        {"edition": 3, "house": "social-club", "was": {"pile_cards": 6}},
        {"edition": 3, "house": "game-night", "was": {"pile_cards": 1}},
    ]
    monkeypatch.setattr(editions, "_record", lambda: {"edition": 3, "corrections": corrections})
    rules = read_house(f'base = "social-club"\ndecks = 6\n{edition}', "custom", lambda _: base).rules
    assert (rules.pile_cards, rules.decks) == (cards, 6)


def test_no_built_in_value_changes_without_a_correction():
    """If this fails, record the old value in corrections.toml."""
    first_edition = [house_from_text(f'base = "{name}"\nedition = 1').rules for name in MAIN_IDS]
    values = [
        {option: getattr(rules, option) for option in OPTIONS if not OPTIONS[option].is_later}
        for rules in first_edition
    ]
    assert hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16] == "053d7071f723305b"
    for name, option in OPTIONS.items():
        if option.is_later:
            assert {getattr(rules, name) for rules in first_edition} == {option.kind.read(option.default)}


def test_a_version_1_house_file_opens():
    house = load_house(VERSION_1 / "house.toml")
    rules = house.rules
    assert (house.name, house.notes) == ("Lake House", {"foot": "Knock twice."})
    assert (rules.draw, rules.hand_size, rules.pile_needs, rules.value["AS"]) == ((3, 4), 13, "nothing", 15)
    assert rules.bonus_of == {"7": 1500}


def test_a_version_1_link_opens():
    house = house_from_text(text_in_link((VERSION_1 / "link.txt").read_text(encoding="utf-8")))
    assert (house.name, house.rules.draw, house.rules.pile_cards) == ("Lake House", (3,), 7)


def test_a_version_1_record_opens():
    replay = load_record(VERSION_1 / "record.toml").replay()
    assert (replay.refusal, replay.end.players[0].hand) == (None, ("9C", "6C", "8D"))
