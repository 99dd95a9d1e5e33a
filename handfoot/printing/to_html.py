"""A printed item as plain HTML: for previews, and for the browser to print when it cannot make the PDF."""

from handfoot.engine.cards import RANK
from handfoot.printing.model import Cell, Document, Fact, Figure, Grid, Section, Side, Verbatim
from handfoot.views.html import Content, Html, figures_table, join, tag, with_figures
from handfoot.wording.words import rank_plural


def document_html(document: Document, qr_code: Content = None) -> Html:
    # A guest's list is the longest thing that should still be on one side.
    is_a_list = document.sizes and document.sides[0][-1].is_in_order
    size = document.sizes[-1] if is_a_list else document.run_on_size
    sides = (_side(document, side, qr_code) for side in document.sides)
    return tag("div.paper", sides, style=f"--size: {size}pt", data_shape=document.shape)


def _side(document: Document, side: Side, qr_code: Content) -> Html:
    names = tag("div", tag("b", document.name), document.heading and tag("p", document.heading))
    has_columns = any(band.columns > 1 for band in side)
    return tag(
        "div.leaf",
        tag("div.masthead", names, tag("span", f"Hand and Foot: {document.title}"), qr_code),
        tag("div.columns" if has_columns else "div", (_section(each) for band in side for each in band.sections)),
        tag("p.key", " ".join(document.key)) if document.key else None,
    )


def _section(section: Section) -> Html:
    facts = list(map(_fact, section.facts))
    kind_of_list = facts and {"bullets": "ul", "steps": "ol"}.get(section.style)
    # A tile without a figure is only a picture of what the facts say.
    figures = (*(tile for tile in section.tiles if tile.value), *section.figures)
    return tag(
        "section.has-grid" if section.grid else "section",
        section.chapter and tag("h2", section.chapter),
        section.title and tag("h3", section.title),
        tag(kind_of_list, (tag("li", fact) for fact in facts)) if kind_of_list else (tag("p", fact) for fact in facts),
        figures_table(_line(figure) for figure in figures if figure.value),
        _grid(section.grid) if section.grid else None,
    )


def _line(figure: Figure) -> tuple[Content, Content]:
    label = figure.label or ", ".join(rank_plural(RANK[card]) for heap in figure.picture for card in heap.cards)
    return join(label, figure.caption and tag("span.quiet", f" {figure.caption}")), figure.value


def _fact(fact: Fact) -> Html:
    lead, aside = fact.lead and tag("b", f"{fact.lead} "), fact.aside and tag("span.quiet", f" {fact.aside}")
    return join(lead, fact.text if isinstance(fact.text, Verbatim) else with_figures(fact.text), aside)


def _cell(name: str, cell: Cell) -> Html:
    words = tag("b", cell.text) if cell.is_strong else cell.text
    aside = cell.aside and tag("span.aside", f" {cell.aside}")
    return tag(name if cell.text else "td", words, aside, colspan=cell.span if cell.span > 1 else None)


def _grid(grid: Grid) -> Html:
    def row(cells: tuple[Cell, ...]) -> Html:
        if len(cells) == 1:
            return tag("tr.heading", _cell("th", cells[0]._replace(span=len(grid.widths))))
        return tag("tr", (_cell("td", cell) for cell in cells))

    head = [tag("tr", (_cell("th", cell) for cell in cells)) for cells in grid.head]
    return tag(
        "table.ruled",
        tag("colgroup", (tag("col", style=f"width: {width / sum(grid.widths):.1%}") for width in grid.widths)),
        tag("thead", head) if head else None,
        tag("tbody", map(row, grid.rows)),
        style=f"--row: {grid.row_height:.0f}pt",
    )
