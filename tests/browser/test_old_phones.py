"""What an old or unusual browser lacks, taken away from Chromium. tests/site/test_compatibility.py checks the rest."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import storage
from tests.support.pad import finished
from tests.support.pad_page import GAME, box, expect_totals, keys, open_game, tap
from tests.support.pages import rule
from tests.support.release import stored
from tests.support.server import Server

expect.set_options(timeout=30_000)

AS_IOS_16 = "delete Response.json;"
AS_IOS_15 = """delete Response.json;
    delete Array.prototype.at; delete window.reportError;
    delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close;
    window.RegExp = new Proxy(RegExp, { apply: (Real, _, [text]) => Real(`${text}`.includes("(?<=") ? "(" : text) });
"""
WITHOUT_ARIA = "for (const name in Element.prototype) if (/^(aria|role$)/.test(name)) delete Element.prototype[name];"
# An iPhone prints only while it is handling the tap.
PRINT_ONLY_IN_A_TAP = """window.printed = 0; window.print = () => {
    if (window.event?.type === "click") { window.printed += 1; dispatchEvent(new Event("beforeprint")); }
}"""


def expect_failure_in_view(page, cause):
    notice = page.locator(".notice", has_text=cause).locator("visible=true")
    page.wait_for_function(
        """(cause) => [...document.querySelectorAll(".notice")].some((notice) => {
            const { x, y, width, height } = notice.getBoundingClientRect();
            const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
            return notice.textContent.includes(cause) && notice.contains(onTop);
        })""",
        arg=cause,
    )
    expect(notice.first).to_contain_text("The rules, search, printed sheets and quick scoring still work")


def test_reading_search_and_printing_on_ios_15(page, site_url):
    page.add_init_script(AS_IOS_15 + WITHOUT_ARIA + PRINT_ONLY_IN_A_TAP)
    page.goto(site_url + "rules/")
    tab = rule(page, "book-bonus").locator("[data-tab=twin-cities]")
    tab.tap()
    expect(tab).to_have_attribute("aria-selected", "true")
    page.click("#open-search")
    page.keyboard.type("red 3")
    expect(page.locator("#search li").first).to_be_in_viewport()
    page.locator("#search li a").first.click()
    expect(page.locator("#search")).to_be_hidden()

    page.goto(site_url + "print/", wait_until="networkidle")
    page.locator("[data-item=score-sheet] [data-do=print]").click()
    assert page.evaluate("printed") == 1


@pytest.mark.parametrize("address", ["score/", "house/", "practice/", "learn/books/#try-close-clean"])
def test_a_browser_that_is_too_old_is_told_so_in_view_and_downloads_nothing(page, site_url, address):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(AS_IOS_15)
    page.goto(site_url + address)
    if command := {"house/": "do=start", "practice/": "do=deal", "score/": "way=by_cards"}.get(address):
        page.locator(f"[data-{command}]").click()
    expect_failure_in_view(page, "needs iOS 16.4 or later")
    assert [url for url in asked if "/assets/python/" in url] == []


def test_webassembly_that_is_switched_off_is_named(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url + "score/")
    tap(page, "By cards")
    expect_failure_in_view(page, "Lockdown Mode")


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        ("pyodide.asm.wasm", "cut", "Check your connection"),
        ("engine.zip", "missing", "one of its files is missing"),
        ("pyodide.asm.js", "untyped", "one of its files is missing"),
        ("worker.js", "missing", "one of its files is missing"),
    ],
)
def test_a_failed_download_gives_its_true_cause(page, built_site, file, fault, cause):
    with Server(built_site) as server:
        server.faults[file] = fault
        page.goto(server.url + "score/")
        tap(page, "By cards")
        expect_failure_in_view(page, cause)


@pytest.mark.parametrize(("error", "cause"), [("RangeError", "out of memory"), ("WebAssembly.CompileError", "too old")])
def test_python_that_arrives_whole_and_does_not_run_gives_its_true_cause(page, built_site, site_url, error, cause):
    script = (built_site / "assets/js/python/worker.js").read_text(encoding="utf-8")
    script = f"WebAssembly.compileStreaming = () => Promise.reject(new {error}());\n{script}"
    page.context.route("**/worker.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.goto(site_url + "score/")
    tap(page, "By cards")
    expect_failure_in_view(page, cause)


def test_an_own_house_on_ios_16_with_pythons_crashing_helpers_left_out(page, site_url):
    page.add_init_script(AS_IOS_16 + "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    storage.put(page, site_url, {"own-house:own-a": stored("own-house:")[0]})
    page.goto(site_url + "rules/?rules=own-a")
    expect(rule(page, "foot")).to_contain_text("Knock twice.")
    compiles = (
        "name => { try { new WebAssembly.Module(new TextEncoder().encode(name)) } catch (e) { return e.message } }"
    )
    assert page.workers[0].evaluate(compiles, "trampoline_call") == "Refused"


def test_the_pad_scores_ends_and_prints_a_game_on_ios_15(page, site_url):
    page.add_init_script(AS_IOS_15 + PRINT_ONLY_IN_A_TAP)
    open_game(page, site_url, finished((100, 50)))
    box(page, 1, "clean_books").tap()
    keys(page, 1, 0, "70+5", "side", 0, 0, 30, "next", 10, "side")
    expect_totals(page, 675, 70)
    tap(page, "Scoreboard")
    expect(page.locator("#big-scores li").first).to_be_in_viewport()
    tap(page, "Close")
    tap(page, "End the game")
    tap(page, "Print")
    page.wait_for_function("printed === 1")


def test_a_game_that_needs_python_leaves_a_way_to_a_new_one_on_ios_15(page, site_url):
    page.add_init_script(AS_IOS_15)
    open_game(page, site_url, GAME["entries"], GAME)
    expect_failure_in_view(page, "needs iOS 16.4 or later")
    tap(page, "New game")
    expect(page.locator("#entry thead bdi")).to_have_text(["Zoë and Al", "Bo and Cy"])
    assert storage.value(page, "game:a")["entries"] == GAME["entries"]


def test_a_home_screen_app_shares_a_pdf_and_stays_on_its_page(page, site_url):
    page.add_init_script("""Object.assign(navigator, { standalone: true, canShare: () => true });
        window.shared = new Promise((resolve) => (navigator.share = async ({ files }) => resolve(files[0].name)))""")
    page.goto(site_url + "print/")
    page.locator("[data-item=cheat-sheet] a:visible").click()
    assert page.evaluate("shared") == "reconciled-cheat-sheet-letter.pdf"


@pytest.mark.parametrize(
    ("language", "paper"), [("C", "Letter"), ("en-US@posix", "Letter"), ("en-GB", "A4"), ("de", "A4")]
)
def test_the_paper_is_guessed_under_any_locale(page, site_url, language, paper):
    page.add_init_script(f"Object.defineProperty(navigator, 'language', {{ value: {json.dumps(language)} }})")
    page.goto(site_url + "print/")
    expect(page.locator("html")).to_have_attribute("data-paper-size", paper.lower())
    expect(page.get_by_label(paper, exact=True)).to_be_checked()
