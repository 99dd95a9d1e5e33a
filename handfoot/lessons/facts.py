"""How a lesson file follows the house: `{figures}` in its text and cards, and conditions.

A lesson reads no option. It names the rulebook's statements, whose forms and figures are proved, or asks the engine.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from handfoot.answers.questions import QUESTIONS
from handfoot.engine.cards import JOKER
from handfoot.engine.errors import UnreadableError
from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.files.tables import did_you_mean
from handfoot.files.toml import quoted
from handfoot.lessons import stock_cards
from handfoot.notation.cards import parse_cards
from handfoot.subjects.rule import STATEMENTS
from handfoot.subjects.rulebook import RULES, claim_of, said
from handfoot.wording.words import books_phrase, counted, points, rank_plural

Lookup = Callable[[str], object]


def _known(name: str, names: Mapping[str, object]) -> str:
    if name not in names:
        raise UnreadableError(f"{quoted(name)} is not known here. {did_you_mean(name, names)}")
    return name


def lesson_table(rules: Rules) -> tuple[int, int]:
    """Return the seats and teams of the house's table nearest to four, with partners if any table has them."""
    tables = ((seats, teams[0]) for seats, teams in rules.seatings.items())
    return min(tables, key=lambda table: (table[0] == table[1], abs(table[0] - USUAL_SEATS)))


def _by_seating(rules: Rules, wordings: str) -> str:
    with_partners, _, alone = wordings.partition("|")
    return with_partners if rules.has_partners else alone


def _say(rules: Rules, ids: str) -> str:
    statements = said(" ".join(_known(each, STATEMENTS) for each in ids.split()), rules)
    return " ".join(filter(None, (each.words.text or each.words.answer for each in statements)))


def _bonus_rank(rules: Rules) -> str:
    return next((rank for rank in rules.bonus_of if rank != "3"), "")


def _later_score(rules: Rules) -> int:
    total: int = claim_of("minimums", rules).figures.get("total", 0)
    return total


def _clean_bonus(rules: Rules, rank: str) -> int:
    return rules.book_bonus.get(rank, rules.book_bonus["clean"])


_DERIVED: dict[str, Callable[[Rules], object]] = {
    "minimum": lambda r: r.opening_minimum(1, 0),
    "table_decks": lambda r: r.decks_for(lesson_table(r)[0]),
    "later_score": _later_score,
    "later_minimum": lambda r: r.opening_minimum(min(2, r.last_round), _later_score(r)),
    "first_draw": lambda r: r.draws(1),
    "first_pile": lambda r: "7S" if fact(r, "upcard") == "yes" else "",
    "a_wild": lambda r: JOKER if JOKER in r.deck else "2S",
    "special_books": stock_cards.special_books,
    "bonus_rank": _bonus_rank,
    "bonus_rank_name": lambda r: rank_plural(_bonus_rank(r)),
    "wilds_with_three": lambda r: most_wilds(3, r),
    "wilds_with_four": lambda r: most_wilds(4, r),
    "a_way_out": lambda r: r.ways_out[0],
    "cut_size": lambda r: r.deal_size,
    "needs_books": lambda r: any(r.books_needed(1)),
    "clean_needed": lambda r: r.books_needed(1).clean,
    "dirty_needed": lambda r: r.books_needed(1).dirty,
    "books_needed": lambda r: books_phrase(r.books_needed(1)),
}
# These are true whatever a lesson does with them: they quote the rulebook, fit the seating, or price named cards.
QUOTING: dict[str, Callable[[Rules, str], object]] = {
    "say": _say,
    "teams": _by_seating,
    "rule": lambda r, rule_id: RULES[_known(rule_id, RULES)].said(r).words(),
    "answer": lambda r, question_id: QUESTIONS[_known(question_id, QUESTIONS)].said(r).words(),
    "worth": lambda r, cards: r.worth(wanted.candidates[0] for wanted in parse_cards(cards)),
    "cost": lambda r, cards: sum(r.cost[wanted.candidates[0]] for wanted in parse_cards(cards)),
}
_FUNCTIONS: dict[str, Callable[[Rules, str], object]] = QUOTING | {
    "cards": lambda r, figure: counted(_number(r, figure), "card"),
    "bonus": _clean_bonus,
    "margin": lambda r, rank: _clean_bonus(r, rank) - r.book_bonus["dirty"],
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
    """Return a form (`way_out`), a figure (`book.size`), a sum (`book.size-1`) or a call (`worth KS KH`)."""
    name, _, argument = expression.strip().partition(" ")
    if name in _FUNCTIONS:
        return _FUNCTIONS[name](rules, argument)
    if name.replace(",", "").isdigit():
        return int(name.replace(",", ""))
    if match := re.fullmatch(r"(.+)([-+])([\w.]+)", name):
        return _number(rules, match[1]) + _number(rules, match[3]) * (1 if match[2] == "+" else -1)
    if name in _DERIVED:
        return _DERIVED[name](rules)
    statement, _, figure = name.partition(".")
    claims = STATEMENTS[_known(statement, STATEMENTS)].claims(rules)
    if not figure:
        return claims[0].form if claims else ""
    if not claims or figure not in claims[0].figures:
        raise UnreadableError(f"{quoted(name)} is not a figure in this house.")
    return claims[0].figures[figure]


def _number(rules: Rules, expression: str) -> int:
    value = fact(rules, expression)
    if not isinstance(value, int):
        raise UnreadableError(f"{quoted(expression)} is not a number in this house.")
    return value


def fill(text: str, rules: Rules) -> str:
    """Return the text with its braces filled in. Inner ones go first, so that `{worth {opening minimum}}` works."""

    def shown(match: re.Match[str]) -> str:
        value = fact(rules, match[1])
        return points(value) if isinstance(value, int) else str(value)

    replaced = 1
    while replaced:
        text, replaced = re.subn(r"\{([^{}]+)\}", shown, text)
    return text.strip()


def failing(condition: str, rules: Rules, lookup: Lookup) -> str:
    """Return the first clause that does not hold, if any. Commas mean "and", and " or " binds more tightly."""
    clauses = filter(None, condition.split(", "))
    return next((c for c in clauses if not any(_holds(fill(each, rules), lookup) for each in c.split(" or "))), "")


def _holds(clause: str, lookup: Lookup) -> bool:
    if clause.startswith("not "):
        return not _holds(clause[4:], lookup)
    for sign, compare in _COMPARISONS.items():
        name, found, wanted = clause.partition(f" {sign} ")
        if found:
            value, wanted = lookup(name), wanted.replace(",", "").replace("−", "-")
            if not wanted.lstrip("-").isdigit():
                return compare(value, wanted)
            return compare(float("inf") if value is None else value, int(wanted))
    return lookup(clause) not in (0, "", "no", "none")


def applies(condition: str, rules: Rules) -> bool:
    return not failing(condition, rules, lambda name: fact(rules, name))
