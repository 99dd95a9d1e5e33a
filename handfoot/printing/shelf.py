"""The print page: a preview of each item, with its buttons."""

from handfoot.houses.house import House
from handfoot.printing.items import ITEMS, PAPERS
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, join, tag


def has_pdf(item: str) -> bool:
    """The differences are for any pair of houses, so the browser prints them."""
    return item != "differences"


def file_name(house_id: str, item: str, paper: str) -> str:
    return f"{house_id}-{item}" + f"-{paper}" * (not ITEMS[item].is_card)


def shelf(houses: Houses) -> Html:
    return tag("div.shelf", (_item(item, houses) for item in ITEMS))


def _item(item: str, houses: Houses) -> Html:
    title, size, about = ITEMS[item][:3]
    usual = tag("select", (tag("option", house.name, value=house.id) for house in houses), id="usual-house")
    return tag(
        "section.item" + ".needs-js" * (not has_pdf(item)),
        tag("div.preview", for_each(houses, lambda house: _preview(item, house))),
        tag(
            "div",
            tag("h2", title),
            tag("p", tag("b", f"{size}. "), about),
            None if has_pdf(item) else tag("label", "The guest plays ", usual),
            tag(
                "div.buttons",
                for_each(houses, lambda house: _download(item, house), "span"),
                tag(
                    "button.button.needs-js", "Print", tag("span.unseen", f": {title}"), type="button", data_do="print"
                ),
            ),
        ),
        data_item=item,
    )


def _preview(item: str, house: House) -> Html:
    if not has_pdf(item):
        return tag("div.live-preview", role="img", aria_label=f"Preview: {ITEMS[item].title}")
    return join(
        tag(
            "img",
            src=f"~/print/previews/{file_name(house.id, item, paper)}.png",
            alt=f"Preview: {ITEMS[item].title} for {house.name}",
            loading="lazy",
            data_paper=paper,
        )
        for paper in PAPERS
    )


def _download(item: str, house: House) -> Html:
    return join(
        tag(
            "a.button.primary",
            "Download PDF",
            tag("span.unseen", f": {ITEMS[item].title}"),
            href=f"~/print/{file_name(house.id, item, paper)}.pdf",
            download=True,
            data_paper=paper,
        )
        for paper in PAPERS
        if has_pdf(item)
    )
