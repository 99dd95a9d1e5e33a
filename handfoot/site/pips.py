"""The cards' pips as pictures. A browser lays out and paints an SVG again for each card, which a slow phone feels."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import typst

from handfoot.site import cache
from handfoot.site.pdf import pips

# Sharp on the largest card of a phone with three pixels to the point.
_PIXELS = 128
_PAGE = b"""#set page(width: 1in, height: 1in, margin: 0pt, fill: none)
#image(bytes(sys.inputs.drawing), width: 100%)"""


def pip_files() -> Iterator[tuple[str, Path]]:
    for name, drawing in pips().items():
        key = cache.digest({"page": _PAGE, "drawing": drawing.encode()})
        yield f"assets/pips/{name}.png", cache.made(f"{key}-{_PIXELS}.png", partial(_picture, drawing))


def _picture(drawing: str) -> bytes:
    picture = typst.compile(_PAGE, format="png", ppi=_PIXELS, ignore_system_fonts=True, sys_inputs={"drawing": drawing})
    assert isinstance(picture, bytes)
    return picture
