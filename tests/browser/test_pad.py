"""Keeping score on a phone. Every total is worked out from the rule sheets."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.pad import VERSION_1, VERSION_1_TOTALS, finished
from tests.support.pad_page import (
    choose,
    download,
    expect_scores,
    expect_totals,
    field,
    fill,
    finish,
    upload,
    wait_for_python,
)
from tests.support.storage import BLOCKED, FULL
from tests.support.table import press

EXPORTED = VERSION_1.read_text(encoding="utf-8")
(GAME,) = json.loads(EXPORTED)["games"]


@pytest.fixture
def visit(page, site_url):
    def visit(query="", on=page):
        on.goto(f"{site_url}score/{query}")
        wait_for_python(on)
        return on

    return visit


def store(page, **texts):
    for name, text in texts.items():
        page.evaluate("([name, text]) => localStorage.setItem(`handfoot:game:${name}`, text)", [name, text])


def test_a_whole_game_with_a_reload_and_a_correction(visit):
    page = visit()
    fill(page, 1, exact_cuts=1, clean_books=2, dirty_books=2, melded_50s=2, melded_10s=20, melded_5s=8, left_5s=3)
    choose(page, "Yes")
    expect(page.locator("#whose")).to_have_text("Round 1 We 2,125")  # 100 + 100 + 1,000 + 600 + 340 − 15
    fill(page, 2)
    choose(page, "Cards")
    fill(page, 2, melds="seven kings, 5 nines and two deuces", left="a red three")
    choose(page, "4")
    expect(field(page, "melds")).to_have_value("seven kings, 5 nines and two deuces, 4")
    choose(page, "Delete")
    expect(page.locator("#whose")).to_be_in_viewport()
    finish(page, 1)
    expect_totals(page, 2125, 860)  # 500 + 300 + 160 − 100

    fill(page, 1, dirty_books=1, melded_points="120 + 85")
    fill(page, 2)
    expect(field(page, "melds")).to_have_value("")  # entered as cards last time
    choose(page, "Counts")
    fill(page, 2, clean_books=3)
    page.reload()
    expect(field(page, "clean_books")).to_have_value("3")
    expect(page.locator("#needs")).to_contain_text("To open: 90.")
    wait_for_python(page)
    fill(page, 2, melded_points=400, red_threes_left=2)
    expect_scores(page, "505", "1,700")
    finish(page, 2)
    for number in (3, 4):
        fill(page, 1, melded_points=100)
        fill(page, 2, melded_points=50)
        finish(page, number)
    expect(page.locator("#result")).to_have_text("Winner: We, with 2,830.")
    expect(page.locator("#entry")).to_be_hidden()

    page.get_by_role("button", name="Correct round 2").tap()
    fill(page, 2)
    page.get_by_role("button", name="One more: Dirty books").tap()
    press(page, "finish")
    expect(page.locator("#result")).to_have_text("Winner: They, with 2,960.")
    press(page, "extra")
    expect(page.locator("#needs")).to_contain_text("To open: 180.")
    fill(page, 1, melded_points=135)
    fill(page, 2, melded_points=5)
    finish(page, 5)
    expect(page.locator("#result")).to_have_text("It’s a tie: We and They, with 2,965.")
    assert "Reconciled,5,They,5,2965" in download(page, "Save for a spreadsheet").decode()


def test_typing_before_python_has_loaded(page, site_url):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page.goto(f"{site_url}score/")
    fill(page, 1, clean_books=1, melded_10s=7)
    expect(page.locator("#needs")).to_contain_text("To open: 50.")
    expect_scores(page, "", "")
    held[0].continue_()
    wait_for_python(page)
    expect_scores(page, "570", "0")


def test_finishing_stops_at_a_blank_team_or_a_bad_field_and_only_warns_of_the_impossible(visit):
    page = visit()
    expect(page.locator("[data-do=steps]")).to_be_hidden()
    press(page, "finish")
    expect(page.locator("#question")).to_contain_text("You haven’t entered anything for this round")
    fill(page, 1, melded_50s="x")
    press(page, "finish")
    expect(page.locator("#question")).to_contain_text("“They”")
    page.get_by_role("button", name="Enter it now").tap()
    field(page, "melded_5s").fill("3")
    press(page, "finish")
    expect(page.locator("[data-key='round1.team1.melded_50s']")).to_be_focused()
    fill(page, 1, melded_50s=11)
    expect(page.locator("#warnings")).to_contain_text("11 jokers")
    finish(page, 1)
    expect_totals(page, 550, 15)
    press(page, "finish")
    page.get_by_role("button", name="Finish without it").tap()
    expect(page.locator("#round-title")).to_have_text("Round 3")


def test_the_keyboard_and_undo(visit):
    page = visit()
    field(page, "melded_10s").focus()
    page.keyboard.type("12\n3")
    page.keyboard.press("ArrowUp")
    fill(page, 2, melded_points=30)
    finish(page, 1)
    expect_totals(page, 140, 30)
    for scores in [("140", "30"), ("140", "0"), ("135", "0"), ("120", "0"), ("0", "0")]:
        press(page, "undo")
        expect_scores(page, *scores)
    expect(page.locator("#sum [data-do=undo]")).to_be_disabled()


def test_two_tabs_keep_each_others_work(visit):
    first = visit()
    fill(first, 1, melded_points=100)
    second = visit(on=first.context.new_page())
    fill(second, 2, melded_points=70)
    expect_scores(first, "100", "70")
    fill(first, 1, left_points=5)
    expect_scores(second, "95", "70")


def test_a_game_keeps_its_rules(visit):
    fill(visit("?rules=twin-cities"), 1, clean_books=1)
    page = visit("?rules=social-club")
    expect(page.locator("#game-house")).to_contain_text("Twin Cities rules")
    expect_scores(page, "300", "0")
    press(page, "new")
    fill(page, 1, clean_books=1)
    expect_scores(page, "500", "0")
    expect(page.locator("#games li")).to_have_count(2)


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
    assert json.loads(download(page, "Export all")) == json.loads(EXPORTED)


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
    files = [download(page, "Export all"), download(page, "Save the next file")]
    assert max(map(len, files)) <= 1_000_000
    assert sorted(game["id"] for file in files for game in json.loads(file)["games"]) == ["a", "b", "c"]


def test_a_corrupt_save_is_set_aside_and_a_sound_one_survives_damaged_extras(visit):
    page, damaged = visit(), json.dumps(GAME)[:-30]
    store(page, broken=damaged, fixture1=json.dumps(GAME | {"form": {"groups": [1]}, "undo": [1], "needs": 1}))
    page.reload()
    expect(page.locator("#message-damaged")).to_contain_text("didn’t delete it")
    assert download(page, "Download it").decode() == damaged
    assert page.evaluate("localStorage['handfoot:damaged:broken']") == damaged
    wait_for_python(page)
    page.get_by_role("button", name="Open", exact=True).tap()
    expect_totals(page, *VERSION_1_TOTALS)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_pad_says_so_and_still_scores(page, visit, script):
    page.add_init_script(script)
    fill(visit(), 1, melded_10s=4)
    expect(page.locator("#message-storage")).to_contain_text("blocked or full")
    expect(page.locator("#message-storage")).to_be_in_viewport(ratio=1)
    expect(field(page, "melded_10s")).to_be_in_viewport()
    expect_scores(page, "40", "0")
    assert json.loads(download(page, "Export all"))["games"][0]["entries"] == {"round1.team1.melded_10s": "4"}


def test_any_name_stays_text_and_fits_a_small_phone(visit):
    names = ["W" * 60, "Zoë 👵🏽", "<img src=x onerror=alert(1)>", "שרה", "=1+1", '="~/']
    page = visit()
    page.set_viewport_size({"width": 320, "height": 640})
    entries = finished(*[(60, 50, 40, 30, 20, 10)] * 4) | {f"team{n}.name": name for n, name in enumerate(names, 1)}
    upload(page, json.dumps(json.loads(EXPORTED) | {"games": [GAME | {"entries": entries | {"teams": "6"}}]}).encode())
    page.get_by_role("button", name="Open", exact=True).tap()
    page.get_by_role("button", name="Correct round 1").tap()
    expect(page.locator(".scoreboard thead bdi")).to_have_text(names)
    expect(page.locator("#teams bdi")).to_have_text(names)
    expect(page.locator("#pad img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(page, context="#pad").response["violations"] == []


def test_a_game_that_a_file_lists_twice_is_added_once(visit):
    page = visit()
    upload(page, json.dumps(json.loads(EXPORTED) | {"games": [GAME, GAME, GAME | {"id": "twin"}]}).encode())
    expect(page.locator("#message-import")).to_contain_text("Games added: 1. Already here: 2.")
    expect(page.locator("#games li")).to_have_count(1)


def test_a_counted_round_keeps_its_score_when_cards_is_tapped(visit):
    page = visit()
    fill(page, 1, melded_points="-900 + 340")
    fill(page, 2, melded_points=50)
    finish(page, 1)
    page.get_by_role("button", name="Correct round 1").tap()
    choose(page, "Cards")
    expect(page.locator("#warnings")).to_contain_text("we scored what’s under Counts")
    press(page, "finish")
    expect(page.locator(".scoreboard tfoot td")).to_have_text(["−560", "50"])


def test_a_long_list_of_games_opens_short(visit):
    page = visit()
    store(page, **{f"g{n}": json.dumps(GAME | {"id": f"g{n}"}) for n in range(30)})
    page.reload()
    expect(page.locator("#games li")).to_have_count(10)
    page.get_by_role("button", name="Show all 30 games").tap()
    expect(page.locator("#games li")).to_have_count(30)


def test_a_new_game_starts_at_the_chosen_house_s_table(visit):
    for house, teams, players in (("pennies-from-heaven", "2", "6"), ("cutthroat", "4", "4")):
        page = visit(f"?rules={house}")
        expect(page.locator("[data-key=teams]")).to_have_value(teams)
        expect(page.locator("[data-key=players]")).to_have_value(players)
    fill(page, 4, clean_books=1)
    expect(visit("?rules=reconciled").locator("#whose")).to_have_text("Round 1 Player 4 300")
