"""Blank grids to keep score on, with the house's own lines in its counting order."""

from collections.abc import Sequence
from math import ceil

from handfoot.houses import HOUSE_IDS
from handfoot.houses.house import House
from handfoot.printing.marks import marks_on
from handfoot.printing.model import Band, Cell, Fact, Grid, Section, Side
from handfoot.printing.telling import figure_of, marked, replacements, standing
from handfoot.subjects.rulebook import CHAPTERS, form_of, said
from handfoot.subjects.statement import Passage

_FEWEST_ROUNDS, _MOST_ROUNDS = 4, 6  # of a race, which gets as many as one page holds
_MOST_BOXES, _SQUEEZED_BOXES = 8, 10  # across a page, if a hand is to write five figures in each
_LABEL_SHARE = 0.29  # of the page's width
_SHEET_ROW, _TIGHT_ROW, _CARD_ROW = 21, 18, 14  # points
# At the smallest type, in points: what two grids' rows and the notes share on Letter, a line of text, and what a
# family's heading and larger QR code may take.
_ROOM, _LINE, _OWN_MASTHEAD = 535, 11, 75
_LETTERS_A_LINE, _LETTERS_A_LABEL = 125, 33
_SCORING = (*(rule.id for rule in CHAPTERS[-1].rules), "card-values", "exact-cut", "melding-threes", "red-threes")


def _labels(house: House) -> list[Cell]:
    """Return a label for each line. A line whose points a note has changed is still there to write on."""
    kept = standing("score_items", house)
    lines = ((figure_of(line, house), line in kept) for line in said("score_items", house.rules))
    labels = [Cell(figure.label, figure.value if is_standing else "") for figure, is_standing in lines]
    return [*labels, Cell("This round", is_strong=True), Cell("Total so far", is_strong=True)]


