"""A printed item as HTML, for printing from the browser."""

from handfoot.printing.model import Document, Section
from handfoot.views import cards
from handfoot.views.html import Html, figures_table, join, tag, with_figures


def document_html(document: Document) -> Html:
    return tag(
        f"div.paper.{document.item}",
        tag("div.masthead", tag("b", document.title), tag("span", document.subtitle)),
        tag("div.sections", map(_section, document.sections)),
        document.key and tag("p.key", document.key),
    )


def _marks(marks: str) -> Html:
    return tag("sup", ",".join(marks)) if marks else join()


def _section(section: Section) -> Html:
    facts = join(tag("li", with_figures(fact.text), _marks(fact.marks)) for fact in section.facts)
    return tag(
        "section",
        tag("h3", section.title),
        facts and tag("ol" if section.numbered else "ul", facts),
        figures_table(
            (join(row.cards and cards.fan(row.cards), row.label, _marks(row.marks)), row.value)
            for row in section.figures
        ),
        (tag("p.example", cards.fan(example.cards), example.caption) for example in section.examples),
    )
