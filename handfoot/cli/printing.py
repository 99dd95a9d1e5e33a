"""`handfoot print`."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from handfoot.cli.command import HOUSE_HELP, Commands, add_command
from handfoot.engine.errors import InputError
from handfoot.houses import DEFAULT_HOUSE, load_house, main_houses
from handfoot.printing.items import ITEMS, PAPERS, Order
from handfoot.printing.shelf import file_name

_PDF_MARK = b"%PDF"
_EXAMPLES = """examples:
  handfoot print cheat-sheet --rules social-club --paper a4 --out club.pdf
  handfoot print differences --rules twin-cities --from game-night
"""


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "print", _print, "make a cheat sheet or other printed item as a PDF", _EXAMPLES)
    parser.add_argument("item", metavar="ITEM", choices=ITEMS, help=", ".join(ITEMS))
    parser.add_argument("--rules", metavar="ID", default=DEFAULT_HOUSE, help=HOUSE_HELP)
    parser.add_argument(
        "--from",
        dest="usual",
        metavar="ID",
        default=DEFAULT_HOUSE,
        help="for differences: the house that the guest plays",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="letter", help="default letter")
    parser.add_argument("--out", metavar="FILE", type=Path, help="default HOUSE-ITEM-PAPER.pdf")
    parser.add_argument("--site-url", metavar="URL", default="", help="the site's address, to add a QR code")


def _print(options: argparse.Namespace) -> int:
    from handfoot.site import pdf
    from handfoot.site.printables import full_address

    house, main = load_house(options.rules), main_houses()
    order = Order(house, main if house in main else (*main, house), load_house(options.usual))
    address = full_address(options.site_url, house)
    out = options.out or Path(f"{file_name(house.id, options.item, options.paper)}.pdf")
    try:
        _check_may_replace(out, inputs=(options.rules, options.usual))
        _write_whole(out, pdf.to_pdf(pdf.typst_input(options.item, order, options.paper, address)))
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out}")
    return 0


def _check_may_replace(out: Path, inputs: Iterable[str]) -> None:
    if not out.is_file():
        return
    if any(os.path.isfile(name) and out.samefile(name) for name in inputs):
        raise InputError(f"{out} is the house file that is being printed. Give --out another name.")
    with out.open("rb") as file:
        if out.resolve().suffix.lower() != ".pdf" and file.read(len(_PDF_MARK)) not in (b"", _PDF_MARK):
            raise InputError(f"{out} exists and is not a PDF. Give --out another name.")


def _write_whole(out: Path, data: bytes) -> None:
    """Write the file in one step, so that a full disk leaves an earlier PDF as it was."""
    from handfoot.site.cache import store

    if out.is_file() and os.access(out, os.W_OK) and os.access(out.resolve().parent, os.W_OK):
        store(out.resolve(), data)
    else:
        out.write_bytes(data)
