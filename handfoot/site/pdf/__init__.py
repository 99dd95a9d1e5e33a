"""Printed items as PDFs and pictures, set by Typst."""

import json
import threading
from functools import lru_cache
from importlib.metadata import version
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any

import segno
import typst
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject

from handfoot.files import resources
from handfoot.printing.items import Order
from handfoot.printing.typst_data import typst_data
from handfoot.site.pdf.typefaces import fonts, needs_system_fonts

_HERE = Path(__file__).parent
_PIPS = Path(resources.CONTENT, "docs/assets/pips")
# Past this a code is too fine for a phone to read from paper.
_LONGEST_ADDRESS = 900
_kept = threading.local()


@lru_cache(maxsize=16)
def _qr_code(address: str) -> str:
    if not 0 < len(address) <= _LONGEST_ADDRESS:
        return ""
    svg = segno.make(address, error="l", micro=False).svg_inline(border=0, omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def pips() -> dict[str, str]:
    """Return each pip's SVG, by name."""
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(_PIPS.glob("*.svg"))}


def typst_input(item: str, order: Order, paper: str, address: str = "") -> str:
    """Return all that varies as JSON data, so that no house's name or note is ever read as markup."""
    return _json(typst_data(item, order, paper) | {"pips": pips(), "qr": _qr_code(address)})


def recipe() -> dict[str, bytes]:
    """Return everything besides its input that shapes a PDF."""
    files = [*_HERE.glob("*.typ"), *_HERE.glob("fonts/*.ttf"), *_HERE.glob("*.py")]
    return {path.name: path.read_bytes() for path in files} | {"typst": version("typst").encode()}


def to_pdf(data: str) -> bytes:
    document = json.loads(data)
    if not document["parts"]:
        return compiled(data)
    kit = PdfWriter(clone_from=BytesIO(compiled(_cover(document))))
    for part, pdf in zip(document["parts"], _parts(document), strict=True):
        kit.append(pdf, outline_item=part["title"], import_outline=False)
    _number_pages(kit, document["paper"])
    kit.write(whole := BytesIO())
    return whole.getvalue()


def _number_pages(kit: PdfWriter, paper: str) -> None:
    """Lay a number over each page after the cover. pypdf's own merging parses every drawing, and takes seconds."""
    numbers = range(2, len(kit.pages) + 1)
    blank = {"name": "", "title": "", "qr": "", "pips": {}, "paper": paper, "folios": list(numbers)}
    for number, folio in zip(numbers, PdfReader(BytesIO(compiled(_json(blank)))).pages, strict=True):
        page: Any = kit.pages[number - 1]
        form: Any = folio["/Contents"].clone(kit)
        entries = {
            "/Subtype": NameObject("/Form"),
            "/BBox": folio.mediabox,
            "/Resources": folio["/Resources"].clone(kit),
        }
        form.update({NameObject(key): value for key, value in entries.items()})
        forms = page["/Resources"].setdefault(NameObject("/XObject"), DictionaryObject()).get_object()
        forms[NameObject(f"/Folio{number}")] = form.indirect_reference
        page["/Contents"].set_data(b"q\n%b\nQ /Folio%d Do" % (page["/Contents"].get_data(), number))


def to_picture(data: str, pixels_an_inch: float) -> bytes:
    """Return the first page, as a PNG."""
    document = json.loads(data)
    return _compile(_cover(document) if document["parts"] else data, format="png", ppi=pixels_an_inch)


def _parts(kit: dict[str, Any]) -> list[PdfReader]:
    """Return a kit's items. Typst can set the whole kit, but a build has just made each of them."""
    shared = {key: kit[key] for key in ("paper", "pips", "qr")}
    return [PdfReader(BytesIO(compiled(_json(part | shared)))) for part in kit["parts"]]


def _cover(kit: dict[str, Any]) -> str:
    starts = accumulate((len(part.pages) for part in _parts(kit)), initial=2)
    return _json(kit | {"parts": [], "starts": list(starts)})


def _json(document: dict[str, Any]) -> str:
    return json.dumps(document, ensure_ascii=False)


@lru_cache(maxsize=128)
def compiled(data: str) -> bytes:
    """Return the PDF from one compile, as a browser makes it."""
    return _compile(data, format="pdf", timestamp=0)


def _compile(data: str, **options: Any) -> bytes:
    output = _compiler(needs_system_fonts(data)).compile(sys_inputs={"document": data}, **options)
    assert output
    return output[0] if isinstance(output, list) else output


def _compiler(with_system_fonts: bool) -> typst.Compiler:
    """Return this thread's compiler. It remembers its work, so a picture of a PDF just made is quick."""
    kept: dict[bool, typst.Compiler] = vars(_kept).setdefault("compilers", {})
    if with_system_fonts not in kept:
        font_paths = fonts(with_system=with_system_fonts)
        kept[with_system_fonts] = typst.Compiler(str(_HERE / "document.typ"), font_paths=font_paths)
    return kept[with_system_fonts]
