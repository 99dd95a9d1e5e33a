"""The score pad's saved games, and their files."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import storage
from tests.support.pad import VERSION_1_TOTALS, finished
from tests.support.pad_page import (
    EXPORTED,
    GAME,
    USUAL_GAME,
    box,
    download,
    expect_scores,
    expect_totals,
    fill,
    finish,
    games_file,
    open_game,
    upload,
)
from tests.support.storage import BLOCKED, FULL

expect.set_options(timeout=30_000)


@pytest.fixture
def visit(page, site_url):
    def visit():
        page.goto(f"{site_url}score/")
        return page

    return visit


def store(page, **texts):
    for name, text in texts.items():
        page.evaluate("([name, text]) => localStorage.setItem(`handfoot:game:${name}`, text)", [name, text])


def test_a_version_1_file_imports_however_it_was_saved_and_exports_the_same(visit):
    page = visit()
    upload(page, EXPORTED.encode())
    page.get_by_role("button", name="Open", exact=True).tap()
    expect_totals(page, *VERSION_1_TOTALS)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        mark = "\ufeff" if encoding == "utf-16-be" else ""
        page.locator("#message-import").get_by_text("Close").tap()
        upload(page, (mark + EXPORTED.replace("\n", "\r\n")).encode(encoding))
        expect(page.locator("#message-import")).to_contain_text("Games added: 0. Already here: 1.")
    assert json.loads(download(page, "Download all")) == json.loads(EXPORTED)


def test_a_bad_file_is_refused_whole(visit):
    page, sound = visit(), json.loads(EXPORTED)
    for text, words in [
        (EXPORTED + " " * 1_000_000, "larger than 1 MB"),
        (json.dumps(sound | {"version": 2}), "newer version"),
        (EXPORTED[:-40], "cut off"),
        (json.dumps(sound | {"games": [GAME, GAME | {"entries": []}]}), "Game 2 in it is damaged"),
        (json.dumps(sound | {"games": [GAME | {"entries": {"team1.name": "x" * 500_000}}]}), "name longer than 200"),
        (json.dumps(sound | {"games": [GAME | {"house": GAME["house"] | {"name": "x" * 201}}]}), "name longer"),
        (json.dumps(sound | {"games": [GAME | {"entries": {"note": "x" * 11_001}}]}), "entry longer than 11,000"),
        ("[" * 900_000, "nested more than 8 deep"),
        ("null", "It isn’t a file of games"),
        (EXPORTED.replace("decks = 5", "decks = -5"), "decks"),
    ]:
        upload(page, text.encode())
        expect(page.locator("#message-import")).to_contain_text(words)
    expect(page.locator("#games li")).to_have_count(0)


def test_a_large_export_is_split_into_files_that_can_be_imported(visit):
    page = visit()
    store(page, **{name: json.dumps(GAME | {"id": name, "entries": {"note": "é" * 200_000}}) for name in "abc"})
    files = [download(page, "Download all"), download(page, "Download the next file")]
    assert max(map(len, files)) <= 1_000_000
    assert sorted(game["id"] for file in files for game in json.loads(file)["games"]) == ["a", "b", "c"]


def test_a_corrupt_save_is_set_aside_and_a_sound_one_survives_damaged_extras(visit):
    page, damaged = visit(), json.dumps(GAME)[:-30]
    store(
        page,
        broken=damaged,
        fixture1=json.dumps(GAME | {"data": {"boxes": [1]}, "undo": [1], "readings": {"left:K": 1}}),
    )
    page.reload()
    expect(page.locator("#message-damaged")).to_contain_text("didn’t delete it")
    assert download(page, "Download it").decode() == damaged
    assert page.evaluate("localStorage['handfoot:damaged:broken']") == damaged
    page.get_by_role("button", name="Open", exact=True).tap()
    expect_totals(page, *VERSION_1_TOTALS)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_pad_says_so_and_still_scores(page, visit, script):
    page.add_init_script(script)
    fill(visit(), 1, melded_points=40)
    expect(page.locator("#message-storage")).to_contain_text("blocked or full")
    expect(page.locator("#message-storage")).to_be_in_viewport(ratio=1)
    expect(box(page, 1, "melded_points")).to_be_in_viewport()
    expect_scores(page, "40", "0")
    assert json.loads(download(page, "Download all"))["games"][0]["entries"] == {"round1.team1.melded_points": "40"}


def test_a_game_that_a_file_lists_twice_is_added_once(visit):
    page = visit()
    upload(page, games_file(GAME, GAME, GAME | {"id": "twin"}))
    expect(page.locator("#message-import")).to_contain_text("Games added: 1. Already here: 2.")
    expect(page.locator("#games li")).to_have_count(1)


def test_a_long_list_of_games_opens_short(visit):
    page = visit()
    store(page, **{f"g{n}": json.dumps(GAME | {"id": f"g{n}"}) for n in range(30)})
    page.reload()
    expect(page.locator("#games li")).to_have_count(10)
    page.get_by_role("button", name="Show all 30 games").tap()
    expect(page.locator("#games li")).to_have_count(30)


def test_games_are_listed_by_date_names_and_winner(page, site_url):
    names = {"team1.name": "Ann", "team2.name": "Bo"}
    won = USUAL_GAME | {"id": "won", "started": "2026-03-01T12:00:00Z", "entries": finished(*[(100, 300)] * 4) | names}
    open_game(page, site_url, finished((70, 5)), USUAL_GAME | {"started": "2026-04-02T12:00:00Z"})
    upload(page, games_file(won))
    rows = page.locator("#games li")
    expect(rows).to_contain_text(["Apr 2, 2026", "Mar 1, 2026"])
    expect(rows).to_contain_text(
        ["We 70, They 5. Not finished: 1 round played.", "Winner: Bo, with 1,200.Bo 1,200, Ann 400."]
    )


def test_copies_of_a_game_from_before_and_after_it_make_no_twin(page, site_url):
    open_game(page, site_url, finished((100, 50)))
    earlier = download(page, "Download all")
    page.get_by_role("button", name="We, round 1").tap()
    fill(page, 1, melded_points=110)
    page.locator("[data-do=finish]").tap()
    fill(page, 1, melded_points=20)
    fill(page, 2, melded_points=30)
    finish(page, 2)
    upload(page, earlier)
    expect(page.locator("#message-import")).to_contain_text(
        "Earlier copies of games that are here, and so left out: 1."
    )
    expect_totals(page, 130, 80)

    upload(page, games_file(USUAL_GAME | {"id": "a", "entries": finished((110, 50), (20, 30), (5, 5))}))
    expect(page.locator("#message-import")).to_contain_text("Brought up to date: 1.")
    expect_totals(page, 135, 85)
    expect(page.locator("#games li")).to_have_count(1)
    assert len(storage.texts(page, "deleted:")) == 1

    upload(page, games_file(USUAL_GAME | {"id": "a", "entries": finished((999, 50))}))
    expect(page.locator("#games li", has_text="(another copy)")).to_contain_text("We 999, They 50.")
    expect_totals(page, 135, 85)
