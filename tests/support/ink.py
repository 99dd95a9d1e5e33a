"""Where the words of a PDF lie on its pages."""

from itertools import takewhile
from typing import NamedTuple

_CAP_HEIGHT = 0.66  # of the type size
_KERNING, _TOUCHING = 2.5, 0.6  # points by which two runs can overlap across, and down


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > _KERNING and min(self.top, other.top) - max(self.bottom, other.bottom) > _TOUCHING


def _widths(font):
    widths, entries = {}, iter(font["/DescendantFonts"][0].get_object()["/W"])
    for first in entries:
        second = next(entries)
        run = second if isinstance(second, list) else [next(entries)] * (second - first + 1)
        widths.update(enumerate(run, first))
    return widths


def _advance(parts, widths):
    """Return how far some glyphs reach, in ems. Typst gives each glyph two bytes."""
    total = 0
    for part in parts:
        if isinstance(part, int | float):
            total -= part
        else:
            codes = part.original_bytes
            total += sum(widths.get(int.from_bytes(codes[n : n + 2]), 0) for n in range(0, len(codes), 2))
    return total / 1000


def _moved(x, y, *matrices):
    for a, b, c, d, e, f in matrices:
        x, y = a * x + c * y + e, b * x + d * y + f
    return x, y


def box_collector(page, boxes):
    """Return a visitor for `extract_text` that adds a box around each run of words on a page that Typst made."""
    fonts = {name: _widths(font.get_object()) for name, font in page["/Resources"]["/Font"].items()}
    state = {}

    def visit(operator, operands, transform, matrix):
        if operator == b"Tf":
            state.update(widths=fonts[operands[0]], size=operands[1])
        elif operator == b"Tm":
            state["done"] = 0
        elif operator in (b"TJ", b"Tj"):
            start = state["done"]
            state["done"] += state["size"] * _advance(operands[0] if operator == b"TJ" else operands, state["widths"])
            corners = ((start, 0), (state["done"], _CAP_HEIGHT * state["size"]))
            xs, ys = zip(*(_moved(*corner, matrix, transform) for corner in corners), strict=True)
            boxes.append(Box(min(xs), min(ys), max(xs), max(ys)))

    return visit


def overprinted(boxes):
    """Yield each box that overlaps one beside or above it."""
    boxes = sorted(boxes, key=lambda box: box.bottom)
    for n, box in enumerate(boxes, 1):
        level = takewhile(lambda other, top=box.top: other.bottom < top, boxes[n:])
        if any(map(box.overlaps, level)):
            yield box
