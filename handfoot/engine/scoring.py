"""Adding up a round, line by line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from handfoot.engine.books import Books
from handfoot.engine.cards import BLACK_THREES, RANK, RED_THREES, Cards, count_in
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import WILD, Meld, as_counted, books_among
from handfoot.engine.rules import Rules
from handfoot.engine.state import Round, Team, Way
from handfoot.engine.wording import WORDING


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
    melded_points: int = 0  # of the cards on the table that count for the team
    left_points: int = 0  # threes aside
    named_books: tuple[str, ...] = ()  # a rank for each
    black_threes_laid: int = 0
    black_threes_in_open_melds: int = 0
    own_lines: tuple[tuple[str, int], ...] = ()  # how often each of the house's named lines came up
    opened_first: int = 0
    pure_wild_books: tuple[str, ...] = ()  # a rank for each of the wild books that scores that rank's own bonus
    unfinished_points: int = 0  # of those that count against it
    has_melds: bool = False  # which the points do not show, where some cards are worth none

    @property
    def books(self) -> Books:
        return Books(self.clean_books, self.dirty_books, self.wild_books, self.named_books)

    @property
    def laid_threes(self) -> Cards:
        return ("3H",) * self.red_threes_laid + ("3S",) * self.black_threes_laid

    @property
    def red_threes(self) -> int:
        return self.red_threes_laid + self.red_threes_in_open_melds + self.red_threes_left

    @property
    def black_threes(self) -> int:
        return self.black_threes_laid + self.black_threes_in_open_melds + self.black_threes_left


class Line(NamedTuple):
    key: str
    points: int
    rule: str
    count: int = 0  # type: ignore[assignment]  # of what the key names. It hides the tuple's own method.
    rank: str = ""  # of a bonus book
    form: str = ""  # which label it takes, where that is not simply the key's
    name: str = ""  # of a line that the house named itself

    @property
    def label(self) -> str:
        return WORDING.score_lines[self.form or self.key](self)


class Score(NamedTuple):
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


_NOTHING = Line("", 0, "")
_BOOKS = ("clean_books", "dirty_books", "wild_books", "pure_wild_books", "named_books")
_LAID = ("red_threes_laid", "red_threes_against", "red_three_set", "black_threes_laid")
_EXTRAS = ("exact_cuts", "opened_first", "own_lines")
_PENALTIES = ("open_wild_melds", "red_threes_in_open_melds", "black_threes_in_open_melds", "red_threes_left")
_LEFT = ("unfinished_points", "black_threes_left", "left_points")
COUNTING_ORDER = {
    "base-first": ("out", *_BOOKS, *_LAID, *_EXTRAS, *_PENALTIES, "melded_points", *_LEFT),
    "cards-first": ("melded_points", *_BOOKS, *_LAID, "out", *_EXTRAS, *_PENALTIES, *_LEFT),
}


def tally_of(team: Team, left: Cards, out: Way | None, rules: Rules) -> Tally:
    unfinished = [meld for meld in team.melds if not meld.is_book(rules)]
    threes = [card for meld in unfinished if meld.rank == "3" for card in meld.cards]
    clean, dirty, wild, named, _ = books_among(team.melds, rules)
    return Tally(
        out,
        clean,
        dirty,
        wild,
        named_books=named,
        black_threes_laid=count_in(team.laid_threes, BLACK_THREES),
        black_threes_in_open_melds=count_in(threes, BLACK_THREES),
        open_wild_melds=sum(meld.rank == WILD for meld in unfinished),
        red_threes_laid=count_in(team.laid_threes, RED_THREES),
        red_threes_in_open_melds=count_in(threes, RED_THREES),
        red_threes_left=count_in(left, RED_THREES),
        black_threes_left=count_in(left, BLACK_THREES),
        exact_cuts=team.exact_cuts,
        own_lines=team.own_lines,
        opened_first=int(team.opened_first),
        pure_wild_books=tuple(_pure_wild_books(team, rules)) if wild else (),
        has_melds=bool(team.melds),
        melded_points=rules.worth([card for meld in melds_that_count(team, rules) for card in meld.cards]),
        unfinished_points=sum(rules.worth(meld.cards) for meld in unfinished) if rules.unfinished_cards_cost else 0,
        left_points=rules.worth(card for card in left if RANK[card] != "3"),
    )


def melds_that_count(team: Team, rules: Rules) -> Sequence[Meld]:
    """Return the melds whose cards add to the team's score."""
    if rules.table_cards == "all":
        return team.melds
    return [
        meld for meld in team.melds if (rules.book_cards_count if meld.is_book(rules) else rules.unfinished_cards_count)
    ]


def pure_rank(book: Meld, rules: Rules) -> str:
    """Return the rank of a wild book that scores that rank's own bonus, or else nothing."""
    rank, *others = {RANK[card] for card in book.cards}
    return rank if rank in rules.pure_bonus_of and not others else ""


def _pure_wild_books(team: Team, rules: Rules) -> Iterable[str]:
    return filter(None, (pure_rank(meld, rules) for meld in team.melds if meld.rank == WILD and meld.is_book(rules)))


def red_threes_are_earned(tally: Tally, rules: Rules, round_number: int) -> bool:
    """Return whether a team's laid red 3s count for it, rather than against it."""
    books = tally.books
    match rules.red_three_condition:
        case "opening":
            return bool(tally.has_melds or tally.melded_points or tally.unfinished_points or books.total)
        case "book":
            return books.total > 0
        case "clean-and-dirty":
            books = as_counted(books, rules)
            return bool(books.dirty and (books.clean or (books.named and rules.bonus_books_are_clean)))
        case "bonus-book":
            return bool(books.named)
        case "books-to-go-out":
            return not any(books_missing(books, round_number, rules))
    return True


