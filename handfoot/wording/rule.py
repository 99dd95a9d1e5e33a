"""A rule as the site tells it, and a chapter of rules."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.wording.phrases import Rows

Say = Callable[[Rules], Iterable[str]]
Figures = Callable[[Rules], Rows]


class Rule(NamedTuple):
    id: str  # permanent: it is an address on the site, and what a refusal names
    title: str
    say: Say
    figures: Figures
    ruling: Callable[[Rules], str]  # what we decided where no sheet speaks
    also: str  # other words that a player might search for

    def sentences(self, rules: Rules) -> list[str]:
        return list(self.say(rules))


class Chapter(NamedTuple):
    id: str
    title: str
    rules: list[Rule]

    def rule(
        self,
        rule_id: str,
        title: str,
        *,
        also: str = "",
        figures: Figures = lambda r: [],
        ruling: str | Callable[[Rules], str] = "",
    ) -> Callable[[Say], Say]:
        def add(say: Say) -> Say:
            self.rules.append(
                Rule(rule_id, title, say, figures, ruling if callable(ruling) else lambda r: ruling, also)
            )
            return say

        return add
