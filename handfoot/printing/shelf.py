"""The print page: a preview of each item, with its buttons."""

from handfoot.houses import HOUSE_IDS
from handfoot.houses.chosen import SITE_HOUSE_ID
from handfoot.houses.house import House
from handfoot.houses.link import link_to
from handfoot.printing.items import ITEMS, PAPERS
from handfoot.views.by_house import Houses, for_each
from handfoot.views.html import Html, join, tag

_MOST_USED = "cheat-sheet"
_FIRST = (_MOST_USED, "kit", "score-sheet")


def has_pdf(item: str) -> bool:
    """Return whether the item is built as a PDF. The differences are for any pair of houses, so browsers set them."""
    return item != "differences"


def is_in_the_build(house: House) -> bool:
    """Return whether the house has files on the site. A reader's own lives in their browser, and has none."""
    return house.id in (*HOUSE_IDS, SITE_HOUSE_ID)


def rules_address(house: House) -> str:
    """Return the address of the house's rules, from the site's root."""
    return f"houses/{house.id}/" if is_in_the_build(house) else link_to(house)


def qr_place(house: House) -> Html:
    """Return a place for the QR code. The page draws it, as only the page knows the site's address for sure."""
    return tag("span.qr", data_address=rules_address(house))


def file_name(house_id: str, item: str, paper: str) -> str:
    return f"{house_id}-{item}" if ITEMS[item].is_card else f"{house_id}-{item}-{paper}"


def preview_name(house_id: str, item: str, paper: str) -> str:
    """Return the name of the item's picture. Only the cheat sheet, the most used, has one for each paper."""
    return file_name(house_id, item, paper if item == _MOST_USED else "letter")


def shelf(houses: Houses) -> Html:
    return tag("div.shelf", (_item(item, houses) for item in dict.fromkeys((*_FIRST, *ITEMS))))


def _item(item: str, houses: Houses) -> Html:
    title, size, about = ITEMS[item][:3]
    usual = tag("select", (tag("option", house.name, value=house.id) for house in houses), id="usual-house")
    return tag(
        "section.item" if has_pdf(item) else "section.item.needs-js",
        tag("div.preview", for_each(houses, lambda house: _preview(item, house))),
        tag(
            "div.about",
            tag("h2", title),
            tag("p", tag("b", f"{size}. "), about),
            None if has_pdf(item) else tag("label", "The guest plays ", usual),
        ),
        tag(
            "div.buttons",
            for_each(houses, lambda house: _download(item, house), "span"),
            _button("button.button.needs-js", "Print", item, "print") if ITEMS[item].has_html else None,
            None if has_pdf(item) else tag("a.button", "Read or share it", href="~/compare/", id="read-changes"),
        ),
        id=item,
        data_item=item,
        data_plain=item if ITEMS[item].has_html else _MOST_USED,
    )


def _button(element: str, label: str, item: str, command: str) -> Html:
    return tag(element, label, tag("span.unseen", f": {ITEMS[item].title}"), type="button", data_do=command)


def _preview(item: str, house: House) -> Html:
    if not (has_pdf(item) and is_in_the_build(house)):
        return tag("div.live-preview", role="img", aria_label=f"Preview: {ITEMS[item].title}")
    return join(
        tag(
            "img",
            src=f"~/print/previews/{preview_name(house.id, item, paper)}.png",
            alt=f"Preview: {ITEMS[item].title} for {house.name}",
            loading="lazy",
            data_paper=paper,
        )
        for paper in PAPERS
    )


def _download(item: str, house: House) -> Html:
    if not (has_pdf(item) and is_in_the_build(house)):
        return _button("button.button.primary", "Download PDF", item, "pdf")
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
    )