def pays_for_leftovers(is_out: bool, rules: Rules) -> bool:
    return not (is_out and rules.leftovers_forgiven)


def score_tally(tally: Tally, rules: Rules, round_number: int) -> Score:
    """Return the lines that are worth anything, in the house's counting order."""
    lines = [
        *_out_line(tally, rules, round_number),
        *_table_lines(tally, rules),
        *_three_lines(tally, rules, round_number),
        *(_own_lines(tally, rules) if tally.own_lines else ()),
        *(_leftover_lines(tally, rules) if pays_for_leftovers(tally.out is not None, rules) else ()),
    ]
    order = COUNTING_ORDER[rules.counting]
    return Score(tuple(sorted((line for line in lines if line.points), key=lambda line: order.index(line.key))))


def cards_left(state: Round, team: int) -> Cards:
    players = (state.players[seat] for seat in state.seats_of(team))
    return tuple(card for player in players for card in player.hand + player.knee + player.foot)


def way_out(state: Round, team: int) -> Way | None:
    return state.out.way if state.out and state.team_of(state.out.seat) == team else None


def score_round(state: Round) -> tuple[Score, ...]:
    """Return each team's score if the round ended now."""
    return tuple(
        score_tally(tally_of(team, cards_left(state, n), way_out(state, n), state.rules), state.rules, state.number)
        for n, team in enumerate(state.teams)
    )


def _each(key: str, count: int, worth: int, rule: str, rank: str = "", form: str = "") -> Line:
    return Line(key, count * worth, rule, count, rank, form) if count else _NOTHING


def _out_line(tally: Tally, rules: Rules, round_number: int) -> Iterable[Line]:
    if tally.out:
        by_way = "out_by_meld" if tally.out == "meld" else "out_by_discard"
        form = "" if rules.meld_out_bonus == rules.discard_out_bonus else by_way
        yield Line("out", rules.out_bonus(tally.out, round_number), "going-out-bonus", form=form)


def _table_lines(tally: Tally, rules: Rules) -> Iterable[Line]:
    books = as_counted(tally.books, rules)
    if books == tally.books:
        yield _each("clean_books", books.clean, rules.book_bonus["clean"], "book-bonus")
    else:
        yield _each("clean_books", 1, rules.book_bonus["clean"], "wild-book-bonus", form="wild_as_clean")
    yield _each("dirty_books", books.dirty, rules.book_bonus["dirty"], "book-bonus")
    # A wild book that stands in for the clean one is a mixed one if there is any, and otherwise the cheapest.
    pure = sorted(tally.pure_wild_books, key=lambda rank: -rules.pure_bonus_of[rank])[: books.wild]
    yield _each("wild_books", books.wild - len(pure), rules.book_bonus["wild"], "wild-book-bonus")
    for rank, bonus in rules.pure_bonus_of.items():
        yield _each("pure_wild_books", pure.count(rank), bonus, "wild-book-bonus", rank)
    yield _each("open_wild_melds", tally.open_wild_melds, -rules.unfinished_cost["wild"], "wild-book-bonus")
    for rank, bonus in rules.bonus_of.items():
        yield _each("named_books", books.named.count(rank), bonus, "book-bonus", rank)
    yield _each("exact_cuts", tally.exact_cuts, rules.cut_bonus, "exact-cut")
    if tally.opened_first:
        yield Line("opened_first", rules.first_opening_bonus, "opening-minimum")
    form = "" if rules.table_cards == "all" else "in_books" if rules.book_cards_count else "in_unfinished_melds"
    if rules.table_cards != "none":
        yield Line("melded_points", tally.melded_points, "card-values", form=form)
    if rules.unfinished_cards_cost:
        yield Line("unfinished_points", -tally.unfinished_points, "scoring")


def _own_lines(tally: Tally, rules: Rules) -> Iterable[Line]:
    counts = dict(tally.own_lines)
    for name, worth in rules.score_lines:
        count = counts.get(name, 0)
        yield Line("own_lines", count * worth, "scoring", count, name=name)


def _three_lines(tally: Tally, rules: Rules, round_number: int) -> Iterable[Line]:
    red, black = tally.red_threes_laid, tally.black_threes_laid
    sign = 1 if not red or red_threes_are_earned(tally, rules, round_number) else -1
    if sign > 0:
        yield _each("red_threes_laid", red, rules.red_three_bonus, "red-threes", form="laid_red")
    else:
        yield _each("red_threes_against", red, -rules.red_three_bonus, "red-threes")
    yield _each("black_threes_laid", black, rules.black_three_bonus, "melding-threes", form="laid_black")
    if red >= rules.red_three_set:
        yield Line(
            "red_three_set", sign * rules.red_three_set_bonus, "red-threes", rules.red_three_set, form="laid_set"
        )
    red, black = tally.red_threes_in_open_melds, tally.black_threes_in_open_melds
    yield _each("red_threes_in_open_melds", red, -rules.unfinished_cost["red"], "red-threes")
    yield _each("black_threes_in_open_melds", black, -rules.unfinished_cost["black"], "melding-threes")


def _leftover_lines(tally: Tally, rules: Rules) -> Iterable[Line]:
    red, black = tally.red_threes_left, tally.black_threes_left
    yield _each("red_threes_left", red, -rules.red_three_penalty, "threes-left")
    yield _each("black_threes_left", black, -rules.black_three_penalty, "threes-left")
    again = red * rules.three_value if rules.red_three_counts_twice else 0
    form = "left_with_red_threes" if again else "left_besides_threes" if red or black else ""
    yield Line("left_points", -tally.left_points - again, "leftovers", form=form)
