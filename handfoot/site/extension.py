"""The Markdown extension that expands `::: name arguments` lines."""

from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from handfoot.engine.errors import UnreadableError
from handfoot.site.directives import expand
from handfoot.site.settings import site_houses
from handfoot.views.html import Html

_MARKER = "::: "
# After code fences are set aside (25), so that a directive can be quoted, and before raw HTML is (20).
_PRIORITY = 24


class _Directives(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [expanded for line in lines for expanded in self._expanded(line)]

    def _expanded(self, line: str) -> list[str]:
        if not line.startswith(_MARKER):
            return [line]
        try:
            blocks = list(expand(line.removeprefix(_MARKER).strip(), site_houses()))
        except KeyError as error:
            raise UnreadableError(f"The line “{line}” names {error}, which does not exist.") from error
        stored = (self.md.htmlStash.store(block) if isinstance(block, Html) else block for block in blocks)
        return ["", *"\n\n".join(stored).split("\n"), ""]


class HandFootExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Directives(md), "handfoot", _PRIORITY)


def makeExtension(**options: Any) -> HandFootExtension:
    return HandFootExtension(**options)
