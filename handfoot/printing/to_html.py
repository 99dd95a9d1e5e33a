"""A printed item as HTML, for printing from the browser."""

from handfoot.printing.model import Cell, Document, Fact, Grid, Section, Side
from handfoot.views import cards
from handfoot.views.html import Content, Html, figures_table, join, tag, with_figures

CARDS_A_PAGE = 4
_LONG_SUBTITLE = 32  # letters


def document_html(document: Document, qr_code: Content = None) -> Html:
    def page(side: Side) -> Html:
        face = _side(document, side, qr_code)
        return tag("div.cut-out", (face for _ in range(CARDS_A_PAGE))) if document.shape == "cards" else face

    # The smallest size is sure to fit. A script may try the larger ones.
    style = f"--size: {document.sizes[-1]}pt; --columns: {document.flow_columns}"
    return tag(
        "div.paper.booklet" if document.flow_columns > 1 else "div.paper",
        map(page, document.sides),
        style=style,
        data_shape=document.shape,
        data_sizes=None if document.most_pages else " ".join(map(str, document.sizes)),
    )


def _side(document: Document, side: Side, qr_code: Content) -> Html:
    name = tag("span.long" if len(document.subtitle) > _LONG_SUBTITLE else "span", document.subtitle)
    return tag(
        "div.leaf",
        tag("div.masthead", tag("b", document.title), name, qr_code),
        tag("div.columns", (tag("div", map(_section, column)) for column in side)),
        document.key and tag("p.key", document.key),
    )


def _section(section: Section) -> Html:
    facts = list(map(_fact, section.facts))
    if section.style == "prose" or not facts:
        words = join(tag("p", fact) for fact in facts)
    else:
        words = tag("ol" if section.style == "steps" else "ul", (tag("li", fact) for fact in facts))
    return tag(
        "section.has-grid" if section.grid else "section",
        section.chapter and tag("h2", section.chapter),
        section.title and tag("h3", section.title),
        words,
        figures_table(
            (join(row.cards and cards.fan(row.cards), row.label, row.marks), row.value) for row in section.figures
        ),
        (tag("p.example", cards.fan(example.cards), example.caption) for example in section.examples),
        _grid(section.grid) if section.grid else None,
    )


def _fact(fact: Fact) -> Html:
    lead, aside = fact.lead and tag("b", f"{fact.lead} "), fact.aside and tag("span.quiet", f" {fact.aside}")
    return join(lead, with_figures(fact.text), aside)


def _cell(cell: Cell) -> Html:
    words = join(tag("b", cell.text) if cell.strong else cell.text, cell.marks)
    return tag("span.spread", tag("span", words), " ", tag("span.aside", cell.aside)) if cell.aside else words


def _grid(grid: Grid) -> Html:
    def row(cells: tuple[Cell, ...]) -> Html:
        if len(cells) == 1:
            return tag("tr.heading", tag("th", _cell(cells[0]), colspan=len(grid.head)))
        return tag("tr", (tag("td", _cell(cell)) for cell in cells))

    head = (
        tag("th" if cell.text else "td", _cell(cell), style=f"width: {width / sum(grid.widths):.1%}")
        for cell, width in zip(grid.head, grid.widths, strict=True)
    )
    return tag(
        "table.ruled",
        tag("thead", tag("tr", head)),
        tag("tbody", map(row, grid.rows)),
        style=f"--row: {grid.row_height:.1f}pt",
    )
