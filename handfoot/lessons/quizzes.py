"""Exercises that are questions. The engine gives the answer, and a reply to each wrong one."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from handfoot.engine.cards import Cards
from handfoot.engine.errors import ImpossibleError, Refusal
from handfoot.engine.melds import make_meld
from handfoot.engine.moves import Move
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Score, score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play, refusal_of
from handfoot.files.toml import Table
from handfoot.lessons.example import cards_of, read_move
from handfoot.lessons.facts import applies, fill, lesson_table
from handfoot.lessons.positions import POSITION_KEYS, lesson_position
from handfoot.notation import supply
from handfoot.notation.cards import parse_cards
from handfoot.views.verdicts import any_take
from handfoot.wording.narration import narrate
from handfoot.wording.pictures import describe
from handfoot.wording.words import capital, counted, kind_name, listed, points, with_article

_CHOICES = 4


class Choice(NamedTuple):
    text: str
    is_right: bool
    reply: str


class Quiz(NamedTuple):
    id: str
    ask: str
    hints: tuple[str, ...]
    choices: tuple[Choice, ...] = ()
    rule: str = ""
    cards: Cards = ()  # shown alone, or lit in the hand if there is a state
    state: Round | None = None
    move: Move | None = None
    score: Score | None = None
    is_any_take: bool = False  # and so each house is asked about its own way of taking the pile


def _named_cards(text: str, rules: Rules) -> Cards:
    cards = supply.pick([parse_cards(fill(text, rules))], rules.all_cards(lesson_table(rules)[0]))[0]
    if not set(cards) <= set(rules.deck):
        raise ImpossibleError("The decks hold no such card.")
    return cards


def _numbers(right: int, reply: str, wrong: Mapping[int, str]) -> tuple[Choice, ...]:
    replies = {right: reply} | dict([pair for pair in wrong.items() if pair[0] != right][: _CHOICES - 1])
    return tuple(Choice(points(n), n == right, replies[n]) for n in sorted(replies))


def _allowed(quiz: Quiz, text: str, rules: Rules) -> Quiz:
    assert quiz.state
    return _judged(quiz, read_move(text, quiz.state))


def _may_take(quiz: Quiz, _: str, rules: Rules) -> Quiz:
    assert quiz.state
    return _judged(quiz, any_take(quiz.state))._replace(is_any_take=True)


def _judged(quiz: Quiz, move: Move) -> Quiz:
    assert quiz.state
    refusal = refusal_of(quiz.state, move)
    why = refusal.message if refusal else "That’s allowed. " + narrate(quiz.state, move, play(quiz.state, move))
    choices = (Choice("Yes", not refusal, why), Choice("No", bool(refusal), why))
    return quiz._replace(choices=choices, rule=refusal.rule if refusal else "", cards=cards_of(move), move=move)


def _worth(quiz: Quiz, text: str, rules: Rules) -> Quiz:
    cards = _named_cards(text, rules)
    values = [rules.value[card] for card in cards]
    total = sum(values)
    prices = {kind_name(card): rules.value[card] for card in cards}
    again = capital(listed(f"{with_article(kind)} is worth {value}" for kind, value in prices.items())) + "."
    # The number of choices below the right one varies with the cards, so that it has no usual place.
    step, below = min(values) or 5, min(len(cards) - 1, sum(map(ord, "".join(cards))) % _CHOICES)
    wrong = {total + step * n: again for n in range(-below, _CHOICES - below)}
    reply = f"{' + '.join(map(str, values))} makes {total}." if len(cards) > 1 else ""
    return quiz._replace(choices=_numbers(total, reply, wrong), rule="card-values", cards=cards)


def _kind_of(quiz: Quiz, text: str, rules: Rules) -> Quiz:
    cards = _named_cards(text, rules)
    names = {
        "clean": "A clean book",
        "dirty": "A dirty book",
        **({"wild": "A wild book"} if applies("wilds_alone", rules) else {}),
        "open": "A meld, not yet a book",
        "refused": "Not allowed",
    }
    try:
        meld = make_meld(cards, rules)
    except Refusal as refusal:
        right, why, rule = "refused", refusal.message, refusal.rule
    else:
        right, rule = meld.kind if meld.is_book(rules) else "open", "books"
        wilds = counted(meld.wilds, "wild") if meld.wilds else "no wilds"
        why = f"{capital(describe(meld, rules))}: {counted(len(cards), 'card')}, with {wilds}."
    nudge = "Count the cards, and then the wilds."
    choices = tuple(Choice(name, kind == right, why if kind == right else nudge) for kind, name in names.items())
    return quiz._replace(choices=choices, rule=rule, cards=cards)


def _total(quiz: Quiz, _: str, rules: Rules) -> Quiz:
    assert quiz.state
    score = score_round(quiz.state)[0]
    by_size = sorted(score.lines, key=lambda line: -abs(line.points))
    wrong = {
        score.total - 2 * line.points: f"“{line.label}” counts against you."
        for line in by_size[::-1]
        if line.points < 0
    }
    wrong = dict(list(wrong.items())[:1]) | {
        score.total - line.points: f"You left out “{line.label}”." for line in by_size
    }
    return quiz._replace(choices=_numbers(score.total, "", wrong), rule="scoring", score=score)


_KINDS: dict[str, Callable[[Quiz, str, Rules], Quiz]] = {
    "allowed": _allowed,
    "may_take": _may_take,
    "worth": _worth,
    "kind_of": _kind_of,
    "total": _total,
}


def build_quiz(table: Table, rules: Rules) -> Quiz:
    state = None if table.keys().isdisjoint(POSITION_KEYS) else lesson_position(table, rules)
    quiz = Quiz(
        table["id"], fill(table["ask"], rules), tuple(fill(hint, rules) for hint in table.get("hints", ())), state=state
    )
    kind = next((kind for kind in _KINDS if kind in table), None)
    if kind in ("allowed", "may_take", "total") and state is None:
        raise ImpossibleError(f"A question with {kind} needs a position.")
    quiz = (
        _KINDS[kind](quiz, table[kind], rules)
        if kind
        else quiz._replace(choices=_given_choices(table, quiz.hints, rules))
    )
    if len(quiz.choices) < 2:
        raise ImpossibleError("The question has no wrong answer to offer.")
    then = fill(table.get("then", ""), rules)
    return quiz._replace(
        choices=tuple(c._replace(reply=f"{c.reply} {then}".strip()) if c.is_right else c for c in quiz.choices)
    )


def _given_choices(table: Table, hints: tuple[str, ...], rules: Rules) -> tuple[Choice, ...]:
    if "answer" not in table and "choices" not in table:
        raise ImpossibleError(f"An exercise needs one of goal, answer, choices, {', '.join(_KINDS)}.")
    offered = table.get("choices", ())
    rights = [each["say"] for each in offered if "if" in each and applies(each["if"], rules)] or [table.get("answer")]
    if len(rights) > 1 or not rights[0]:
        raise ImpossibleError("Exactly one of its choices must be true.")
    right, others = fill(rights[0], rules), (*table.get("wrong", ()), *(each["say"] for each in offered))
    wrong = [text for text in dict.fromkeys(fill(each, rules) for each in others) if text != right]
    # Sorted, so that the right answer has no usual place.
    texts = sorted([right, *wrong[: _CHOICES - 1]], key=lambda text: (len(text), text))
    if not hints:
        raise ImpossibleError("It needs a hint, which is the reply to a wrong answer.")
    return tuple(Choice(text, text == right, "" if text == right else hints[-1]) for text in texts)
