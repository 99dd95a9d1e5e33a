"""A whole game on the score pad: its sheet, its finish and its record. Totals are worked out from the rule sheets."""

import csv
import io
from datetime import UTC, datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from handfoot.houses import built_in
from handfoot.pad.data import new_game_json
from tests.support.pad import finished
from tests.support.pad_page import (
    PHONE,
    USUAL_GAME,
    box,
    downloaded,
    expect_scores,
    expect_totals,
    fill,
    finish,
    keys,
    open_game,
    tap,
)

NAMES = ["Grandma Josephine", "Bartholomew", "Ann", "Mary Katherine", "Christopher", "Bo", "Wilhelmina", "Zoë"]
RACE = USUAL_GAME | {"house": new_game_json(built_in("ten-thousand"))["house"]}
# Whether each word of an element's text is on one line.
WORDS_ARE_WHOLE = """(names) => names.every(({ firstChild: text }) => [...text.data.matchAll(/\\S+/g)].every((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size < 2;
}))"""


def named(names):
    return {"teams": str(len(names))} | {f"team{n}.name": name for n, name in enumerate(names, 1)}


def test_a_whole_game_with_a_reload_a_correction_and_the_optional_round(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(site_url + "score/")
    tap(page, "We: Went out")
    fill(page, 1, exact_cuts=1, clean_books=2, dirty_books=2, melded_points=340, left_points=15)
    fill(page, 2, clean_books=1, dirty_books=1, melded_points=160, red_threes_left=1)
    finish(page, 1)
    expect_totals(page, 2125, 860)  # 100 + 100 + 1,000 + 600 + 340 − 15, and 500 + 300 + 160 − 100
    expect(page.locator("#lead")).to_have_text("In the lead: We, by 1,265.")
    expect(page.locator("#needs")).to_have_text("To open: 90. To go out: 2 clean + 2 dirty. High card starts.")

    fill(page, 1, dirty_books=1, melded_points="120 + 85")
    fill(page, 2, clean_books=3)
    page.reload()
    fill(page, 2, melded_points=400, red_threes_left=2)
    finish(page, 2)
    expect(page.locator(".scoreboard tbody tr").nth(1).locator("td")).to_have_text(["505 2,630", "1,700 2,560"])
    for number in (3, 4):
        expect(page.locator("#needs")).to_be_in_viewport(ratio=1)
        fill(page, 1, melded_points=100)
        fill(page, 2, melded_points=50)
        finish(page, number)
    expect(page.locator("#result")).to_have_text("Winner: We, with 2,830.")
    expect(page.locator("#race .race > svg .series")).to_have_count(2)
    expect(page.locator("#entry")).to_be_hidden()

    page.get_by_role("button", name="They, round 2: 1,700").tap()
    expect(page.locator("#keypad")).to_be_hidden()
    page.locator("[data-key='round2.team2.melded_points']").tap()
    expect(page.locator("#entry").get_by_text("Correcting round 2")).to_be_in_viewport()
    keys(page, "+300", "side")
    expect(page.locator("#result")).to_have_text("Winner: They, with 2,960.")

    tap(page, "Play the optional round")
    fill(page, 1, melded_points=135)
    expect(page.locator("#lead")).to_have_text("Winner after 4 rounds: They, with 2,960.")
    tap(page, "End the game without it")
    page.locator("#message-end").get_by_role("button", name="End the game without it").tap()
    expect(page.locator("#result")).to_have_text("Winner: They, with 2,960.")
    tap(page, "Play the optional round")
    expect(page.locator("#needs")).to_contain_text("To open: 180.")
    fill(page, 2, melded_points=5)
    finish(page, 5)
    expect(page.locator("#result")).to_have_text("It’s a tie: We and They, with 2,965.")
    expect(page.locator("[data-do=extra]")).to_be_hidden()


def test_a_game_ends_early_and_can_be_taken_up_again(page, site_url):
    open_game(page, site_url, finished((100, 250)))
    tap(page, "End the game")
    expect(page.locator("#outcome")).to_contain_text("Winner: They, with 250. Ended early, after 1 round. Won by 150.")
    expect(page.locator("[data-do=extra]")).to_be_hidden()
    expect(page.locator("#games li")).to_contain_text("Winner: They, with 250.")
    tap(page, "Keep playing")
    expect(page.locator("#round-title")).to_have_text("Round 2")


def test_play_again_keeps_the_names_and_rules_and_a_new_game_takes_the_chosen_ones(page, site_url):
    open_game(page, site_url, finished((10_000, 50, 5)) | named(NAMES[:3]), RACE, "?rules=social-club")
    tap(page, "Play again")
    page.reload()
    expect(page.locator("#entry thead bdi")).to_have_text(NAMES[:3])
    fill(page, 1, clean_books=1)
    expect_scores(page, "300", "0", "0")
    expect(page.locator("#other-rules")).to_contain_text("This game keeps its Ten Thousand rules.")
    tap(page, "New game")
    fill(page, 1, clean_books=1)
    expect_scores(page, "500", "0", "0")
    expect(page.locator("#games li")).to_have_count(3)


def test_eight_players_with_long_names_and_who_starts(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(site_url + "score/?rules=ten-thousand")
    tap(page, "Players")
    page.get_by_label("Scores to keep").select_option("8")
    for n, name in enumerate(NAMES, 1):
        page.get_by_label(f"Name {n}").fill(name)
    page.get_by_label("First cut in round 1").select_option("Zoë")
    tap(page, "Done")
    expect(page.locator("#needs")).to_contain_text("First cut: Zoë. Start: Zoë.")
    box(page, 1, "clean_books").tap()
    for n in range(1, 9):
        expect(box(page, n, "clean_books")).to_be_in_viewport(ratio=0.95)
        keys(page, 0, 0, 0, 100 * n, "side")
    expect_totals(page, *range(100, 900, 100))
    expect(page.locator("#standings li").first).to_have_text("Zoë 800")
    expect(page.locator("#needs")).to_contain_text("Start: Grandma Josephine.")
    assert page.locator("#pad thead bdi").evaluate_all(WORDS_ARE_WHOLE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize(("sides", "least_px"), [(2, 90), (8, 44)])
def test_the_scoreboard_fills_the_screen_with_every_total(page, site_url, sides, least_px):
    page.set_viewport_size(PHONE)
    open_game(page, site_url, finished([12_345] * sides) | named(NAMES[:sides]))
    tap(page, "Scoreboard")
    expect(page.locator("#big-scores li b")).to_have_text(["12,345"] * sides)
    for viewport in (PHONE, {"width": 1024, "height": 768}):
        page.set_viewport_size(viewport)
        for total in page.locator("#big-scores li").all():
            expect(total).to_be_in_viewport(ratio=1)
            assert total.evaluate("li => li.scrollWidth <= li.clientWidth")
            assert total.evaluate("li => parseFloat(getComputedStyle(li).fontSize)") >= least_px


def test_any_name_stays_text_and_fits_a_small_phone(page, site_url):
    names = ["W" * 200, "Zoë 👵🏽", "<img src=x onerror=alert(1)>", "שרה", "=1+1", '="~/']
    page.set_viewport_size({"width": 320, "height": 640})
    open_game(page, site_url, finished(*[(60, 50, 40, 30, 20, 10)] * 4) | named(names))
    expect(page.locator("#race bdi")).to_have_text(names)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("button", name="Correct round 1").tap()
    for heads in (".scoreboard", "#entry"):
        expect(page.locator(f"{heads} thead bdi")).to_have_text(names)
    expect(page.locator("#pad img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(page, context="#pad").response["violations"] == []


def test_the_result_is_shared_as_a_message(page, site_url):
    page.add_init_script("window.shared = new Promise((done) => (navigator.share = async ({ text }) => done(text)))")
    game = USUAL_GAME | {"started": "2026-03-01T12:00:00Z"}
    open_game(page, site_url, finished(*[(100, 300)] * 4) | named(["Ann", "Bo"]), game)
    tap(page, "Share")
    assert page.evaluate("shared").splitlines() == [
        "Hand and Foot, March 1, 2026 (Reconciled rules, 4 rounds)",
        "Winner: Bo, with 1,200.",
        "Bo: 1,200",
        "Ann: 400",
    ]


@pytest.mark.parametrize(
    ("names", "rounds"), [(NAMES[:2], 5), (NAMES, 5), (["W " * 100] * 6, 5), (NAMES, 26), (NAMES[:2], 99)]
)
def test_the_record_prints_on_one_page_with_nothing_of_the_screen(page, site_url, names, rounds):
    scores = [100 - 5 * n for n in range(len(names))]
    entries = finished(*[scores] * rounds) | named(names) | {"ended_after": str(rounds)}
    open_game(page, site_url, entries, RACE | {"started": "2026-03-01T12:00:00Z"})
    expect(page.locator("#result")).to_be_visible()
    for paper in ("Letter", "A4"):
        (sheet,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        text = sheet.extract_text().replace(" ", "")
        for words in ("March 1, 2026", "Ten Thousand", "Winner:", f"Round {rounds}", f"{scores[-1] * rounds:,}"):
            assert words.replace(" ", "") in text
        assert "keepsits" not in text
        assert not sheet.annotations


def test_the_spreadsheet_has_the_date_and_the_winner_and_names_stay_text(page, site_url):
    names = ["=1+1", "+1", "-1", "@A1", "＝1", 'Zoë, "Z"']
    entries = finished((5, 5, 5, 5, 5, 70)) | named(names) | {"round1.team1.left_points": "45", "ended_after": "1"}
    started = datetime(2026, 3, 1, 12, 30).astimezone(UTC).isoformat()
    open_game(page, site_url, entries | {"round1.team6.clean_books": "2"}, USUAL_GAME | {"started": started})
    file = downloaded(page, "Download for a spreadsheet")
    assert file.suggested_filename == "hand-and-foot-2026-03-01-1230-1-1-1-1-A1-1-Zoë-Z.csv"
    head, *rows = csv.reader(io.StringIO(file.path().read_text(encoding="utf-8-sig")))
    assert head == ["House", "Round", "Team", "Score", "Running total", "Lines", "Date", "Winner"]
    assert [row[2] for row in rows] == [*(f"'{name}" for name in names[:-1]), names[-1]]
    assert rows[0][3:5] == ["-40", "-40"]
    lines = "Clean books (2 × 500): 1000; Cards on the table: 70"
    assert rows[-1] == ["Reconciled", "1", names[-1], "1070", "1070", lines, "2026-03-01", names[-1]]
