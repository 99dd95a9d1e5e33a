"""Adding up a round, line by line."""

from collections.abc import Iterable
from typing import NamedTuple

from handfoot.engine.cards import BLACK_THREES, RANK, RED_THREES, Cards, count_in
from handfoot.engine.melds import WILD, Books, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round, Team, Way
from handfoot.engine.words import counted


class Tally(NamedTuple):
    """All that scoring needs to know about one team's round."""

    out: Way | None = None
    clean_books: int = 0
    dirty_books: int = 0
    wild_books: int = 0
    open_wild_melds: int = 0
    red_threes_laid: int = 0
    red_threes_in_open_melds: int = 0
    red_threes_left: int = 0
    black_threes_left: int = 0
    exact_cuts: int = 0
    melded_points: int = 0
    left_points: int = 0  # threes aside

    @property
    def books(self) -> Books:
        return Books(self.clean_books, self.dirty_books, self.wild_books)


class Line(NamedTuple):
    key: str
    label: str
    points: int
    rule: str


class Score(NamedTuple):
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


_BOOKS = ("clean_books", "dirty_books", "wild_books")
_PENALTIES = ("open_wild_melds", "red_threes_in_open_melds", "red_threes_left")
_LEFT = ("black_threes_left", "left_points")
COUNTING_ORDER = {
    "base-first": ("out", *_BOOKS, "red_threes_laid", "exact_cuts", *_PENALTIES, "melded_points", *_LEFT),
    "cards-first": ("melded_points", *_BOOKS, "red_threes_laid", "out", "exact_cuts", *_PENALTIES, *_LEFT),
}


def tally_of(team: Team, left: Cards, out: Way | None, rules: Rules) -> Tally:
    unfinished = [meld for meld in team.melds if not meld.is_book(rules)]
    return Tally(
        out,
        *books_among(team.melds, rules),
        open_wild_melds=sum(meld.rank == WILD for meld in unfinished),
        red_threes_laid=len(team.red_threes),
        red_threes_in_open_melds=sum(count_in(meld.cards, RED_THREES) for meld in unfinished),
        red_threes_left=count_in(left, RED_THREES),
        black_threes_left=count_in(left, BLACK_THREES),
        exact_cuts=team.exact_cuts,
        melded_points=sum(rules.worth(meld.cards) for meld in team.melds),
        left_points=rules.worth(card for card in left if RANK[card] != "3"),
    )


def score_tally(tally: Tally, rules: Rules) -> Score:
    """The lines that are worth anything, in the house's counting order."""
    forgiven = tally.out is not None and rules.leftovers_forgiven
    lines = [*_table_lines(tally, rules), *(() if forgiven else _leftover_lines(tally, rules))]
    order = COUNTING_ORDER[rules.counting]
    return Score(tuple(sorted((line for line in lines if line.points), key=lambda line: order.index(line.key))))


def cards_left(state: Round, team: int) -> Cards:
    return tuple(card for seat in state.seats_of(team) for card in state.players[seat].hand + state.players[seat].foot)


def way_out(state: Round, team: int) -> Way | None:
    return state.out.way if state.out and state.team_of(state.out.seat) == team else None


def score_round(state: Round) -> tuple[Score, ...]:
    """Each team's score if the round ended now."""
    return tuple(
        score_tally(tally_of(team, cards_left(state, n), way_out(state, n), state.rules), state.rules)
        for n, team in enumerate(state.teams)
    )


def _each(key: str, count: int, noun: str, worth: int, rule: str, where: str = "") -> Line:
    return Line(key, counted(count, noun) + where, count * worth, rule)


def _table_lines(tally: Tally, rules: Rules) -> Iterable[Line]:
    if tally.out:
        bonus = rules.meld_out_bonus if tally.out == "meld" else rules.discard_out_bonus
        how = "" if rules.meld_out_bonus == rules.discard_out_bonus else f" by {tally.out}ing"
        yield Line("out", f"Going out{how}", bonus, "going-out-bonus")
    books = tally.books.as_counted(rules)
    if books == tally.books:
        yield _each("clean_books", books.clean, "clean book", rules.clean_book_bonus, "book-bonus")
    else:
        yield Line("clean_books", "1 wild book, counted as the clean book", rules.clean_book_bonus, "wild-book-bonus")
    yield _each("dirty_books", books.dirty, "dirty book", rules.dirty_book_bonus, "book-bonus")
    yield _each("wild_books", books.wild, "wild book", rules.wild_book_bonus, "wild-book-bonus")
    yield _each(
        "open_wild_melds", tally.open_wild_melds, "unfinished wild meld", -rules.open_wild_penalty, "wild-book-bonus"
    )
    yield _each("red_threes_laid", tally.red_threes_laid, "red three", rules.red_three_bonus, "red-threes", " laid")
    yield _each(
        "red_threes_in_open_melds",
        tally.red_threes_in_open_melds,
        "red three",
        -rules.open_red_three_penalty,
        "red-threes",
        " in an unfinished meld",
    )
    yield _each("exact_cuts", tally.exact_cuts, "exact cut", rules.exact_cut_bonus, "exact-cut")
    yield Line("melded_points", "Cards on the table", tally.melded_points, "card-values")


def _leftover_lines(tally: Tally, rules: Rules) -> Iterable[Line]:
    red, black = tally.red_threes_left, tally.black_threes_left
    yield _each("red_threes_left", red, "red three", -rules.red_three_penalty, "threes-left", " left")
    yield _each("black_threes_left", black, "black three", -rules.black_three_penalty, "threes-left", " left")
    again = red * rules.three_value * rules.red_three_counts_twice
    label = "Cards left, red threes included" if again else "Other cards left" if red or black else "Cards left"
    yield Line("left_points", label, -tally.left_points - again, "leftovers")
