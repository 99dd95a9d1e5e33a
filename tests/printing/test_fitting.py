"""Any valid house prints. `make prints` checks many more."""

import json

import pytest

from handfoot.houses import HOUSE_IDS, built_in, house_from_text
from handfoot.houses.file import MOST_NOTE
from handfoot.printing.items import ITEMS, PAPERS, Order
from handfoot.site import pdf
from handfoot.subjects.rulebook import RULES
from tests.support.ink import overprinted
from tests.support.pdfs import Pdf
from tests.support.prints import faults_for, faults_in
from tests.support.random_houses import random_house

USUAL = built_in("reconciled")
SINGLE_ITEMS = [item for item in ITEMS if item != "kit"]


def order_for(house):
    return Order(house, (house,), USUAL)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_random_house_prints(seed):
    assert faults_for(seed, SINGLE_ITEMS) == []


@pytest.mark.parametrize(
    ("settings", "items"),
    [
        ("card_values = {4=4,5=5,6=6,7=7,8=8,9=9,10=10,J=11,Q=12,K=13}", "cheat-sheet table-card table-tent teach"),
        ("rounds = 12\nclean_books_needed = [1,2,3,4,5,6,7,8]", "cheat-sheet table-tent table-cards score-sheet"),
        (f'replaced = ["card-values"]\n[notes]\ncard-values = "{"W" * MOST_NOTE}"', "table-card table-tent score-card"),
    ],
    ids=["a value for each rank", "thirteen rounds", "one long word"],
)
def test_an_awkward_house_prints(settings, items):
    order = order_for(house_from_text(settings))
    assert {item: faults for item in items.split() if (faults := faults_in(item, order, "a4"))} == {}


@pytest.mark.parametrize("words", range(110, 200, 15))
def test_columns_can_start_anywhere_on_a_page(words):
    notes = dict.fromkeys(("opening-minimum", "going-out", "card-values", "decks", "foot", "melds"), "word " * words)
    assert faults_in("cheat-sheet", order_for(USUAL._replace(id="ours", notes=notes)), "letter") == []


def test_a_note_on_every_rule_runs_on():
    house = USUAL._replace(id="ours", notes={rule: f"{rule} {'word ' * 20}end" for rule in RULES})
    sheet = Pdf(pdf.to_pdf(pdf.typst_input("cheat-sheet", order_for(house), "letter")))
    assert len(sheet.pages) > 1
    assert min(sheet.type_sizes) == 11
    assert [note for note in house.notes.values() if not sheet.says_in_pieces(note)] == []


def test_thirteen_houses_can_be_compared():
    houses = [USUAL, *map(random_house, range(12))]
    assert faults_in("comparison", Order(USUAL, houses, USUAL), "letter") == []


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_a_built_in_houses_cheat_sheet_fills_one_side_in_type_of_11_points_or_more(built_site, house):
    for paper in PAPERS:
        sheet = Pdf((built_site / f"print/{house}-cheat-sheet-{paper}.pdf").read_bytes(), with_boxes=True)
        (boxes,) = sheet.boxes
        assert min(sheet.type_sizes) >= 11
        assert min(box.bottom for box in boxes) < 100


def test_a_kit_is_the_same_whether_joined_or_set_whole():
    data = pdf.typst_input("kit", order_for(built_in("game-night")), "letter")
    joined, whole = Pdf(pdf.to_pdf(data)), Pdf(pdf.compiled(data))
    assert (joined.text, len(joined.pages)) == (whole.text, len(whole.pages))
    assert "Table card" in joined.pages[2].extract_text()
    assert joined.says("Pages 3 to 4")
    for number, page in enumerate(joined.pages[1:4], 2):
        assert page.extract_text().strip().endswith(f"Page {number}")


CLUB = 'name = "Sun Lakes"\nheading = "Tuesdays at 1"\n'


@pytest.mark.parametrize("lines", [0, 1, 2, 3, 8])
@pytest.mark.parametrize("game", ["rounds = 4", "rounds = 7", "target_score = 10000", "always_alone = true"])
def test_a_clubs_score_sheet_is_never_broken_by_its_lines_or_its_code(game, lines):
    named = ", ".join(f'"Forgetting your foot {n}" = -200' for n in range(lines))
    order = order_for(house_from_text(f"{CLUB}{game}\nscore_lines = {{ {named} }}"))
    data = pdf.typst_input("score-sheet", order, "letter", "https://example.org/" + "x" * 850)
    pages = len(Pdf(pdf.compiled(data)).pages)
    assert pages == len(json.loads(data)["sides"])
    assert pages == 1 or game in ("rounds = 7", "always_alone = true")


def test_every_side_of_an_item_that_runs_on_names_its_house():
    booklet = Pdf(pdf.compiled(pdf.typst_input("booklet", order_for(house_from_text(CLUB)), "a4")))
    assert booklet.text.count("Sun Lakes") == len(booklet.pages) > 1


def test_the_check_sees_overprinting():
    data = json.loads(pdf.typst_input("score-sheet", order_for(USUAL), "letter"))
    data["sides"][0][1]["sections"][0]["grid"]["widths"][0] = 0.02
    (boxes, *_) = Pdf(pdf.compiled(json.dumps(data)), with_boxes=True).boxes
    assert list(overprinted(boxes))
