"""How a lesson file follows the house: `{figures}` in its text and cards, and `when` conditions."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from handfoot.engine.errors import UnreadableError
from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.engine.words import counted, points, rank_plural
from handfoot.files.tables import did_you_mean
from handfoot.files.toml import quoted
from handfoot.lessons import stock_cards
from handfoot.notation.cards import parse_cards
from handfoot.subjects import OPTIONS
from handfoot.wording import phrases
from handfoot.wording.chapters.ending import may_be_held_back
from handfoot.wording.questions import QUESTIONS
from handfoot.wording.rulebook import RULES

Lookup = Callable[[str], object]


def _rule_text(rules: Rules, argument: str) -> str:
    """`round-end` is the whole rule, and `round-end 2` its first two sentences."""
    rule_id, _, count = argument.partition(" ")
    if rule_id not in RULES:
        raise UnreadableError(f"{quoted(rule_id)} is not a rule. {did_you_mean(rule_id, RULES)}")
    sentences = re.split(r"(?<=\.) ", " ".join(RULES[rule_id].sentences(rules)))
    return " ".join(sentences[: _number(rules, count) if count else None])


def _bonus_rank(rules: Rules) -> str:
    return next((rank for rank in rules.bonus_of if rank != "3"), "")


_DERIVED: dict[str, Callable[[Rules], object]] = {
    "has_pile": phrases.has_pile,
    "has_minimum": phrases.has_minimum,
    "needs_books": phrases.needs_books,
    "may_be_held_back": may_be_held_back,
    "minimum_rises": lambda r: r.opening_minimum(2, max(r.opening_scores[:1], default=0)) > r.opening_minimum(1, 0),
    "minimum": lambda r: r.opening_minimum(1, 0),
    "later_score": lambda r: max(r.opening_scores[:1], default=0),
    "later_minimum": lambda r: r.opening_minimum(2, max(r.opening_scores[:1], default=0)),
    "draw": lambda r: r.draws(1),
    "pile_needs_pair": lambda r: r.pile_needs_pair,
    "foot_is_earned": lambda r: r.earned_by != "nothing" and not r.knee_size,
    "earned_stack": phrases.earned_stack,
    "special_books": stock_cards.special_books,
    "bonus_rank": _bonus_rank,
    "bonus_rank_name": lambda r: rank_plural(_bonus_rank(r)),
    "draw_varies": lambda r: len(set(r.draw)) > 1,
    "draw_text": phrases.draw_text,
    "black_threes_meld": lambda r: r.threes_meld in ("any", "black"),
    "red_threes_meld": lambda r: "3H" in r.meldable_threes,
    "wilds_with_four": lambda r: most_wilds(4, r),
    "way_out": lambda r: "meld" if r.last_card == "meld" else "discard",
    "has_bonus_books": lambda r: bool(r.bonus_of),
    "cut_bonus": lambda r: r.cut_bonus,
    "cut_size": lambda r: r.deal_size,
    "clean_needed": lambda r: r.books_needed(1).clean,
    "dirty_needed": lambda r: r.books_needed(1).dirty,
    "books_needed": lambda r: phrases.books_for(r, 1),
    "blockers": phrases.blockers,
}
_FUNCTIONS: dict[str, Callable[[Rules, str], object]] = {
    "worth": lambda r, cards: r.worth(wanted.candidates[0] for wanted in parse_cards(cards)),
    "cost": lambda r, cards: sum(r.cost[wanted.candidates[0]] for wanted in parse_cards(cards)),
    "cards": lambda r, figure: counted(_number(r, figure), "card"),
    "bonus": lambda r, rank: r.bonus_of.get(rank, r.clean_book_bonus),
    "margin": lambda r, rank: r.bonus_of.get(rank, r.clean_book_bonus) - r.dirty_book_bonus,
    "rule": _rule_text,
    "answer": lambda r, question_id: QUESTIONS[question_id].answer(r),
    "odd": lambda r, figure: stock_cards.odd_cards(_number(r, figure)),
    "opening": lambda r, figure: stock_cards.opening(r, _number(r, figure)),
    "too_little": lambda r, figure: stock_cards.too_little(r, _number(r, figure)),
    "clean": lambda r, figure: stock_cards.books(r, "clean", _number(r, figure)),
    "dirty": lambda r, figure: stock_cards.books(r, "dirty", _number(r, figure)),
}
_COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}


def fact(rules: Rules, expression: str) -> object:
    """A figure such as `book_size` or `book_size-1`, or a call such as `worth KS KH`."""
    name, _, argument = expression.strip().partition(" ")
    if name in _FUNCTIONS:
        return _FUNCTIONS[name](rules, argument)
    if name.replace(",", "").isdigit():
        return int(name.replace(",", ""))
    if match := re.fullmatch(r"(.+)([-+])(\w+)", name):
        return _number(rules, match[1]) + _number(rules, match[3]) * (1 if match[2] == "+" else -1)
    if name not in _DERIVED and name not in OPTIONS:
        raise UnreadableError(
            f"{quoted(name)} is not a figure. {did_you_mean(name, [*_DERIVED, *_FUNCTIONS, *OPTIONS])}"
        )
    return _DERIVED[name](rules) if name in _DERIVED else getattr(rules, name)


def _number(rules: Rules, expression: str) -> int:
    value = fact(rules, expression)
    if not isinstance(value, int):
        raise UnreadableError(f"{quoted(expression)} is not a number in this house.")
    return value


def fill(text: str, rules: Rules) -> str:
    """Innermost braces first, so that `{worth {opening minimum}}` works."""

    def shown(match: re.Match[str]) -> str:
        value = fact(rules, match[1])
        return points(value) if isinstance(value, int) else str(value)

    replaced = 1
    while replaced:
        text, replaced = re.subn(r"\{([^{}]+)\}", shown, text)
    return text


def holds(condition: str, lookup: Lookup) -> bool:
    """Clauses such as `has_pile`, `not wild_melds` or `held >= 2`. Commas mean "and"; " or " binds more tightly."""
    return all(
        any(_clause(each, lookup) for each in clause.split(" or ")) for clause in condition.split(", ") if clause
    )


def _clause(clause: str, lookup: Lookup) -> bool:
    if clause.startswith("not "):
        return not _clause(clause[4:], lookup)
    for sign, compare in _COMPARISONS.items():
        name, found, wanted = clause.partition(f" {sign} ")
        if found:
            value, wanted = lookup(name), wanted.replace(",", "")
            if not wanted.isdigit():
                return compare(value, wanted)
            return compare(float("inf") if value is None else value, int(wanted))
    return bool(lookup(clause))


def applies(condition: str, rules: Rules) -> bool:
    return holds(fill(condition, rules), lambda name: fact(rules, name))
