"""Files, links, games and addresses from the first release open whole."""

import json

import pytest

from handfoot import load_house, load_record
from handfoot.houses import base_of, house_from_text
from handfoot.houses.file import compact_toml
from handfoot.houses.link import text_in_link
from handfoot.pad.sheet import read_sheet
from handfoot.practice import table
from handfoot.records.report import replay_json
from tests.support.markup import elements
from tests.support.practice import ask, new_game
from tests.support.release import CARDS, FIRST, LINKS, OWN_NAME, TOTALS, cards_at, stored

HOUSE_FILES = sorted(FIRST.glob("houses/*.toml"))
EXPORTED = json.loads((FIRST / "games.json").read_text(encoding="utf-8"))["games"]


@pytest.mark.parametrize("games", [stored("game:"), EXPORTED], ids=["saved", "exported"])
def test_games_have_their_totals(games):
    sheets = {
        game["house"]["name"]: read_sheet(game["entries"], house_from_text(game["house"]["rules"]).rules)
        for game in games
    }
    assert {name: sheet.totals for name, sheet in sheets.items()} == TOTALS
    assert {sheet.names for sheet in sheets.values()} == {("Zoë and Al", "Bo and Cy")}


def test_a_stored_house_is_stored_as_the_same_text_again():
    """Pages compare these texts to see whether a house has changed. A new option needs `is_later=True`."""
    (kept,) = stored("own-house:")
    house = house_from_text(kept["rules"])
    assert compact_toml(house, base_of(house)) == kept["rules"]
    for game in stored("game:"):
        assert compact_toml(house_from_text(game["house"]["rules"])) == game["house"]["rules"]


def test_an_own_house_is_the_same_stored_linked_and_downloaded():
    (kept,) = stored("own-house:")
    linked = text_in_link(LINKS["house"].partition("=")[2])
    houses = [house_from_text(kept["rules"]), house_from_text(linked), load_house(FIRST / "own-house.toml")]
    assert len({house.rules for house in houses}) == 1
    for house in houses:
        assert (house.name, house.base, house.notes) == (OWN_NAME, "social-club", {"foot": "Knock twice."})
        assert (house.rules.draws(1), house.rules.clean_book_bonus, house.rules.hand_size) == (3, 700, 13)


@pytest.mark.parametrize("path", HOUSE_FILES, ids=lambda path: path.stem)
def test_a_house_file_and_its_edition_mean_the_same_and_deal_the_same_cards(path):
    written_out, by_edition = load_house(path), house_from_text(f'base = "{path.stem}"\nedition = 1')
    assert written_out.rules == by_edition.rules
    assert cards_at(table.table_of(new_game(written_out, seed=5)).now) == CARDS[path.stem]


def test_a_practice_game_keeps_its_cards_and_moves_however_the_computer_plays(monkeypatch):
    monkeypatch.setattr(table, "choose_moves", None)
    monkeypatch.setattr(table, "LEVELS", None)
    (game,) = stored("practice")
    assert cards_at(table.table_of(game).now) == CARDS["practice"]
    assert ask("show", game)["moves"] == game["moves"]


def test_records_replay_to_the_same_tables():
    assert cards_at(load_record(FIRST / "own-house-round.toml").replay().end) == CARDS["practice"]
    then = json.loads((FIRST / "whole-round-replayed.json").read_text(encoding="utf-8"))
    now = replay_json(load_record(FIRST / "whole-round.toml").replay())
    assert without_words(now, like=then) == without_words(then, like=then)


def without_words(value, like):
    """Later releases may add fields, and word a label differently."""
    if isinstance(value, dict):
        return {key: without_words(value[key], like[key]) for key in like if key != "label"}
    if isinstance(value, list):
        return [without_words(*pair) for pair in zip(value, like, strict=True)]
    return value


def test_every_address_and_anchor_is_still_there(built_site):
    gone = []
    for line in (FIRST / "addresses.txt").read_text(encoding="utf-8").splitlines():
        address, *anchors = line.split()
        path = built_site / (address[1:] + "index.html" * address.endswith("/"))
        if not path.is_file():
            gone.append(address)
        elif anchors:
            ids = {element.attributes.get("id") for element in elements(path.read_text(encoding="utf-8"))}
            gone += [f"{address}#{anchor}" for anchor in anchors if anchor not in ids]
    assert gone == []
