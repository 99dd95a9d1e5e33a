"""What is said about a puzzle's goal. It is worded from the goal itself, so the two can't differ."""

from collections import Counter
from collections.abc import Callable

from handfoot.engine.cards import Cards
from handfoot.puzzles.goals import Cause, Goal
from handfoot.puzzles.proof import Offer
from handfoot.wording.words import cards_phrase, counted, kind_name, listed, points, rank_plural

KIND_NAMES = {
    "spot": "Spot the illegal meld",
    "open": "Find the opening",
    "foot": "Reach your foot",
    "out": "Go out",
    "best": "Best finish",
}
# The rules that a solution of each kind can turn on.
RULES_IN_PLAY = {
    "spot": ("melds", "wild-limit", "wild-melds", "melding-threes", "adding-to-books"),
    "open": ("opening-minimum", "card-values", "melds", "wild-limit", "wild-melds"),
    "foot": ("foot", "wild-limit", "adding-to-melds", "adding-to-books", "books", "melds", "wild-melds"),
    "out": ("going-out", "last-card", "wild-limit", "adding-to-melds", "adding-to-books", "books", "wild-melds"),
    "best": (
        *("book-bonus", "going-out-bonus", "card-values", "going-out", "last-card"),
        *("wild-limit", "adding-to-melds", "adding-to-books", "books", "wild-melds"),
    ),
}
_DEEDS = {"open": "open", "foot": "reach your foot", "out": "go out", "best": "go out"}


def goal_text(offer: Offer) -> str:
    if not offer.goal:
        if any(play.label for play in offer.plays):
            return "Each row is an opening in round 1. One isn’t allowed. Tap it."
        if any(play.onto for play in offer.plays):
            return "Each row adds cards to a meld. One isn’t allowed. Tap it."
        return "One of these melds isn’t allowed. Tap it."
    return _played_goal_text(offer.goal)


def _deed_text(goal: Goal) -> str:
    if goal.kind == "best":
        return "Go out now, with the best score you can"
    if goal.kind == "out":
        return "Go out now"
    if goal.kind == "foot":
        return "Reach your foot without discarding" if goal.no_discard else "Reach your foot this turn"
    opening = "Pick up the pile and open" if goal.start.phase == "draw" else "Open"
    amounts = [counted(n, noun) for n, noun in ((goal.cards, "card"), (goal.points, "point")) if n]
    if goal.using:
        return f"{opening} with exactly these cards: {_all_but(goal.using, goal.start.player.hand)}"
    return f"{opening} with exactly {' worth '.join(amounts)}" if amounts else f"{opening} now"


def _all_but(using: Cards, hand: Cards) -> str:
    rest = list((Counter(hand) - Counter(using)).elements())
    return f"all but the {kind_name(rest[0])}" if len(rest) == 1 else cards_phrase(using)


def _played_goal_text(goal: Goal) -> str:
    books = listed(counted(n, noun) for n, noun in ((goal.books, "book"), (goal.clean_books, "clean book")) if n)
    sentences = (
        f"{_deed_text(goal)}, with {books} on the table." if books else f"{_deed_text(goal)}.",
        f"Keep {cards_phrase(goal.keep)} in your hand." if goal.keep else "",
        f"Keep the {_clean_ranks(goal)} clean." if goal.clean else "",
    )
    return " ".join(filter(None, sentences))


def _clean_ranks(goal: Goal) -> str:
    return listed(map(rank_plural, goal.clean))


def _falls_short(goal: Goal, is_done: bool, of: str) -> str:
    deed = _DEEDS[goal.kind]
    return f"That’s one way to {deed}, but not with {of}." if is_done else f"You can still {deed}, but not with {of}."


# Each takes the goal, the miss's amount, and whether the deed is already done.
MISSES: dict[Cause, Callable[[Goal, int, bool], str]] = {
    "turn-over": lambda goal, *_: f"That discard ends your turn, and you didn’t {_DEEDS[goal.kind]}.",
    "drew": lambda *_: "Once you draw, you can’t pick up the pile.",
    "stuck": lambda goal, *_: f"Now you can’t get rid of all your other cards, so you can’t {_DEEDS[goal.kind]}.",
    "books-short": lambda *_: "Now, if you play all your cards, your team won’t have the books it needs to go out.",
    "score": lambda _, loss, is_done: (
        f"You went out, but there’s a way to score {points(loss)} more."
        if is_done
        else f"You can still go out, but for {points(loss)} less than the best."
    ),
    "using": lambda *_: "That opens, but not with exactly the cards you were asked for.",
    "cards": lambda goal, count, _: f"That opens with {counted(count, 'card')}, and the goal is {goal.cards}.",
    "points": lambda goal, worth, _: f"That opens with {counted(worth, 'point')}, and the goal is {goal.points}.",
    "keep": lambda goal, *_: f"That opens, but you had to keep {cards_phrase(goal.keep)}.",
    "clean": lambda goal, _, is_done: _falls_short(goal, is_done, f"clean {_clean_ranks(goal)}"),
    "clean_books": lambda goal, _, is_done: _falls_short(goal, is_done, counted(goal.clean_books, "clean book")),
    "books": lambda goal, _, is_done: _falls_short(goal, is_done, counted(goal.books, "book")),
    "no_discard": lambda _, __, is_done: (
        "You reached your foot, but with a discard." if is_done else "Now you can reach your foot only by discarding."
    ),
}
