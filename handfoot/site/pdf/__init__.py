"""Printed items as PDFs and pictures, set by Typst."""

import json
import threading
from importlib.metadata import version
from pathlib import Path
from typing import Any

import segno
import typst

from handfoot.engine.errors import ImpossibleError
from handfoot.files import resources
from handfoot.printing.model import Document
from handfoot.site.pdf.typefaces import fonts, needs_system_fonts

_HERE = Path(__file__).parent
_PIPS = Path(resources.CONTENT, "docs/assets/pips")
_DOES_NOT_FIT = "does not fit"
_SHORT_ADDRESS = 110
# Past this a code is too fine for a phone to read from paper.
_LONGEST_ADDRESS = 900
_kept = threading.local()


def _qr_code(address: str) -> str:
    if not 0 < len(address) <= _LONGEST_ADDRESS:
        return ""
    svg = segno.make(address, error="l", micro=False).svg_inline(border=0, omitsize=True)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def pips() -> dict[str, str]:
    """Return each pip's SVG, by name."""
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(_PIPS.glob("*.svg"))}


def typst_input(document: Document, paper: str, address: str = "") -> str:
    """Return all that varies as JSON data, so that no house's name or note is ever read as markup."""
    return json.dumps(
        _plain(document)
        | {"paper": paper, "pips": pips(), "qr": _qr_code(address), "qr_is_dense": len(address) > _SHORT_ADDRESS}
    )


def recipe() -> dict[str, bytes]:
    """Return everything besides its input that shapes a PDF."""
    files = [*_HERE.glob("*.typ"), *_HERE.glob("fonts/*.ttf"), _HERE / "typefaces.py"]
    return {path.name: path.read_bytes() for path in files} | {"typst": version("typst").encode()}


def to_pdf(data: str) -> bytes:
    return _compile(data, format="pdf", timestamp=0)


def to_picture(data: str, pixels_an_inch: float) -> bytes:
    """Return the first page, as a PNG."""
    return _compile(data, format="png", ppi=pixels_an_inch)


def _compile(data: str, **options: Any) -> bytes:
    try:
        compiler = _compiler(needs_system_fonts(json.dumps(json.loads(data), ensure_ascii=False)))
        output = compiler.compile(sys_inputs={"document": data}, **options)
    except typst.TypstError as error:
        if _DOES_NOT_FIT not in str(error):
            raise
        document = json.loads(data)
        if document["most_pages"] and document["sizes"][1:]:
            # Pages can only be counted by setting them, so the next size is a new attempt.
            return _compile(json.dumps(document | {"sizes": document["sizes"][1:]}), **options)
        raise ImpossibleError(
            f"The {document['item']} for {document['subtitle']} {_DOES_NOT_FIT} at {document['sizes'][-1]} points. "
            "Shorten the house's notes or its lists by round."
        ) from None
    assert output
    return output[0] if isinstance(output, list) else output


def _compiler(with_system_fonts: bool) -> typst.Compiler:
    """Return this thread's compiler. It remembers its work, so a picture of a PDF just made is quick."""
    kept: dict[bool, typst.Compiler] = vars(_kept).setdefault("compilers", {})
    if with_system_fonts not in kept:
        font_paths = fonts(with_system=with_system_fonts)
        kept[with_system_fonts] = typst.Compiler(str(_HERE / "document.typ"), font_paths=font_paths)
    return kept[with_system_fonts]


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {key: _plain(item) for key, item in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