def _rows(house: House, boxes: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple((label, *(Cell(),) * boxes) for label in _labels(house))


def _team_names(house: House) -> tuple[str, ...]:
    """Return a heading for each side at the house's usual table. More than two write their own."""
    teams = house.rules.team_counts(house.rules.usual_seats)[0]
    return ("We", "They") if teams == 2 else ("",) * teams


def _run_on(table: Passage) -> str:
    return " · ".join(f"{label} = {figure}".replace(" ", "\xa0") for label, figure in table.lines)


def _opening(house: House) -> Fact:
    words = standing("minimums", house)
    leads = {"none": "Points to open:", "fixed": "Points to open:", "by_total": "To open, by your team’s score:"}
    lead = leads.get(form_of("minimums", house.rules), "To open, by round:")
    figures = ", ".join(standing("minimum_by_round", house).parts("figure")) or _run_on(words) or words.words("row")
    return Fact(f"{figures}.{marks_on(words, house)}" if words else "", lead)


def _notes(house: House, *facts: Fact, rule_ids: Sequence[str] = ()) -> Section:
    leftovers = Fact(marked(standing("leftovers going-out-bonus", house), "short", house))
    bonus_books = Fact(marked(standing("bonus_books_clean bonus_books_wild", house), "short", house))
    own = replacements((*rule_ids, "opening-minimum", *_SCORING), house)
    return Section("", tuple(fact for fact in (*facts, bonus_books, leftovers, *own) if fact.text), style="prose")


def score_card(house: House) -> Side:
    """Return a grid for one round and two sides."""
    head = (Cell("Round ____"), Cell("We"), Cell("They"))
    grid = Grid((head,), _rows(house, 2), (3.3, 1, 1), _CARD_ROW)
    return Band((Section("", grid=grid),)), Band((_notes(house, _opening(house)),))


def _has_minimum_by_round(house: House) -> bool:
    return bool(standing("minimums", house)) and form_of("minimums", house.rules) not in ("by_total", "none")


def _grid(house: House, rounds: Sequence[int], row: int) -> Band:
    r, names = house.rules, _team_names(house)

    def heading(number: int) -> Cell:
        least = r.opening_minimum(number, 0) if _has_minimum_by_round(house) else 0
        is_optional = r.offers_extra_round and number == r.last_round
        title = f"Round\xa0{number} (optional)" if is_optional else f"Round\xa0{number}"
        return Cell(title, f"open with\xa0{least:,}" if least else "", span=len(names))

    boxes = len(rounds) * len(names)
    head = (Cell(), *map(heading, rounds)), (Cell("" if names[0] else "Names"), *map(Cell, names * len(rounds)))
    widths = (_LABEL_SHARE, *((1 - _LABEL_SHARE) / boxes,) * boxes)
    return Band((Section("", grid=Grid(head, _rows(house, boxes), widths, row)),))


def _evenly(rounds: range, grids: int) -> list[range]:
    each = ceil(len(rounds) / grids)
    return [rounds[start : start + each] for start in range(0, len(rounds), each)]


def _holds_two_grids(house: House, notes: Section, row: int) -> bool:
    """Return whether a page is sure to. Typst does the real fitting, but cannot deal the rounds out again."""
    labels = (ceil(len(cell.text + cell.aside) / _LETTERS_A_LABEL) for cell in _labels(house))
    rows = sum(max(row, lines * _LINE + 2) for lines in labels)
    lines = sum(ceil(len(fact.lead + fact.text + fact.aside) / _LETTERS_A_LINE) for fact in notes.facts)
    return 2 * rows + lines * _LINE + (0 if house.id in HOUSE_IDS else _OWN_MASTHEAD) <= _ROOM


def _page_plan(house: House, notes: Section, boxes: int) -> tuple[int, int]:
    """Return how many grids go on a page, and the least height of their rows."""
    if _holds_two_grids(house, notes, _SHEET_ROW):
        return 2, _SHEET_ROW
    if boxes > _SQUEEZED_BOXES and _holds_two_grids(house, notes, _TIGHT_ROW):
        return 2, _TIGHT_ROW
    return 1, _SHEET_ROW


def score_sheet(house: House) -> tuple[Side, ...]:
    """Return a whole game, with the sides next to each other in each round, on as many pages as that takes."""
    r, names = house.rules, _team_names(house)
    is_a_race = form_of("game_length", r) == "race"
    notes = _sheet_notes(house, is_a_race)
    grids_a_page, row = _page_plan(house, notes, len(names) * (_FEWEST_ROUNDS if is_a_race else r.last_round))
    race_rounds = min(max(grids_a_page * (_MOST_BOXES // len(names)), _FEWEST_ROUNDS), _MOST_ROUNDS)
    rounds = range(1, 1 + (race_rounds if is_a_race else r.last_round))
    # Slightly narrower boxes are better than a page for one round.
    is_a_squeeze = (grids_a_page == 1 and len(rounds) * len(names) <= _SQUEEZED_BOXES) or 2 * len(names) > _MOST_BOXES
    rounds_a_grid = (_SQUEEZED_BOXES if is_a_squeeze else _MOST_BOXES) // len(names)
    pages = ceil(len(rounds) / (grids_a_page * rounds_a_grid))
    grids = [_grid(house, each, row) for each in _evenly(rounds, pages * grids_a_page)]
    blanks = tuple(Cell(f"{name}:") for name in (*names, "Date", "Winner") if name)
    top = Band((Section("", grid=Grid((), (blanks,), (2, 2, 1.2, 1.4)[-len(blanks) :], _SHEET_ROW), style="form"),))
    foot = Band((notes,))
    return tuple((top, *grids[start : start + grids_a_page], foot) for start in range(0, len(grids), grids_a_page))


def _sheet_notes(house: House, is_a_race: bool) -> Section:
    books, values = standing("books_to_go_out", house), standing("values_on_the_table", house)
    worth = _run_on(values)
    length = marked(standing("game_length", house), "short", house)
    return _notes(
        house,
        Fact(worth and worth + marks_on(values, house), "Cards:"),
        *([] if _has_minimum_by_round(house) and not is_a_race else [_opening(house)]),
        Fact(f"{'; '.join(books.parts('row'))}.{marks_on(books, house)}" if books else "", "Books to go out:"),
        Fact(f"{length} For more rounds, use another sheet." if is_a_race and length else length, "The game:"),
        rule_ids=("going-out",),
    )
