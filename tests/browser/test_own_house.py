"""A family enters its own house, and the whole site follows it."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from handfoot.houses import house_from_text
from handfoot.houses.link import text_in_link
from tests.support.access import broken_words
from tests.support.pad_page import expect_scores, fill
from tests.support.pages import houses_showing, rule
from tests.support.pdfs import LIMITS, Pdf
from tests.support.storage import BLOCKED
from tests.support.table import play, press, said

expect.set_options(timeout=30_000)

VERSION_1 = (Path(__file__).parents[1] / "houses/version-1/house.toml").read_text(encoding="utf-8")
LONG_NAME = '<b>Gran</b> & "Pop" Featherstonehaugh’s Thursday Night Table'
NOTE = "<img src=x> Knock twice."


def record(name, rules, saved="2026-01-01T00:00:00.000Z"):
    """As the first release stored a house. This must always open."""
    return json.dumps({"version": 1, "name": name, "rules": rules, "saved": saved})


def store(page, site_url, **records):
    page.goto(site_url + "glossary/")
    for key, text in records.items():
        page.evaluate("([key, text]) => localStorage.setItem('handfoot:own-house:own-' + key, text)", [key, text])


def stored(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('own-house')).sort()")


def link_code(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def expect_draw(page, cards):
    expect(rule(page, "draw").locator(".panel:visible")).to_contain_text(
        re.compile(rf"drawing (cards from the draw pile: )?{cards}\b")
    )


def expect_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["target"]) for each in found] == []


def upload(page, data):
    page.set_input_files("#upload", {"name": "ours.toml", "mimeType": "text/plain", "buffer": data})


def test_a_house_is_entered_and_then_read_everywhere_without_python(new_page, site_url):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(site_url + "house/")
    expect(page.locator(".headerlink:visible")).to_have_count(0)
    page.get_by_text("Which rules do we play?").click()
    page.get_by_label("11 and 11").check()
    press(page, "find")
    expect(page.locator("#messages")).to_contain_text("Your closest match is Reconciled")
    page.fill("[name=name]", LONG_NAME)
    page.fill("[name=draw]", "3")
    page.select_option("[name=max_wilds]", "0")
    expect(page.locator("#problem")).to_contain_text("a meld can’t have any wilds")
    press(page, "save")
    expect(page.locator("[name=max_wilds]")).to_be_focused()
    expect_accessible(page)
    page.select_option("[name=max_wilds]", "2")
    page.fill("[name=clean_book_bonus]", "777")
    expect(page.locator("#live-sheet")).to_contain_text("777")
    press(page, "save")
    expect(page.locator("#own-houses")).to_contain_text(LONG_NAME)
    own = page.input_value("#house-picker")
    page.goto(site_url + "rules/")
    expect_draw(page, 3)

    page.context.route("**/assets/python/**", lambda route: route.abort())
    for path in ("", "questions/", "compare/", "houses/", "rules/#last-card"):
        page.goto(site_url + path)
        expect(page.locator("html:not(.awaits-house)")).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        if path in ("compare/", "houses/"):
            expect(page.locator("#content").get_by_text(LONG_NAME).locator("visible=true").first).to_be_visible()
        else:
            assert houses_showing(page) == {own}, path
    expect(page.locator("#last-card")).to_be_in_viewport()
    rule(page, "draw").get_by_role("tab", name="Game Night").click()
    expect_draw(page, 2)
    rule(page, "draw").get_by_role("tab", name=LONG_NAME).click()
    page.goto(site_url + "glossary/")
    page.go_back()
    expect_draw(page, 3)
    page.click("#open-search")
    page.fill("#search input", "draw pile")
    expect(page.locator("#search li").first).to_contain_text("3 cards from the draw pile")
    page.goto(site_url + "score/")
    fill(page, 1, clean_books=2)
    expect_scores(page, "1,554", "0")


def test_two_houses_are_switched_changed_and_deleted_with_a_second_tab_open(page, site_url):
    store(page, site_url, a=record("Lake House", VERSION_1), b=record("Town", 'name = "Town"\ndraw = 5', "2025"))
    held = []
    page.context.route("**/assets/python/**", lambda route: held.append(route))
    page.goto(site_url + "rules/?rules=own-a")
    expect(page.locator(".starting")).to_be_visible()
    expect(page.locator("[data-for]:visible")).to_have_count(0)
    page.context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect_draw(page, 3)
    expect(rule(page, "foot")).to_contain_text("Knock twice.")
    # Back again before the other is drawn.
    page.evaluate("""async () => {
        const picker = document.querySelector('#house-picker');
        for (const id of ['own-b', 'own-a']) {
            picker.value = id;
            picker.dispatchEvent(new Event('change'));
            await new Promise((resolve) => setTimeout(resolve));
        }
    }""")
    expect_draw(page, 3)
    page.select_option("#house-picker", "own-b")
    expect_draw(page, 5)

    other = page.context.new_page()
    other.goto(site_url + "house/")
    town = other.locator("#own-houses li", has_text="Town")
    town.get_by_role("button", name="Change").click()
    other.fill("[name=draw]", "4")
    press(other, "save")
    expect_draw(page, 4)
    town.get_by_role("button", name="Delete").click()
    other.locator("#own-houses").get_by_role("button", name="Delete").click()
    expect_draw(page, 2)
    expect(rule(page, "draw").get_by_role("tab")).to_have_count(6)
    page.wait_for_load_state()
    other.get_by_role("button", name="Bring it back").click()
    expect_draw(page, 3)


def test_bad_input_changes_nothing_and_a_link_asks_before_it_replaces(page, site_url):
    store(page, site_url, a=record("Lake House", VERSION_1), b='{"version": 1, "na')
    before, code = stored(page), link_code('name = "Lake House"\ndraw = 5')
    page.goto(f"{site_url}house/#house={code[:-9]}")
    expect(page.locator("#message-own-b")).to_contain_text("can’t be read")
    message = page.locator("#message-house")
    expect(message).to_contain_text("cut off")
    page.evaluate("code => { location.hash = 'house=2' + code.slice(1) }", code)
    expect(message).to_contain_text("newer version")
    for data, words in [(b"#" * 70_000, "64 kB"), (b"deks = 5", "did you mean"), (b"version = 2", "version 2")]:
        upload(page, data)
        expect(message).to_contain_text(re.compile(words, re.I))
    expect(page.locator("#editor")).to_be_hidden()

    page.evaluate("code => { location.hash = 'house=' + code }", code)
    expect(page.locator("[name=draw]")).to_have_value("5")
    press(page, "save")
    expect(message).to_contain_text("already have different rules")
    assert stored(page) == before
    page.get_by_role("button", name="Keep both").click()
    page.fill("[name=draw]", "4")
    page.get_by_role("button", name="Replace the old ones").click()
    expect(message).to_contain_text("is saved")
    (_, replaced), damaged = stored(page)
    assert re.search(r"draw = \[?4\b", replaced)
    assert damaged == before[1]


def open_a_link_that_clashes(page, site_url):
    store(page, site_url, a=record("Lake House", VERSION_1))
    page.goto(f"{site_url}house/#house=" + link_code('name = "Lake House"\ndraw = 5'))


def test_a_house_that_is_renamed_after_the_clash_still_replaces_the_old_one(page, site_url):
    open_a_link_that_clashes(page, site_url)
    expect(page.locator("#editor [name=draw]")).to_have_value("5")
    press(page, "save")
    expect(page.locator("#message-house")).to_contain_text("already have different rules")
    page.get_by_role("button", name="Keep both").click()
    page.fill("[name=name]", "Lake House 2")
    page.get_by_role("button", name="Replace the old ones").click()
    expect(page.locator("#own-houses li > b")).to_have_text(["Lake House 2"])
    expect(page.locator("#recently-deleted")).to_contain_text("Rules: Lake House")


def test_a_member_takes_newer_rules_from_a_link_without_the_editor_or_a_checklist(page, site_url):
    open_a_link_that_clashes(page, site_url)
    expect(page.locator("#offer-name")).to_have_text("Lake House")
    press(page, "save")
    expect(page.locator("#message-house")).to_contain_text("If these are newer")
    expect(page.locator("#editor [name=draw]")).to_be_hidden()
    page.get_by_role("button", name="Replace the old ones").click()
    expect(page.locator("#own-houses li")).to_contain_text("is in use")
    expect(page.locator(".checklist")).to_have_count(0)

    page.locator("#recently-deleted summary").click()
    page.locator("#recently-deleted li", has_text="Rules: Lake House").get_by_role("button", name="Restore").click()
    expect(page.locator("#house-picker [value^=own-]")).to_have_text(["Lake House", "Lake House (older)"])


def test_a_keyboard_looks_through_the_notes_and_leaves_unchanged_rules_unasked(page, site_url):
    store(page, site_url, a=record("Town", 'name = "Town"\ndraw = 5'))
    page.on("dialog", lambda dialog: pytest.fail(dialog.message))
    page.goto(site_url + "house/")
    page.get_by_role("button", name="Change", exact=True).click()
    expect(page.locator("#summary")).to_contain_text("difference")
    page.focus("#add-note")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".note:visible")).to_have_attribute("data-note", "players")
    fold = page.locator("#editor summary").first
    fold.focus()
    expect(fold).to_have_css("outline-style", "solid")
    press(page, "cancel")
    expect(page.locator("#own-houses :focus")).to_be_visible()


def test_a_club_puts_it_in_its_own_words_checks_what_it_inherited_and_shares_it(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 664}, has_touch=True)
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    page.goto(site_url + "house/")
    page.select_option("#base", "ten-thousand")
    press(page, "start")
    editor = page.locator("#editor")
    editor.get_by_label("What do you call your rules?").fill("Book Club")
    expect(editor.get_by_label("What do the points to open go by?")).to_have_value("total")
    extra = editor.locator("[name=red_three_counts_twice]")
    expect(extra).to_be_visible()
    editor.locator("[name=red_three_penalty]").fill("500")
    expect(extra).to_have_value("false")
    editor.get_by_label("Looking for one rule?").fill("jokers")
    editor.get_by_role("button", name="How many jokers").click()
    editor.locator("[name=jokers]:focus").select_option("0")
    expect(editor.locator("label:has([name='card_values.JK'])")).to_have_attribute("hidden", "")
    editor.get_by_role("button", name="Add a bonus or penalty").click()
    page.keyboard.type("Dirty Trick")
    editor.locator("[name='score_lines.0.way']").select_option("Costs")
    editor.locator("[name='score_lines.0.points']").fill("200")
    editor.locator("[name='word.book']").select_option("Canasta")
    editor.locator("[name='word.dirty']").select_option("Black")
    editor.get_by_label("Add a note about").select_option("foot")
    page.keyboard.type("Make a book first.")
    editor.locator("[name='replaced.foot']").check()
    expect(editor.locator("[data-note=foot]").get_by_text("They replace all that’s crossed out")).to_be_visible()
    expect(page.locator("#live-sheet")).to_contain_text("Make a book first.")
    assert broken_words(page.locator("#live-sheet")) == []
    expect_accessible(page)
    press(page, "save")

    page.locator(".checklist").get_by_role("button", name="Most wilds in a meld").click()
    editor.locator("[name=max_wilds]:focus").select_option("3")
    press(page, "save")
    expect(page.locator(".checklist")).to_contain_text("Canastas to go out")
    expect(page.locator(".checklist")).not_to_contain_text("Most wilds")
    expect_accessible(page)
    page.get_by_role("button", name="That’s how we play").click()
    expect(page.locator(".checklist")).to_be_hidden()
    page.get_by_role("button", name="Share").click()
    link = page.wait_for_function("window.shared?.url").json_value()
    house = house_from_text(text_in_link(link.partition("#house=")[2]))
    assert (house.rules.cost["3H"], house.rules.score_lines) == (500, (("Dirty Trick", -200),))
    assert ("decks" in house.inherited, "last_card" in house.inherited) == (True, False)
    print_link = page.locator("#own-houses").get_by_role("link", name="Print")
    expect(print_link).to_have_attribute("href", re.compile(r"print/\?rules=own-\w+#cheat-sheet"))

    page.get_by_role("link", name="Read them").click()
    expect(page.locator("#books")).to_contain_text("Canastas, clean and black")
    expect(rule(page, "foot").locator(".panel:visible")).to_have_text(re.compile("^Make a book first. Book Club’s own"))
    expect(rule(page, "decks").locator("summary").first).to_contain_text("Partly inherited")
    rule(page, "foot").get_by_role("tab", name="Game Night").click()
    expect(page.locator("#books")).to_contain_text("Books, clean and dirty")


def test_with_storage_blocked_the_house_can_still_be_taken_away(new_page, site_url):
    page = new_page(color_scheme="dark")
    page.add_init_script(BLOCKED)
    page.goto(site_url + "house/")
    upload(page, VERSION_1.encode())
    press(page, "save")
    page.get_by_role("button", name="Get a link or file").click()
    expect(page.locator("#share .qr svg")).to_be_visible()
    expect(page.locator("#no-code")).to_be_hidden()
    expect_accessible(page)
    with page.expect_download() as download:
        page.click("#download")
    text = download.value.path().read_text(encoding="utf-8")
    assert all(line in text for line in ('base = "social-club"', "draw = [3, 4]", 'foot = "Knock twice."'))


@pytest.fixture
def family(page, site_url):
    rules = f"name = '{LONG_NAME}'\nclean_book_bonus = 777\n[notes]\nfoot = '{NOTE}'"
    store(page, site_url, a=record(LONG_NAME, rules))
    page.goto(site_url + "glossary/?rules=own-a")
    return page


def test_the_course_and_the_score_pad_play_by_it(family, site_url):
    family.goto(site_url + "learn/")
    expect(family.locator("a[data-lesson=books]:visible")).to_have_count(1)
    family.goto(site_url + "learn/books/#try-close-clean")
    play(family, "meld", "KD", "KC")
    expect(said(family)).to_contain_text("777")
    family.goto(site_url + "score/")
    expect(family.locator("#game-house")).to_contain_text(LONG_NAME)
    expect(family.locator("#entry")).to_contain_text("777")


def test_every_item_prints_on_its_pages_with_a_code_for_the_link(family, site_url):
    family.goto(site_url + "print/")
    for item, (most_pages, _) in LIMITS.items():
        family.evaluate("window.printed = new Promise((resolve) => { window.print = resolve }), null")
        family.locator(f"[data-item={item}] [data-do=print]").click()
        family.evaluate("window.printed")
        pdf = Pdf(family.pdf(prefer_css_page_size=True))
        assert len(pdf.pages) <= most_pages, item
        assert pdf.says(LONG_NAME), item
        assert pdf.says("777") or item == "table-tent", item
        if item in ("cheat-sheet", "booklet"):
            assert pdf.says(NOTE), item
            code = family.locator("#printable .qr:has(svg)").first.get_attribute("data-address")
            assert b"777" in zlib.decompress(base64.urlsafe_b64decode(code.partition("#house=1.")[2] + "=="))


CLUB = 'name = "Sun Lakes"\nheading = "Tuesdays at 1"\nhand_size = 13\n[notes]\nfoot = "Knock twice."'


def test_a_link_offers_its_rules_and_no_other_page_is_reached_unawares(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 664})
    page.goto(f"{site_url}house/#house={link_code(CLUB)}")
    expect(page.locator("#differences")).to_contain_text(re.compile("13.*Knock twice"))
    page.reload()
    for words in ("Sun Lakes", "Tuesdays at 1", "Cards in hand and foot", "Use these rules"):
        expect(page.locator("#editor").get_by_text(words).first).to_be_in_viewport()
    expect(page.locator("#editor [name]:visible")).to_have_count(1)
    expect_accessible(page)
    page.locator("a[href*='print/']:visible").first.click()
    expect(page.locator("#message-offer")).to_contain_text("That page would follow Reconciled")
    page.get_by_role("button", name="Use them and go on").click()
    page.wait_for_url("**/print/**")
    expect(page.locator("#house-picker")).to_have_value(re.compile("own-"))


def test_a_links_rules_can_be_changed_and_a_question_is_found_by_a_players_word(page, site_url):
    page.goto(f"{site_url}house/#house={link_code(CLUB)}")
    press(page, "edit")
    expect(page.locator("[data-do=save]")).to_have_text("Save")
    expect(page.locator("#summary")).to_contain_text("1 difference")
    for typed, asked in {
        "sevens": "book of any",
        "table talk": "partners say",
        "penalty": "cost|lose points",
        "red threes": "red 3",
        "canasta size": "make a book",
    }.items():
        page.fill("#find-question", typed)
        expect(page.locator("#found button").first).to_contain_text(re.compile(asked))
