"""Material's style sheet, cut to what the pages use. A browser tries hundreds of the other rules on every card."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import tinycss2

NOTICE = "/*! Material for MkDocs, (c) Martin Donath, MIT license. See assets/third-party-NOTICE.txt. */\n"
# A Markdown extension that brings classes of its own, such as `admonition`, needs them added here.
_USED = frozenset({"md-container", "md-main", "md-main__inner", "md-grid", "md-typeset", "headerlink", "highlight"})
UNSTYLED = frozenset({"admonition", "tabbed-set", "footnote", "task-list", "keys", "critic"}) - _USED
_CLASS = re.compile(r"\.([a-zA-Z][\w-]*)")
_NEGATION = re.compile(r":not\([^)]*\)")
# With a rule such as `table:not([class]) + *`, any change of class restyles all that is inside and after its element.
_ANYTHING_AFTER_NO_CLASS = re.compile(r":not\(\[class\]\).*[+>](\*|:[\w-]+)$")
# The code highlighter's own classes, such as "kn".
_LONGEST_TOKEN_CLASS = 3


def without_unused_rules(css: str) -> str:
    # Inheriting it restyles an element's children, and two pseudo-elements of each, whenever the element changes.
    css = css.replace("*,:after,:before{box-sizing:inherit}", "*{box-sizing:border-box}")
    return "".join(_kept(tinycss2.parse_stylesheet(css)))


def _kept(rules: Iterable[Any]) -> Iterator[str]:
    for rule in rules:
        if rule.type == "qualified-rule":
            if selectors := ",".join(filter(_is_wanted, _selectors(rule))):
                yield f"{selectors}{{{tinycss2.serialize(rule.content)}}}"
        elif rule.type == "at-rule" and rule.at_keyword in ("media", "supports"):
            if inside := "".join(_kept(tinycss2.parse_rule_list(rule.content))):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inside}}}"
        else:
            yield rule.serialize()


def _selectors(rule: Any) -> Iterator[str]:
    runs = groupby(rule.prelude, lambda token: token == ",")
    return (tinycss2.serialize(tokens) for is_comma, tokens in runs if not is_comma)


def _is_wanted(selector: str) -> bool:
    if _ANYTHING_AFTER_NO_CLASS.search(selector):
        return False
    names = _CLASS.findall(_NEGATION.sub("", selector))
    return all(name in _USED or ("highlight" in names and len(name) <= _LONGEST_TOKEN_CLASS) for name in names)
