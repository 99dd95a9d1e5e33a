"""Reading PDFs back, and what each house's must say."""

import io
import re
import unicodedata
from bisect import bisect
from copy import copy

from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

from tests.support.ink import box_collector

_DRAWING = re.compile(rb"\s(?:-?[\d.]+ ){1,6}(?:[mlc]|scn|SCN)(?=\s)")
SIZES = {"letter": (612, 792), "a4": (595, 842), "card": (216, 360)}
# From the sheets: decks, hand, fourth minimum, clean book, dirty book, red three left.
FIGURES = {
    "reconciled": (5, 11, 150, 500, 300, 100),
    "ten-thousand": (5, 11, 150, 300, 100, 105),
    "game-night": (6, 11, 150, 500, 300, 500),
    "foot-and-hand": (5, 11, None, 500, 300, 100),
    "social-club": (5, 13, 150, 500, 300, 100),
    "twin-cities": (4, 13, 150, 300, 200, 300),
}


def _unmarked(text):
    return " ".join(re.sub("[*\u200b]", "", unicodedata.normalize("NFKC", text)).split())


def _without_drawings(page):
    """Return a copy of the page without its paths and colors, which take most of the time to read."""
    bare, stream = copy(page), DecodedStreamObject()
    stream.set_data(_DRAWING.sub(b" ", page.get_contents().get_data()))
    bare[NameObject("/Contents")] = stream
    return bare


class Pdf:
    def __init__(self, data, *, with_boxes=False):
        self.pages = PdfReader(io.BytesIO(data)).pages
        self.sizes = {(round(page.mediabox.width), round(page.mediabox.height)) for page in self.pages}
        self.type_sizes = set()
        self.boxes = [[] for _ in self.pages]
        visitors = (box_collector(*pair) if with_boxes else None for pair in zip(self.pages, self.boxes, strict=True))
        text = " ".join(
            _without_drawings(page).extract_text(visitor_text=self._note_size, visitor_operand_before=visitor)
            for page, visitor in zip(self.pages, visitors, strict=True)
        )
        self.text = _unmarked(text)
        self._letters = "".join(self.text.split())

    def _note_size(self, text, transform, matrix, _, size):
        if text.strip():
            self.type_sizes.add(round(size * abs(matrix[0] * transform[0]), 1))

    def says(self, words):
        """Spacing aside, which differs with how a PDF was made."""
        return "".join(_unmarked(words).split()) in self._letters

    def says_in_pieces(self, words, most_pieces=4):
        """Allow for the ends of pages, where a long text is broken off by a footer."""
        rest = "".join(_unmarked(words).split())
        for _ in range(1 + min(len(rest) // 60, most_pieces - 1)):
            found = bisect(range(1, len(rest) + 1), False, key=lambda length: rest[:length] not in self._letters)
            rest = rest[found:]
        return not rest

    def is_sized(self, size):
        return all(abs(width - size[0]) <= 1 and abs(height - size[1]) <= 1 for width, height in self.sizes)


def score_lines(house):
    *_, clean, dirty, red_three = FIGURES[house]
    return [f"Clean book +{clean}", f"Dirty book +{dirty}", f"Red 3 left over −{red_three}"]


# By item: most pages, and smallest type.
LIMITS = {
    "cheat-sheet": (1, 11),
    "teach": (1, 11),
    "table-tent": (1, 10),
    "large-print": (2, 16),
    "table-card": (2, 9),
    "table-cards": (2, 9),
    "score-card": (1, 8),
    "score-sheet": (1, 9),
    "booklet": (4, 10),
    "differences": (1, 9),
    "comparison": (3, 9),
}


def check_item(pdf, item, house, paper):
    most_pages, smallest = LIMITS[item]
    size = SIZES["card" if item.endswith("-card") else paper]
    assert pdf.is_sized(size[::-1] if item == "comparison" else size), pdf.sizes
    assert len(pdf.pages) <= most_pages if item in ("booklet", "comparison") else len(pdf.pages) == most_pages
    assert min(pdf.type_sizes) >= smallest - 0.1
    assert pdf.says(house.replace("-", " ").title().replace(" And ", " and "))
    if item not in ("differences", "comparison", "teach", "table-tent", "booklet"):
        assert [line for line in score_lines(house) if not pdf.says(line)] == []
    if item in ("cheat-sheet", "large-print"):
        decks, hand, minimum, *_ = FIGURES[house]
        assert pdf.says(f"{decks} decks")
        assert pdf.says(f"{hand} cards in the hand")
        assert pdf.says(str(minimum) if minimum else "No minimum")
