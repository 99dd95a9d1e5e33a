"""A club's house file makes a whole site, and prints from the command line."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.support.pages import houses_showing
from tests.support.pdfs import Pdf
from tests.support.server import Server
from tests.support.table import play, said


def test_a_house_file_becomes_the_default_of_a_whole_site(page, tmp_path):
    ours, site, printed = tmp_path / "ours.toml", tmp_path / "site", tmp_path / "ours.pdf"
    ours.write_text('name = "Elm <Club>"\nbase = "reconciled"\nclean_book_bonus = 777\n', encoding="utf-8")
    for command in (
        ["build", "--house", ours, "--out", site],
        ["print", "cheat-sheet", "--rules", ours, "--out", printed],
    ):
        subprocess.run([sys.executable, "-m", "handfoot", *command], check=True)
    for path in (printed, site / "print/ours-cheat-sheet-a4.pdf"):
        pdf = Pdf(path.read_bytes())
        assert pdf.says("Elm <Club>")
        assert pdf.says("Clean book +777")
    with Server(site) as server:
        page.goto(server.url + "rules/")
        assert houses_showing(page) == {"ours"}
        page.goto(server.url + "learn/books/#try-close-clean")
        play(page, "meld", "KD", "KC")
        expect(said(page)).to_contain_text("777", timeout=30_000)
        page.goto(server.url + "score/")
        expect(page.locator("#entry")).to_contain_text("777")
