"""A house: a rule set with a name, and how each of its values is known."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from handfoot.engine.rules import Rules
from handfoot.subjects.rule import Rule

DEFAULT_HOUSE = "reconciled"
SHEET_STATUSES = ("stated", "read", "absent", "filled", "moot")
RECONCILED_STATUSES = ("majority", "tie", "ruling")
STATUSES = SHEET_STATUSES + RECONCILED_STATUSES
# Each of the site's words that a club may change, and what it may say instead.
OTHER_WORDS = {"book": "canasta", "clean": "red", "dirty": "black"}


class Source(NamedTuple):
    status: str
    reason: str
    votes: bool = True
    # For a tie: how many other published sheets play as each tied house does.
    elsewhere: Mapping[str, int] | None = None


class House(NamedTuple):
    id: str
    name: str
    about: str
    rules: Rules
    sources: Mapping[str, Source]  # by option
    notes: Mapping[str, str]  # by rule id: customs that the engine does not enforce
    base: str = ""  # the id of the built-in house that its file starts from
    heading: str = ""  # a club's own line for the head of its sheets
    tagline: str = ""  # what sets it apart, for a list of houses
    also: tuple[str, ...] = ()  # other names that it goes by
    words: Mapping[str, str] = MappingProxyType({})  # the part of OTHER_WORDS that it has chosen
    replaced: frozenset[str] = frozenset()  # the ids of rules whose notes stand in place of their sentences
    inherited: frozenset[str] = frozenset()  # the options that a family never set, and so has from its base

    def uses(self, rule: Rule) -> bool:
        """Return whether the rule belongs in this house's rulebook."""
        return rule.arises(self.rules) or rule.id in self.notes
