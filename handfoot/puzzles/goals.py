"""What a played puzzle asks for, and whether a position has met it, still can, or no longer can."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from handfoot.coach.layouts import Layout, Line, layouts
from handfoot.engine.cards import RANK, Cards
from handfoot.engine.going_out import books_missing
from handfoot.engine.laying import Melds
from handfoot.engine.melds import Meld, books_among
from handfoot.engine.moves import Discard
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import refusal_of

Cause = Literal[
    "turn-over", "drew", "stuck", "books-short", "score",
    "using", "cards", "points", "keep", "clean", "clean_books", "books", "no_discard",
]  # fmt: skip


class Miss(NamedTuple):
    """Why a goal is out of reach. A cause that is a field of Goal names the condition that fails."""

    cause: Cause
    amount: int = 0  # the points lost, or the cards or points laid


class Goal(NamedTuple):
    """To "open", reach the "foot", go "out", or go out with the "best" score. The other fields are conditions."""

    kind: str
    start: Round
    using: Cards = ()  # open with exactly these
    cards: int = 0  # open with exactly so many
    points: int = 0  # open with exactly so many
    keep: Cards = ()  # still be holding these, having opened
    clean: tuple[str, ...] = ()  # ranks that must take no wild
    clean_books: int = 0  # the fewest that the team must end with
    books: int = 0  # likewise, of any kind
    no_discard: bool = False
    best: int | None = None  # the score to reach

    def with_best(self) -> "Goal":
        """Return the goal with the score to reach, if it is one that has a score."""
        if self.kind != "best":
            return self
        return self._replace(best=max((_score(line.end) for line in self.finishes(self.start)), default=None))

    def is_decided(self, now: Round) -> bool:
        """Return whether the deed is done, with or without its conditions."""
        if self.kind == "open":
            return bool(now.teams[0].melds)
        return not now.players[0].foot if self.kind == "foot" else bool(now.out)

    def finishes(self, now: Round) -> Iterator[Line]:
        """Yield each different way to do the deed from here, whatever the conditions."""
        return (line for layout in self._layouts(now) if (line := self._finish(layout)))

    def solutions(self, now: Round) -> Iterator[Line]:
        """Yield each different way to meet the goal from here."""
        likely = (each for each in self._layouts(now) if not self._unmet_on_table(each.melds, each.kept))
        return (line for layout in likely if (line := self._finish(layout)) and not self._unmet(line.end))

    def miss(self, now: Round) -> Miss | None:
        """Return why the goal can't be met from here, or None if it has been or still can be."""
        if self.is_decided(now):
            return self._unmet(now)
        if now.to_move != 0 or now.is_over:
            return Miss("turn-over")
        if self.start.phase == "draw" != now.phase:
            return Miss("drew")
        if any(self.solutions(now)):
            return None
        if misses := [miss for line in self.finishes(now) if (miss := self._unmet(line.end))]:
            return min(misses, key=lambda miss: miss.amount)
        lacks = [
            books_missing(books_among(each.melds, now.rules), now.number, now.rules) for each in self._layouts(now)
        ]
        return Miss("books-short" if self.kind != "foot" and lacks and all(map(any, lacks)) else "stuck")

    def _layouts(self, now: Round) -> Iterator[Layout]:
        def detail(meld: Meld) -> str:
            return f"{meld.kind} {meld.rank}" if meld.rank in self.clean else ""

        return layouts(now, len(now.player.hand) if self.kind == "open" else 1, detail)

    def _finish(self, layout: Layout) -> Line | None:
        if not (line := layout.played()):
            return None
        if self.kind == "open":
            # The opening is the first move alone.
            return Line((), layout.start).then(line.moves[0]) if line.moves else None
        if layout.kept and not self.is_decided(line.end) and not refusal_of(line.end, Discard(layout.kept[0])):
            line = line.then(Discard(layout.kept[0]))
        return line if self.is_decided(line.end) else None

    def _unmet(self, end: Round) -> Miss | None:
        melds = end.teams[0].melds
        # Counted from the table, because the hand may since have gained cards from the pile or the foot.
        laid = Counter(card for meld in melds for card in meld.cards)
        kept = tuple((Counter(self._offered()) - laid).elements())
        if self.no_discard and end.pile != self.start.pile:
            return self._unmet_on_table(melds, kept) or Miss("no_discard")
        if self.best is not None and _score(end) < self.best:
            return Miss("score", self.best - _score(end))
        return self._unmet_on_table(melds, kept)

    def _offered(self) -> Cards:
        return self.start.player.hand + (self.start.pile[:1] if self.start.phase == "draw" else ())

    def _unmet_on_table(self, melds: Melds, kept: Cards) -> Miss | None:
        rules, offered = self.start.rules, self._offered()
        if self.using and _ranks(offered) - _ranks(kept) != _ranks(self.using):
            return Miss("using")
        if self.cards and (count := len(offered) - len(kept)) != self.cards:
            return Miss("cards", count)
        if self.points and (worth := rules.worth(offered) - rules.worth(kept)) != self.points:
            return Miss("points", worth)
        if self.keep and _ranks(self.keep) - _ranks(kept):
            return Miss("keep")
        if any(meld.wilds for meld in melds if meld.rank in self.clean):
            return Miss("clean")
        books = books_among(melds, rules)
        if books.clean + len(books.named) < self.clean_books:
            return Miss("clean_books")
        return Miss("books") if books.total < self.books else None


def _ranks(cards: Cards) -> Counter[str]:
    return Counter(RANK[card] for card in cards)


def _score(end: Round) -> int:
    return score_round(end)[0].total
