"""How a hand's text follows the house and the table: `[condition: this | that]`, and `{figures}`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.lessons.facts import Lookup, fact, failing
from handfoot.views.html import Html, join, with_figures
from handfoot.wording.words import points

_EITHER = re.compile(r"\[([^\[\]:]+):([^\[\]|]*)(?:\|([^\[\]]*))?\]")
_CONDITION = re.compile(r"\[[^\[\]:]+:")
_FIGURE = re.compile(r"\{([^{}]+)\}")


class Filler(NamedTuple):
    rules: Rules
    cases: Mapping[str, str]  # conditions that the file has named
    measure: Lookup | None = None  # of the table. Without it, only the house can be asked about.

    def value(self, name: str) -> object:
        if name in self.cases:
            return self.holds(self.cases[name])
        return self.measure(name) if self.measure else fact(self.rules, name)

    def failing(self, condition: str) -> str:
        """Return the first clause that does not hold, if any."""
        return failing(self.fill(condition), self.rules, self.value)

    def holds(self, condition: str) -> bool:
        return not self.failing(condition)

    def fill(self, text: str) -> str:
        return _FIGURE.sub(lambda match: self._shown(match[1]), self._with_brackets_chosen(text)).strip()

    def html(self, text: str) -> Html:
        """Return the text with its figures in bold. A numeral that the author typed is a card, and stays plain."""
        parts = _FIGURE.split(self._with_brackets_chosen(text))
        return join(with_figures(self._shown(part)) if n % 2 else part for n, part in enumerate(parts))

    def _with_brackets_chosen(self, text: str) -> str:
        replaced = 1
        while replaced:
            text, replaced = _EITHER.subn(self._chosen, text)
        return re.sub(" +", " ", text).strip()

    def _chosen(self, match: re.Match[str]) -> str:
        return (match[2] if self.holds(match[1]) else match[3] or "").strip()

    def _shown(self, name: str) -> str:
        value = self.value(name)
        return points(value) if isinstance(value, int) else str(value)


def without_figures(text: str) -> str:
    """Return only the words that the author typed for the reader."""
    return _FIGURE.sub("", _CONDITION.sub("", text))
