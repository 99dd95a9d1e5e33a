"""What an exercise can ask for: measures of where the reader's moves have led."""

from collections.abc import Callable
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.cards import RANK, RED_THREES, WILDS, count_in
from handfoot.engine.errors import UnreadableError
from handfoot.engine.melds import books_among
from handfoot.engine.moves import Discard, Draw, Move, Take
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Round
from handfoot.engine.words import kind_name
from handfoot.files.tables import did_you_mean
from handfoot.files.toml import quoted
from handfoot.lessons.facts import fill, holds


class Attempt(NamedTuple):
    start: Round
    moves: tuple[Move, ...]
    now: Round

    def meets(self, condition: str) -> bool:
        return holds(fill(condition, self.now.rules), self._measure)

    def _measure(self, name: str) -> object:
        if name.startswith("wilds_on "):
            return sum(meld.wilds for meld in self.now.teams[0].melds if name == f"wilds_on {meld.rank}")
        if name not in MEASURES:
            raise UnreadableError(f"{quoted(name)} is not a measure. {did_you_mean(name, MEASURES)}")
        return MEASURES[name](self)


def _books(attempt: Attempt) -> Books:
    return books_among(attempt.now.teams[0].melds, attempt.now.rules)


def _on_table(state: Round) -> int:
    return sum(len(meld.cards) for meld in state.teams[0].melds)


def _discards(attempt: Attempt) -> list[str]:
    return [move.card for move in attempt.moves if isinstance(move, Discard)]


MEASURES: dict[str, Callable[[Attempt], object]] = {
    "drew": lambda a: any(isinstance(move, Draw) for move in a.moves),
    "took": lambda a: any(isinstance(move, Take) for move in a.moves),
    "turn_over": lambda a: a.now.to_move != 0 or a.now.is_over,
    "discarded": lambda a: next(map(kind_name, _discards(a)), ""),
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
    "red_threes_laid": lambda a: len(a.now.teams[0].laid_threes),
    "earned": lambda a: not must_earn(a.now.players[0], a.now.rules),
    "in_foot": lambda a: not a.now.players[0].foot,
    "out": lambda a: a.now.out.way if a.now.out else "",
}
