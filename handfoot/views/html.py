"""Building HTML so that text stays text: whatever is not already Html gets escaped."""

import re
from collections.abc import Iterable
from typing import TypeAlias


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"

_VOID = frozenset({"br", "col", "img", "input"})
# The numeral in "a 2" or "the red 3" names a card, and is no figure.
_CARD = r"(?:(?<=\ba )|(?<=\ban )|(?<=\bthe )|(?<=\bred )|(?<=\bblack ))(?:10|[2-9])\b(?!,\d| cards)"
# The first look-ahead spares most letters the slow second one.
_FIGURE = re.compile(rf"(?=[+−\d])(?!{_CARD})([+−]?\b\d+(?:,\d{{3}})*\b)", re.IGNORECASE)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def join(*parts: Content) -> Html:
    return Html(_joined(parts))


def _joined(parts: Iterable[Content]) -> str:
    text = ""
    for part in parts:
        if part:
            text += part if isinstance(part, Html) else escape(part) if isinstance(part, str) else _joined(part)
    return text


def tag(name: str, /, *children: Content, **attributes: str | int | None) -> Html:
    """Return an element, as in `tag("p.note", …, data_for="x")`.

    True makes a bare attribute, and None or False none.
    """
    name, _, classes = name.partition(".")
    opening = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-") + ("" if value is True else f'="{escape(str(value))}"')
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{_joined(children)}</{name}>")


def classes_if(**conditions: object) -> str:
    """Return the classes whose conditions hold, for a tag's name: `classes_if(to_move=True)` is ".to-move"."""
    return "".join("." + name.replace("_", "-") for name, holds in conditions.items() if holds)


def around_figures(text: str) -> list[str]:
    """Return the text in runs, of which the odd ones are its numbers."""
    return _FIGURE.split(text)


def with_figures(text: str) -> Html:
    """Return the text with its numbers in bold, for a reader who is looking for one."""
    return join(tag("b", part) if n % 2 else part for n, part in enumerate(around_figures(text)))


def rule_link(rule_id: str, *text: Content, classes: str = "") -> Html:
    return tag("a" + classes, *text, href=f"~/rules/#{rule_id}")


def figures_table(rows: Iterable[tuple[Content, Content]], classes: str = "") -> Html:
    body = join(tag("tr", tag("th", label, scope="row"), tag("td", figure)) for label, figure in rows)
    return tag("table.figures" + classes, tag("tbody", body)) if body else body


def verdict_mark(allowed: bool) -> Html:
    return tag("b.verdict." + ("yes" if allowed else "no"), "Allowed." if allowed else "Not allowed.")
