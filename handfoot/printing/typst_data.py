"""A printed item as the data that the Typst templates read. Nothing in it is ever read as markup."""

import re
from typing import Any

from handfoot.printing.items import Order, document_for
from handfoot.printing.model import Fact, Verbatim
from handfoot.views.html import around_figures


def typst_data(item: str, order: Order, paper: str) -> dict[str, Any]:
    """Return all of `sys.inputs.document` but "pips", each pip's SVG by name, and "qr", an SVG or nothing."""
    return {**_plain(document_for(item, order)), "paper": paper}


def _runs(text: str) -> list[str]:
    """Return the text around its figures, each tied to the word after it so that no line ends on one."""
    first, *later = around_figures(text)
    return [first, *(re.sub("^ (?=[a-z])", "\xa0", run) for run in later)]


def _plain(part: Any) -> Any:
    if not hasattr(part, "_asdict"):
        return list(map(_plain, part)) if isinstance(part, tuple) else part
    fields = {name: _plain(each) for name, each in part._asdict().items()}
    if isinstance(part, Fact):
        fields["text"] = [part.text] if isinstance(part.text, Verbatim) else _runs(part.text)
    return fields
