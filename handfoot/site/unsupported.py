"""What MkDocs and Material offer that would do nothing here. A maintainer who tries one is told."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from handfoot.site.material import UNSTYLED

_THEME_SETTINGS = ("features", "palette", "logo")
_UNREAD_MARKUP = re.compile(r"""<p>((?:!!!|\?\?\?\+?) \w+|=== (?:"|“|&ldquo;|&quot;))""")


def unsupported_settings(theme: Mapping[str, Any]) -> Iterator[str]:
    for name in filter(theme.get, _THEME_SETTINGS):
        yield f"theme.{name} does nothing on this site, which has its own header, colors and scripts."


def unsupported_markup(html: str) -> Iterator[str]:
    for start in dict.fromkeys(_UNREAD_MARKUP.findall(html)):
        yield (
            f'“{start}…” is shown as plain text: notes, folds and tabs are not turned on. Write <div class="notice" '
            'markdown> or <details class="fold" markdown>.'
        )
    used = {name for names in re.findall(r'class="([^"]*)"', html) for name in names.split()}
    if unstyled := sorted(used & UNSTYLED):
        yield f"Material's styles for {', '.join(unstyled)} are not shipped. Add them in handfoot/site/material.py."
