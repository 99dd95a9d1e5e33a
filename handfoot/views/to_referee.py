"""The link under a table that opens its position in the referee. The page's script says which position."""

from handfoot.views.html import tag

TO_REFEREE = tag("p.needs-js.screen-only", tag("a.button.to-referee", "Open in the referee", href="~/referee/table/"))
