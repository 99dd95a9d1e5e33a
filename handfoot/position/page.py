"""The page on which any table is set up."""

from handfoot.views.html import Html


def position_html() -> Html:
    return Html("")
