"""The site with its server stopped, across a new release, and with a download cut off."""

import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from handfoot.houses import CATALOGUE_IDS
from handfoot.site.offline import write_service_worker
from tests.support.offline import forget_the_browsers_own_cache, wait_until_kept
from tests.support.pad_page import fill, finish, tap
from tests.support.server import Server
from tests.support.table import play, said

expect.set_options(timeout=30_000)


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def repeats(server):
    return [path for path, count in Counter(server.requests).items() if count > 1 and not path.endswith("sw.js")]


def test_after_one_visit_the_rules_search_and_cheat_sheets_need_no_server(page, built_site):
    with Server(built_site, gzipped=True) as server:
        page.goto(server.url + "rules/?rules=social-club")
        wait_until_kept(page, "core", "house:social-club")
    assert [path for path in server.requests if "/assets/python/" in path] == []
    assert repeats(server) == []
    forget_the_browsers_own_cache(page)

    for address in ("questions/", "questions", "questions/index.html", "questions/?rules=social-club"):
        page.goto(server.url + address)
        expect(page.locator("h1")).to_contain_text("Questions")
    page.click("#open-search")
    page.keyboard.type("red 3")
    expect(page.locator("#search li").first).to_contain_text("Each red 3 laid on the table scores 100")
    page.goto(server.url + "print/")
    assert page.evaluate("fetch('social-club-cheat-sheet-a4.pdf').then((response) => response.ok)")
    for item in page.locator(".item").all():
        item.scroll_into_view_if_needed()
        sound = "item => [...item.querySelectorAll('.preview :is(img, .paper)')].some((each) => each.offsetParent && "
        page.wait_for_function(sound + "each.naturalWidth !== 0)", arg=item.element_handle())
    page.locator("[data-item=booklet] a:visible").click()
    expect(page.locator("#message-pdf")).to_contain_text("needs a connection")
    page.goto(server.url + "houses/twin-cities/")
    expect(page.locator("#book-bonus + div .panel:visible")).to_contain_text("300 and each dirty book 200")
    page.goto(server.url + "print/social-club-booklet-a4.pdf")
    expect(page.locator("h1")).to_have_text("Not saved for offline")


def test_after_one_lesson_every_interactive_page_needs_no_server(page, built_site):
    with Server(built_site, gzipped=True) as server:
        page.goto(server.url + "learn/the-deal/?rules=twin-cities")
        wait_until_kept(page, "core", "python", "lessons:twin-cities")
    assert repeats(server) == []
    forget_the_browsers_own_cache(page)

    page.goto(server.url + "learn/melds/#try-find-the-meld")
    play(page, "meld", "5S", "5H", "5D")
    expect(said(page)).to_contain_text("Well played.")
    page.goto(server.url + "score/")
    page.locator("[data-key$='team1.clean_books']").fill("2")
    expect(page.locator("#keypad-total")).to_have_text("600")


def test_after_a_first_visit_to_any_page_the_pad_scores_without_python(page, built_site):
    with Server(built_site, gzipped=True) as server:
        page.goto(server.url + "?rules=cutthroat")
        wait_until_kept(page, "core", "house:cutthroat")
    assert [path for path in server.requests if "/assets/python/" in path] == []
    forget_the_browsers_own_cache(page)
    page.goto(server.url + "score/")
    for team in range(1, 5):
        fill(page, team, clean_books=1, melded_points=70 * team)
    finish(page, 1)
    tap(page, "End the game")
    expect(page.locator("#result")).to_have_text("Winner: Player 4, with 580.")


