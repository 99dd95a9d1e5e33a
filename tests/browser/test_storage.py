"""Nothing that a reader has stored is lost: not to a deletion, another tab, a newer version or a full disk."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from handfoot.houses import built_in
from tests.support import storage
from tests.support.access import check_light_and_dark
from tests.support.pad_page import download, expect_scores, fill, upload
from tests.support.practice import following_hints, new_game
from tests.support.release import FIRST, OWN_NAME, STORAGE, stored
from tests.support.table import hand, play, press, said

expect.set_options(timeout=30_000)

GAME, OTHER_GAME = stored("game:")
(HOUSE,) = stored("own-house:")
PRACTICE = new_game(built_in("reconciled"), seed=85) | {"version": 1}
NEWER = '{"version": 2, "from": "later"}'


def deleted(page):
    """Each thing in Recently deleted, as its name and its value."""
    entries = map(json.loads, storage.texts(page, "deleted:").values())
    return sorted(((entry["name"], json.loads(entry["text"])) for entry in entries), key=str)


def restore(page, words=""):
    fold = page.locator("details#recently-deleted:not([open]) summary")
    if fold.count():
        fold.click()
    page.locator("#recently-deleted li", has_text=words).first.get_by_role("button", name="Restore").click()


def restore_backup(page, data):
    page.set_input_files("#backup-file", {"name": "backup.json", "mimeType": "application/json", "buffer": data})
    return page.locator("#message-backup")


def solve_an_exercise(page, site_url):
    page.goto(site_url + "learn/books/#try-name-clean")
    page.locator(".current [data-right]").click()


def test_games_deleted_in_a_row_all_come_back(page, site_url):
    games = {f"game:{name}": GAME | {"id": name, "entries": GAME["entries"] | {"note": name}} for name in "abc"}
    storage.put(page, site_url, games)
    page.goto(site_url + "score/")
    for _ in games:
        page.locator("#games").get_by_role("button", name="Delete").first.tap()
    page.get_by_role("button", name="Bring it back").tap()
    page.reload()
    restore(page)
    restore(page)
    expect(page.locator("#games li")).to_have_count(3)
    assert {name: storage.value(page, name)["entries"] for name in games} == {n: g["entries"] for n, g in games.items()}
    assert deleted(page) == []


def test_a_changed_house_and_deleted_ones_come_back_and_saving_offers_the_link(page, site_url):
    storage.put(
        page, site_url, {"own-house:own-a": HOUSE, "own-house:own-b": HOUSE | {"name": "B", "rules": 'name = "B"'}}
    )
    page.goto(site_url + "house/")
    page.locator("#own-houses li", has_text=OWN_NAME).get_by_role("button", name="Change").click()
    page.fill("[name=draw]", "4")
    press(page, "save")
    expect(page.locator("#message-house")).to_contain_text("still have the old rules")
    page.get_by_role("button", name="Share the link").click()
    expect(page.locator("#share-link")).to_have_value(re.compile("#house=1"))
    page.locator("#share [data-close]").click()
    for _ in range(2):
        page.locator("#own-houses").get_by_role("button", name="Delete").first.click()
    for _ in range(3):
        restore(page)
    rules = [json.loads(text)["rules"] for text in storage.texts(page, "own-house:").values()]
    assert sorted(rules) == sorted([HOUSE["rules"], HOUSE["rules"].replace("draw = 3", "draw = 4"), 'name = "B"'])


def test_what_was_deleted_is_kept_for_30_days(page, site_url):
    def entry(days):
        when = (datetime.now(UTC) - timedelta(days=days)).isoformat()
        return {"version": 1, "name": "practice", "text": json.dumps(PRACTICE), "how": "Deleted", "when": when}

    storage.put(page, site_url, {"deleted:young": entry(29.5), "deleted:old": entry(30.5), "deleted:newer": NEWER})
    page.goto(site_url + "backup/")
    expect(page.locator("#recently-deleted li")).to_contain_text(["Kept 1 more day."])
    assert storage.texts(page).keys() == {"deleted:young", "deleted:newer"}


def test_forgotten_lessons_come_back_beside_those_done_since(page, site_url):
    storage.put(page, site_url, {"progress": {"version": 1, "done": ["melds/a-run"], "last": "melds"}})
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(site_url + "learn/")
    press(page, "reset")
    solve_an_exercise(page, site_url)
    page.goto(site_url + "learn/")
    restore(page)
    assert sorted(storage.value(page, "progress")["done"]) == ["books/name-clean", "melds/a-run"]


def test_nothing_from_a_newer_version_is_overwritten(page, site_url):
    names = ["house", "paper", "display", "coach", "progress", "practice", "house-draft", f"game:{GAME['id']}"]
    storage.put(
        page, site_url, dict.fromkeys(names, NEWER) | {"pad": {"version": 1, "id": GAME["id"], "round": 0, "team": 1}}
    )
    page.goto(site_url + "score/?rules=game-night")
    expect(page.locator("#message-newer")).to_contain_text("newer version")
    fill(page, 1, melded_points=5)
    upload(page, (FIRST / "games.json").read_bytes())
    expect(page.locator("#games li")).to_have_count(3)
    solve_an_exercise(page, site_url)
    expect(page.locator("#message-storage")).to_contain_text("A newer version of this site")
    page.goto(site_url + "print/")
    page.get_by_label("A4").check()
    page.goto(site_url + "settings/")
    page.get_by_label("Larger cards").check()
    page.goto(site_url + "house/")
    press(page, "start")
    expect(page.locator("#message-storage")).to_contain_text("isn’t saved")
    page.goto(site_url + "practice/")
    press(page, "deal")
    expect(hand(page).first).to_be_visible()
    page.locator("#coached").uncheck()
    assert {name: storage.texts(page)[name] for name in names} == dict.fromkeys(names, NEWER)


def test_what_cannot_be_read_is_set_aside_before_anything_takes_its_place(page, site_url):
    storage.put(page, site_url, {"progress": '{"done": ["a', "damaged:progress": "earlier", "practice": "[]"})
    solve_an_exercise(page, site_url)
    page.goto(site_url + "practice/")
    expect(page.locator("#message-saved")).to_contain_text("didn’t delete it")
    assert sorted(storage.texts(page, "damaged:").values()) == ["[]", "earlier", '{"done": ["a']
    page.goto(site_url + "backup/")
    expect(page.locator("#unreadable li")).to_have_count(3)


def test_a_new_deal_asks_first_and_the_old_game_comes_back(page, site_url):
    under_way = PRACTICE | {"round": 3, "scores": [900, 400], "isWholeGame": True}
    storage.put(page, site_url, {"practice": under_way})
    page.goto(site_url + "practice/")
    press(page, "lobby")
    press(page, "deal")
    expect(page.locator("#question")).to_contain_text("in round 3 of a game")
    assert storage.value(page, "practice")["scores"] == [900, 400]
    page.get_by_role("button", name="Deal a new game").click()
    expect(hand(page).first).to_be_visible()
    assert storage.value(page, "practice")["round"] == 1
    press(page, "lobby")
    restore(page, "round 3")
    expect(hand(page).first).to_be_visible()
    assert storage.value(page, "practice")["scores"] == [900, 400]
    assert [game["round"] for _, game in deleted(page)] == [1]


@pytest.mark.parametrize("hears", [True, False], ids=["told", "asleep"])
def test_an_older_practice_tab_catches_up(page, site_url, hears):
    later = next(
        game for game, reply in following_hints(PRACTICE) if len(game["moves"]) > 40 and "Your turn" in reply["say"]
    )
    storage.put(page, site_url, {"practice": PRACTICE})
    if not hears:
        page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    page.goto(site_url + "practice/")
    expect(hand(page)).to_have_count(11)
    storage.put(page.context.new_page(), site_url, {"practice": later})
    if not hears:
        page.wait_for_function("JSON.parse(localStorage['handfoot:practice']).moves.length")
        play(page, "draw")
    expect(page.locator("#game .meld").first).to_be_visible()
    expect(said(page)).to_contain_text("Your turn")
    assert storage.value(page, "practice")["moves"] == later["moves"]


@pytest.mark.parametrize("hears", [True, False], ids=["told", "asleep"])
def test_a_practice_game_from_another_tab_is_kept_when_the_engine_refuses_it(page, site_url, hears):
    refused = PRACTICE | {"moves": ["draw", "draw"]}
    storage.put(page, site_url, {"practice": PRACTICE})
    if not hears:
        page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    page.goto(site_url + "practice/")
    expect(hand(page)).to_have_count(11)
    storage.put(page.context.new_page(), site_url, {"practice": refused})
    page.wait_for_function("JSON.parse(localStorage['handfoot:practice']).moves.length")
    # The first tap finds the other tab's game, if word of it has not come. The second must not be saved over it.
    for _ in range(2):
        page.locator(".dock [data-action=draw]").dispatch_event("click")
        expect(page.locator("#message-saved")).to_contain_text("kept it as it was. Move 2 of this game doesn’t fit")
    expect(page.locator("#lobby")).to_be_visible()
    expect(page.locator("#game")).to_be_hidden()
    # Requests are answered in order, so the taps have been dealt with once this one is.
    page.evaluate("import('../assets/js/python/client.js').then(({ ask }) => ask({ op: 'hello' }))")
    assert storage.value(page, "practice")["moves"] == refused["moves"]


def test_two_tabs_of_the_editor_keep_each_others_answers(page, site_url):
    page.goto(site_url + "house/")
    press(page, "start")
    page.fill("[name=name]", "Ours")
    other = page.context.new_page()
    other.goto(site_url + "house/")
    other.fill("[name=draw]", "3")
    expect(page.locator("[name=draw]")).to_have_value("3")
    page.fill("[name=clean_book_bonus]", "777")
    fields = storage.value(page, "house-draft")["fields"]
    assert (fields["name"], fields["draw"], fields["clean_book_bonus"]) == ("Ours", "3", "777")


def test_with_storage_really_full_nothing_claims_to_be_saved_and_room_can_be_made(page, site_url):
    storage.put(page, site_url, {"game:a": GAME | {"id": "a"}})
    page.evaluate("""() => {
        for (let size = 1 << 22, n = 0; size >= 1; n += 1) {
            try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
        }
    }""")
    page.goto(site_url + "score/")
    upload(page, json.dumps({"format": "handfoot-games", "version": 1, "games": [OTHER_GAME]}).encode())
    expect(page.locator("#message-import")).to_contain_text("Not saved: 1")
    expect(page.locator("#message-import")).to_contain_text("Games added: 0")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.locator("#games").get_by_role("button", name="Delete").tap()
    assert storage.value(page, "game:a") == GAME | {"id": "a"}
    fill(page, 1, melded_points=35)
    expect_scores(page, "35", "0")
    items = json.loads(download(page, "Download a backup"))["items"]
    assert sum('melded_points":"35"' in text for text in items.values()) == 1

    page.locator("#games").get_by_role("button", name="Open").tap()
    page.locator("[data-key$='team1.melds']").fill("K " * 3000)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.locator("#games li", has_text="On screen").get_by_role("button", name="Delete").dispatch_event("click")
    assert storage.value(page, "game:a")["entries"] == GAME["entries"]
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#games li", has_text="On screen").get_by_role("button", name="Delete").dispatch_event("click")
    assert "game:a" not in storage.texts(page)


def test_persistent_storage_is_asked_for_at_the_first_save_and_not_before(page, site_url):
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => (window.asked += 1)")
    page.goto(site_url + "score/?rules=game-night")
    assert page.evaluate("asked") == 0
    fill(page, 1, melded_points=5, left_points=5)
    assert page.evaluate("asked") == 1


def test_a_backup_moves_everything_to_a_new_browser(page, new_page, site_url):
    everything = STORAGE | {"handfoot:damaged:x": "{broken", "handfoot:later-kind": NEWER}
    storage.put(page, site_url, everything)
    page.goto(site_url + "backup/")
    expect(page.locator("#holdings")).to_contain_text("2 games, 1 set of rules")
    check_light_and_dark(page)
    backup = download(page, "Download a backup")

    other = new_page()
    other.goto(site_url + "backup/")
    expect(restore_backup(other, backup)).to_contain_text("Restored: 2 games, 1 set of rules")
    assert storage.texts(other) == storage.texts(page)
    expect(other.locator("#house-picker")).to_have_value(page.input_value("#house-picker"))
    expect(restore_backup(other, backup)).to_contain_text("already here")
    assert storage.texts(other) == storage.texts(page)


def test_restoring_merges_and_replaces_nothing(page, site_url):
    mine = {
        f"game:{GAME['id']}": GAME | {"entries": {"round1.team1.melded_points": "5"}},
        f"own-house:{HOUSE['id']}": HOUSE | {"name": "Mine", "rules": 'name = "Mine"'},
        "practice": PRACTICE,
        "paper": {"version": 1, "paper": "letter"},
    }
    storage.put(page, site_url, mine | {"progress": {"version": 1, "done": ["melds/a-run"], "last": "melds"}})
    items = {key.removeprefix("handfoot:"): text for key, text in STORAGE.items()}
    backup = json.dumps({"format": "handfoot-backup", "version": 1, "items": items}).encode()
    page.goto(site_url + "backup/")
    for words in ("so nothing here was replaced: a practice game", "already here"):
        expect(restore_backup(page, backup)).to_contain_text(words)
        assert {name: storage.value(page, name) for name in mine} == mine
        assert (len(storage.texts(page, "game:")), len(storage.texts(page, "own-house:"))) == (3, 2)
        assert storage.value(page, "progress")["done"] == ["melds/a-run", "books/close-clean"]
        assert deleted(page) == [("practice", stored("practice")[0])]


def test_a_file_that_is_not_a_whole_backup_changes_nothing(page, site_url):
    sound = {"format": "handfoot-backup", "version": 1, "items": {"practice": json.dumps(PRACTICE)}}
    page.goto(site_url + "backup/")
    for text, words in [
        (json.dumps(sound)[:-9], "cut off"),
        (json.dumps(sound | {"version": 2}), "newer version"),
        (json.dumps(sound | {"items": sound["items"] | {"game:a": {}}}), "damaged"),
        ((FIRST / "games.json").read_text(encoding="utf-8"), "Open a games file"),
        ("[" * 100, "nested more than 8"),
        (json.dumps(sound | {"items": {"game:a": "[" * 100}}), "Its lists are nested"),
        (" " * 12_000_001, "larger than 12 MB"),
    ]:
        expect(restore_backup(page, text.encode())).to_contain_text(words)
    assert storage.texts(page) == {}


def test_something_unreadable_is_restored_beside_what_has_taken_its_name(page, site_url):
    when = datetime.now(UTC).isoformat()
    entry = {"version": 1, "name": "damaged:progress", "text": "{first", "how": "Deleted", "when": when}
    storage.put(page, site_url, {"deleted:a": entry, "damaged:progress": "{second"})
    page.goto(site_url + "backup/")
    restore(page)
    expect(page.locator("#unreadable li")).to_have_count(2)
    assert sorted(storage.texts(page).values()) == ["{first", "{second"]
