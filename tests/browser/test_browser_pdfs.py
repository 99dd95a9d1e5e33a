"""PDFs that the browser sets for itself, with the real Typst."""

from playwright.sync_api import expect

from handfoot.houses import built_in, house_from_text
from handfoot.houses.link import code_of
from handfoot.printing.items import Order
from handfoot.site import pdf
from tests.support import storage
from tests.support.offline import wait_until_kept
from tests.support.pdfs import Pdf
from tests.support.server import Server

LAKE = 'name = "Lake #1 _club_ <b>"\nheading = "Tuesdays at 7"\nclean_book_bonus = 777\n'
SLOW = 120_000


def with_own_house(page, site_url, text=LAKE):
    house = {"version": 1, "name": house_from_text(text).name, "rules": text, "saved": "2026-01-01"}
    storage.put(page, site_url, {"own-house:own-lake": house})
    page.goto(f"{site_url}print/?rules=own-lake")
    page.locator("[data-item=cheat-sheet] [data-do=pdf]:visible").wait_for(timeout=SLOW)


def downloaded(page, button):
    with page.expect_download(timeout=SLOW) as download:
        page.locator(f"{button}:visible").click()
    return download.value.suggested_filename, Pdf(download.value.path().read_bytes())


def test_an_own_house_gets_the_pdf_that_the_command_line_makes(page, built_site):
    with Server(built_site) as server:
        with_own_house(page, server.url)
        assert not [path for path in server.requests if "/typesetter/" in path]
        page.get_by_label("A4").check()
        name, sheet = downloaded(page, "[data-item=cheat-sheet] [data-do=pdf]")
        assert name == "Lake-#1-_club_-b-cheat-sheet.pdf"
        assert all(map(sheet.says, ("Lake #1 _club_ <b>", "Tuesdays at 7", "777")))
        house = house_from_text(LAKE)
        native = Pdf(pdf.to_pdf(pdf.typst_input("cheat-sheet", Order(house, (), house), "a4", server.url)))
        assert sorted(sheet.text.split()) == sorted(native.text.split())
        kit = downloaded(page, "[data-item=kit] [data-do=pdf]")[1]
        assert all(map(kit.says, ("Score sheet", "Teach a new player", "777")))


def test_any_pair_has_its_differences_as_a_pdf(page, site_url):
    page.goto(f"{site_url}compare/#visit=1/twin-cities/{code_of(house_from_text(LAKE))}/end")
    expect(page.locator("#changes .summary")).to_be_visible(timeout=SLOW)
    sheet = downloaded(page, "#pdf-visit")[1]
    assert sheet.says(f"You play {built_in('twin-cities').name}")
    assert sheet.says("777")


def test_once_used_it_works_offline(new_page, built_site):
    page = new_page(service_workers="allow")
    with Server(built_site) as server:
        with_own_house(page, server.url)
        downloaded(page, "[data-item=score-card] [data-do=pdf]")
        wait_until_kept(page, "core", "python", "typesetter")
    page.reload()
    assert downloaded(page, "[data-item=table-tent] [data-do=pdf]")[1].says("Lake #1")


def test_a_typesetter_that_cannot_load_is_named_and_printing_is_offered(page, built_site):
    with Server(built_site) as server:
        page.goto(f"{server.url}print/?rules=game-night")
        for fault, words in {"missing": "missing or damaged", "cut": "Check your connection"}.items():
            server.faults["compiler.bin"] = fault
            page.locator("[data-item=differences] [data-do=pdf]:visible").click()
            expect(page.locator("#message-pdf")).to_contain_text(words, timeout=SLOW)
        page.evaluate("window.printed = new Promise((resolve) => { window.print = resolve }), null")
        page.get_by_role("button", name="Print instead").click()
        page.evaluate("window.printed")
        assert Pdf(page.pdf()).says("Tonight is Game Night")


def test_letters_without_type_are_named_and_not_printed_as_boxes(page, site_url):
    with_own_house(page, site_url, 'name = "Café 王家"')
    page.locator("[data-item=cheat-sheet] [data-do=pdf]:visible").click()
    expect(page.locator("#message-pdf")).to_contain_text("no type for 王 家.", timeout=SLOW)
    expect(page.get_by_role("button", name="Print instead")).to_be_visible()


def test_no_file_is_too_large_for_a_static_host(built_site):
    assert max(path.stat().st_size for path in built_site.rglob("*")) < 20_000_000
