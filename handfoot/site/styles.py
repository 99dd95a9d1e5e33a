"""Style sheets are written with nesting and other new syntax, and shipped in a form that old phones read."""

import lightningcss

from handfoot.engine.errors import UnreadableError

OLDEST_BROWSERS = ["ios_saf 15", "safari 15", "chrome 109", "firefox 115"]


def lowered(css: str, name: str) -> str:
    try:
        return lightningcss.process_stylesheet(css, filename=name, browsers_list=OLDEST_BROWSERS, minify=False)
    except ValueError as error:
        raise UnreadableError(f"{name} is not valid CSS: {error}") from None
