"""The PDFs that the site is built with, and `handfoot print`."""

import re
from itertools import product

import pytest

from handfoot.cli import main
from handfoot.houses import HOUSE_IDS, MAIN_IDS, built_in, main_houses
from handfoot.printing.items import Order
from handfoot.site import pdf, printables
from handfoot.site.pdf import typefaces
from handfoot.visiting import sentences
from tests.support.pdfs import LIMITS, Pdf, check_item
from tests.support.random_houses import random_house


def printed(tmp_path, *arguments):
    assert main(["print", *arguments, "--out", str(tmp_path / "out.pdf")]) == 0
    return Pdf((tmp_path / "out.pdf").read_bytes())


@pytest.mark.parametrize("house", MAIN_IDS)
@pytest.mark.parametrize("item", [item for item in LIMITS if item != "differences"])
def test_every_item_has_its_size_and_its_houses_figures(built_site, house, item):
    for paper in ("letter", "a4"):
        name = f"{house}-{item}" if item.endswith("-card") else f"{house}-{item}-{paper}"
        check_item(Pdf((built_site / "print" / f"{name}.pdf").read_bytes()), item, house, paper)
    (preview, *_) = (built_site / "print/previews").glob(f"{house}-{item}[.-]*")
    assert preview.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("usual", MAIN_IDS)
def test_the_differences_between_any_two_houses_fit_one_side(tmp_path, usual):
    for house, paper in product(MAIN_IDS, ("letter", "a4")):
        sheet = printed(tmp_path, "differences", "--rules", house, "--from", usual, "--paper", paper)
        check_item(sheet, "differences", house, paper)
        items = [item for group in sentences.groups(built_in(usual), built_in(house)) for item in group.items]
        told = [words for item in items for words in (*item.tonight, item.usual) if words]
        assert [words.run_on for words in told if not sheet.says(words.run_on)] == []


def test_the_differences_hold_only_what_changes(tmp_path):
    sheet = printed(tmp_path, "differences", "--rules", "twin-cities", "--from", "game-night", "--paper", "A4")
    assert sheet.says("You play Game Night. Tonight is Twin Cities.")
    assert re.search(r"\b300\b[^:]*Your way:[^:]*\b500\b", sheet.text), "a red 3 left over"
    assert not sheet.says("Drawing:")


@pytest.mark.parametrize("seed", range(8))
def test_every_change_between_odd_houses_is_printed(seed):
    usual, tonight = random_house(seed), random_house(seed + 100)
    sheet = Pdf(
        pdf.to_pdf(
            pdf.typst_input(
                "differences", Order(tonight, (), usual), ("letter", "a4")[seed % 2], "https://example.org/"
            )
        )
    )
    titles = [item.tonight[0].title for group in sentences.groups(usual, tonight) for item in group.items]
    assert titles
    assert [title for title in titles if not sheet.says(f"{title}:")] == []


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_the_sites_own_words_need_no_font_but_those_that_a_browser_is_given(house):
    order = Order(built_in(house), main_houses(), built_in("social-club"))
    for item in ("kit", "comparison", "score-card") if house == "social-club" else ("cheat-sheet", "differences"):
        assert b"Libertinus" not in pdf.to_pdf(pdf.typst_input(item, order, "letter"))


def test_a_qr_code_is_added_only_when_the_address_is_known(tmp_path):
    def drawing(sheet):
        return len(sheet.pages[0].get_contents().get_data())

    plain = printed(tmp_path, "score-card")
    coded = printed(tmp_path, "score-card", "--site-url", "https://example.org/")
    assert drawing(coded) > drawing(plain) + 1000
    assert (coded.says("Full rules"), plain.says("Full rules")) == (True, False)


def test_names_and_notes_stay_text(tmp_path):
    house = tmp_path / "ours.toml"
    house.write_text('name = "#panic() <b>Zoë</b> $x$"\n[notes]\ndraw = "= #read(\'x\') @me"', encoding="utf-8")
    booklet = printed(tmp_path, "booklet", "--rules", str(house))
    assert booklet.says("#panic() <b>Zoë</b> $x$")
    assert booklet.says("= #read('x') @me")


def test_a_second_build_sets_nothing_again(built_site, monkeypatch):
    monkeypatch.setattr(pdf, "_compile", lambda *_, **__: pytest.fail("A PDF was set again."))
    assert "print/social-club-cheat-sheet-letter.pdf" in dict(printables.printable_files(main_houses(), ""))


@pytest.mark.parametrize("flag", ["--rules", "--from"])
@pytest.mark.parametrize("out", ["ours.toml", "./ours.toml", "link.pdf", "another.toml"])
def test_a_pdf_never_takes_the_place_of_a_house_file(tmp_path, monkeypatch, capsys, flag, out):
    monkeypatch.chdir(tmp_path)
    for name in ("ours.toml", "another.toml"):
        (tmp_path / name).write_text("decks = 6")
    (tmp_path / "link.pdf").symlink_to("ours.toml")
    assert main(["print", "differences", flag, "ours.toml", "--out", out]) == 2
    assert "Give --out another name" in capsys.readouterr().err
    assert {path.read_text() for path in tmp_path.iterdir()} == {"decks = 6"}


def test_characters_that_no_font_has_are_named_and_others_print(tmp_path, capsys, monkeypatch):
    own_fonts = typefaces.fonts(with_system=False)
    monkeypatch.setattr(typefaces, "fonts", lambda with_system: own_fonts)
    house = tmp_path / "ours.toml"
    house.write_text('name = "王家 😀"', encoding="utf-8")
    assert main(["print", "cheat-sheet", "--rules", str(house), "--out", str(tmp_path / "out.pdf")]) == 2
    assert "王 家 😀" in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()
    house.write_text('name = "Łódź Жук"', encoding="utf-8")
    assert printed(tmp_path, "cheat-sheet", "--rules", str(house)).says("Жук")