def test_saving_shows_its_size_and_goes_on_after_a_cut_off_download(page, built_site):
    with Server(built_site, gzipped=True) as server:
        server.faults[".wasm"] = "cut"
        page.goto(server.url + "settings/")
        expect(page.locator("#offline-state")).to_contain_text("a download of about")
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("#offline-state")).to_contain_text("stopped partway")
        server.faults.clear()
        page.get_by_role("button", name="Save for offline").click()
        expect(page.locator("#offline-state")).to_contain_text("Everything is saved")
    assert all(path.endswith(".wasm") for path in repeats(server))
    forget_the_browsers_own_cache(page)

    page.goto(server.url + "learn/the-deal/?rules=game-night#try-first-draw")
    play(page, "draw")
    expect(said(page)).to_contain_text("Well played.")
    page.goto(server.url + "print/?rules=reconciled")
    with page.expect_download() as download:
        page.locator("[data-item=booklet] a:visible").click()
    assert download.value.path().read_bytes() == (built_site / "print" / download.value.suggested_filename).read_bytes()


def test_a_stray_file_that_the_host_does_not_serve_does_not_stop_the_saving(page, built_site, tmp_path):
    site = shutil.copytree(built_site, tmp_path / "site")
    for name in (".DS_Store", "Thumbs.db"):
        (site / "assets" / name).write_text("x")
    write_service_worker(site, CATALOGUE_IDS)
    with Server(site) as server:
        server.faults = {".DS_Store": "missing", "Thumbs.db": "missing"}
        page.goto(server.url + "rules/")
        page.wait_for_function("navigator.serviceWorker.controller")
    assert [path for path in server.requests if "DS_Store" in path] == []


def test_a_new_release_waits_for_the_next_page_and_is_never_mixed_with_the_old(page, built_site, tmp_path):
    site = shutil.copytree(built_site, tmp_path / "site")
    changed = ["score/index.html", "assets/js/dom.js", "learn/melds/game-night.txt"]
    is_new = "paths => Promise.all(paths.map((path) => fetch(`../${path}`).then((r) => r.text(), () => 'none')))"
    is_new += ".then((texts) => texts.map((text) => text === 'none' ? null : text.includes('second release')))"
    with Server(site, gzipped=True) as server:
        page.goto(server.url + "score/")
        wait_until_kept(page, "core")
        page.reload()
        page.locator("[data-key$='team1.clean_books']").fill("3")
        page.evaluate("window.isSamePage = true")

        for path in changed:
            with (site / path).open("a", encoding="utf-8") as file:
                file.write("/* second release */" if path.endswith(".js") else "<!-- second release -->")
        write_service_worker(site, CATALOGUE_IDS)
        server.requests.clear()
        page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => null)")
        page.evaluate(
            "async () => { while (!(await navigator.serviceWorker.ready).waiting) await new Promise((r) => "
            "setTimeout(r, 50)) }"
        )
        assert {path.removeprefix(server.prefix) for path in server.requests} <= {"sw.js", "score/", "assets/js/dom.js"}
        # The old release gives its own files, and none at all where the server has only the new.
        assert page.evaluate(is_new, changed) == [False, False, None]
        assert page.evaluate("window.isSamePage")

        second = page.context.new_page()
        second.goto(server.url + "rules/")
        expect(second.locator("h1")).to_contain_text("Rules of the game")
        assert [tab.evaluate(is_new, changed) for tab in (page, second)] == [[False, False, None]] * 2
        second.close()

        page.reload()
        expect(page.locator("[data-key$='team1.clean_books']")).to_have_value("3")
        assert page.evaluate(is_new, changed) == [True, True, True]
        expect(page.locator("#entry thead b").first).to_have_text("1,500")


def test_the_site_can_be_installed(page, site_url):
    page.goto(site_url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for size in (192, 512):
        assert f"icon-{size}.png" in manifest["data"]
        assert page.request.get(f"{site_url}assets/icon-{size}.png").ok


def test_larger_and_four_color_cards_are_remembered(page, site_url):
    page.goto(site_url + "settings/")
    page.get_by_label("Larger cards").check()
    page.get_by_label("A color for each suit").check()
    page.goto(site_url + "learn/a-turn/")
    cards = page.locator(".stage .hand .card:visible")
    assert cards.first.bounding_box()["width"] > 55
    colors = cards.evaluate_all("cards => cards.map((card) => getComputedStyle(card.querySelector('b')).color)")
    assert len(set(colors)) == 4
