"""`make prints`: set every item for seeded random houses, and read each PDF back for anything lost or overprinted."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor

from handfoot.houses import main_houses
from handfoot.printing.items import ITEMS, PAPERS, Order, document_for
from handfoot.printing.model import texts_in
from handfoot.site import pdf
from tests.support.ink import Box, overprinted
from tests.support.pdfs import Pdf
from tests.support.wordy_houses import wordy_house

_ADDRESS = "https://example.org/house/#house="
_INCH = 72


def _kept_clear(shape, width, height):
    """Return the parts of a page that a printer cannot reach, or that are cut or folded."""
    edge = _INCH * {"card": 0.17, "kit": 0.25}.get(shape, 0.35)
    across, down = [(-width, edge), (width - edge, 2 * width)], [(-height, edge), (height - edge, 2 * height)]
    if shape == "cards":
        across += [(x - 12, x + 12) for x in (width / 2 + n * 3 * _INCH for n in (-1, 0, 1))]
        down += [(y - 12, y + 12) for y in (height / 2 + n * 5 * _INCH for n in (-1, 0, 1))]
    if shape == "tent":
        down += [(y - 4, y + 4) for y in (height / 2 + n * 4.8 * _INCH for n in (-1, 0, 1))]
    return [Box(left, -height, right, 2 * height) for left, right in across] + [
        Box(-width, bottom, 2 * width, top) for bottom, top in down
    ]


def faults_in(item, order, paper, address=""):
    """Return what is wrong with the item. It is set in one compile, as a browser sets it."""
    document = document_for(item, order)
    sheet = Pdf(pdf.compiled(pdf.typst_input(item, order, paper, address)), with_boxes=True)
    faults = [f"lacks “{text[:60]}”" for text in dict.fromkeys(texts_in(document)) if not sheet.says_in_pieces(text)]
    for number, (page, boxes) in enumerate(zip(sheet.pages, sheet.boxes, strict=True), 1):
        clear = _kept_clear(document.shape, float(page.mediabox.width), float(page.mediabox.height))
        faults += [f"overprints on page {number} at {box}" for box in overprinted(boxes)][:1]
        faults += [f"strays on page {number} at {box}" for box in boxes if any(map(box.overlaps, clear))][:1]
    smallest = min(size for each in (document, *document.parts) for size in (*each.sizes, each.run_on_size))
    return faults + ([] if min(sheet.type_sizes) >= smallest - 0.1 else [f"has type of {min(sheet.type_sizes)} pt"])


def faults_for(seed, items=tuple(ITEMS)):
    """Return what is wrong with a random house's items. The seeds take turns at the papers and at the longest links."""
    house, usual = wordy_house(seed), wordy_house(seed + 1000)
    order, paper = Order(house, (*main_houses(), usual, house), usual), list(PAPERS)[seed % 2]
    address = _ADDRESS + "x" * (0, 100, 400, 850, 2000)[seed % 5]
    return [
        f"Seed {seed}, {item}, {paper}: {fault}" for item in items for fault in faults_in(item, order, paper, address)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--houses", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    failed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for faults in pool.map(faults_for, range(options.first, options.first + options.houses)):
            failed += bool(faults)
            print("".join(f"\n{fault}\n" for fault in faults) or ".", end="", flush=True)
    print(f"\n{options.houses - failed} of {options.houses} houses printed all {len(ITEMS)} items without a fault.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
