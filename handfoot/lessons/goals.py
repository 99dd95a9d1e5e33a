"""What an exercise can ask for: measures of where the reader's moves have led."""

from collections.abc import Callable
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, RED_THREES, WILDS, Card, count_in
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Discard, Draw, Move, Take
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import score_tally, tally_of
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Round, Team
from handfoot.lessons.facts import fact, failing
from handfoot.wording.words import RANK_WORDS


class Attempt(NamedTuple):
    start: Round
    moves: tuple[Move, ...]
    now: Round

    def meets(self, condition: str) -> bool:
        return not self.failing(condition)

    def failing(self, condition: str) -> str:
        return failing(condition, self.now.rules, self._measure)

    def _measure(self, name: str) -> object:
        if name.startswith("wilds_on "):
            return sum(meld.wilds for meld in self.now.teams[0].melds if name == f"wilds_on {meld.rank}")
        return MEASURES[name](self) if name in MEASURES else fact(self.now.rules, name)


def _bonuses(team: Team, rules: Rules) -> int:
    """Return what the team's table scores, apart from the value of its cards."""
    lines = score_tally(tally_of(team, (), None, rules), rules, 1).lines
    return sum(line.points for line in lines if line.key not in ("melded_points", "unfinished_points"))


def _bonus_gained(attempt: Attempt) -> int:
    before, after = (_bonuses(Team(state.teams[0].melds), state.rules) for state in (attempt.start, attempt.now))
    return after - before


def _red_threes_bonus(attempt: Attempt) -> int:
    laid = tuple(card for card in attempt.now.teams[0].laid_threes if card in RED_THREES)
    # Some houses turn the sign until the 3s are earned, which the lesson says in words.
    return abs(_bonuses(Team(laid_threes=laid), attempt.now.rules))


def _books(attempt: Attempt) -> Books:
    return books_among(attempt.now.teams[0].melds, attempt.now.rules)


def _on_table(state: Round) -> int:
    return sum(len(meld.cards) for meld in state.teams[0].melds)


def _discards(attempt: Attempt) -> list[str]:
    return [move.card for move in attempt.moves if isinstance(move, Discard)]


def _in_words(card: Card) -> str:
    """Return a card as a condition names it, where a numeral would be a number: "five" or "red three"."""
    if RANK[card] == "3":
        return "red three" if card in RED_THREES else "black three"
    return RANK_WORDS[RANK[card]]


MEASURES: dict[str, Callable[[Attempt], object]] = {
    "bonus_gained": _bonus_gained,
    "bonus_lost": lambda a: -_bonus_gained(a),
    "red_threes_score": _red_threes_bonus,
    "cards_gained": lambda a: len(a.now.players[0].hand) - len(a.start.players[0].hand),
    "to_open": lambda a: a.now.rules.opening_minimum(a.now.number, a.now.teams[0].score),
    "total": lambda a: a.now.teams[0].score,
    "decks_in_play": lambda a: a.now.rules.decks_for(len(a.now.players)),
    "books_short": lambda a: any(books_missing(_books(a), a.now.number, a.now.rules)),
    "in_pile": lambda a: len(a.start.pile),
    "face_down": lambda a: len(a.now.players[0].foot),
    "in_knee": lambda a: len(a.now.players[0].knee),
    "drew": lambda a: any(isinstance(move, Draw) for move in a.moves),
    "took": lambda a: any(isinstance(move, Take) for move in a.moves),
    "turn_over": lambda a: a.now.to_move != 0 or a.now.is_over,
    "discarded": lambda a: next(map(_in_words, _discards(a)), ""),
    "discarded_wild": lambda a: count_in(_discards(a), WILDS),
    "melded": lambda a: _on_table(a.now) - _on_table(a.start),
    "melds": lambda a: len(a.now.teams[0].melds),
    "books": lambda a: _books(a).total,
    "clean_books": lambda a: _books(a).clean + len(_books(a).named),
    "dirty_books": lambda a: _books(a).dirty,
    "wild_books": lambda a: _books(a).wild,
    "clean_melds": lambda a: sum(meld.kind == "clean" for meld in a.now.teams[0].melds),
    "wilds_in_wild_meld": lambda a: sum(meld.wilds for meld in a.now.teams[0].melds if meld.kind == "wild"),
    "held": lambda a: len(a.now.players[0].hand),
    "wilds_held": lambda a: count_in(a.now.players[0].hand, WILDS),
    "threes_held": lambda a: sum(RANK[card] == "3" for card in a.now.players[0].hand),
    "red_threes_held": lambda a: count_in(a.now.players[0].hand, RED_THREES),
    "threes_laid": lambda a: len(a.now.teams[0].laid_threes),
    "earned": lambda a: not must_earn(a.now.players[0], a.now.rules),
    "in_foot": lambda a: not a.now.players[0].foot,
    "out": lambda a: a.now.out.way if a.now.out else "",
}
