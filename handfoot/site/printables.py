"""The print page's files: PDFs, their previews, and the same items as HTML for the browser to print."""

import json
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

from handfoot.houses.house import House
from handfoot.printing.items import ITEMS, PAPERS, Order, document_for
from handfoot.printing.shelf import file_name, has_pdf, preview_name, qr_place, rules_address
from handfoot.printing.to_html import document_html
from handfoot.site import cache, pdf
from handfoot.views.by_house import Houses, beside
from handfoot.visiting.page import changes_html

_PREVIEW_PIXELS_AN_INCH = {False: 52, True: 100}  # by whether the item is a card


def full_address(site_url: str, house: House) -> str:
    return site_url and f"{site_url.rstrip('/')}/{rules_address(house)}"


def printable_files(houses: Houses, site_url: str, catalogue: Houses = ()) -> Iterator[tuple[str, str | Path]]:
    """Return the files. Typst starts on its share at once, and works while the caller makes other things."""
    return chain(_plain_sheets(houses, catalogue), _typeset((*houses, *catalogue), houses, site_url))


def _plain_sheets(houses: Houses, catalogue: Houses) -> Iterator[tuple[str, str]]:
    for house in (*houses, *catalogue):
        order = Order(house, beside(houses, house), houses[0])
        sheets = {item: _html(item, order) for item in filter(has_pdf, ITEMS) if ITEMS[item].has_html}
        visits = [(guest, house) for guest in houses]
        if house in catalogue:
            # With the house's own files, so that its players have their visits offline.
            visits += [(house, host) for host in houses]
            yield f"print/sheets/catalogue/{house.id}.json", json.dumps(_visits((guest, house) for guest in catalogue))
        yield f"print/sheets/{house.id}.json", json.dumps(sheets | _visits(visits))


def _html(item: str, order: Order) -> str:
    return document_html(document_for(item, order), qr_place(order.house))


def _visits(pairs: Iterable[tuple[House, House]]) -> dict[str, str]:
    """Return what changes for each guest at each table: for paper, and for the screen."""
    made = {}
    for usual, tonight in pairs:
        made[f"differences {usual.id} {tonight.id}"] = _html("differences", Order(tonight, (), usual))
        made[f"changes {usual.id} {tonight.id}"] = changes_html(usual, tonight)
    return made


def _typeset(wanted: Houses, houses: Houses, site_url: str) -> Iterator[tuple[str, Path]]:
    """Return each PDF and picture. They are cached by a hash of their input, so a page's edit sets nothing again."""
    recipe = cache.digest(pdf.recipe()).encode()

    def files_of(house: House) -> list[tuple[str, Path]]:
        files = {}
        for item in filter(has_pdf, ITEMS):
            order = Order(house, beside(houses, house), houses[0])
            density = _PREVIEW_PIXELS_AN_INCH[ITEMS[item].is_card]
            for name, paper in {file_name(house.id, item, paper): paper for paper in PAPERS}.items():
                data = pdf.typst_input(item, order, paper, full_address(site_url, house))
                key = cache.digest({"recipe": recipe, "data": data.encode()})
                files[f"print/{name}.pdf"] = cache.made(f"{key}.pdf", partial(pdf.to_pdf, data))
                if name == preview_name(house.id, item, paper):
                    picture = partial(pdf.to_picture, data, density)
                    files[f"print/previews/{name}.png"] = cache.made(f"{key}-{density}.png", picture)
        return list(files.items())

    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    made = pool.map(files_of, wanted)
    pool.shutdown(wait=False)
    return chain.from_iterable(made)
