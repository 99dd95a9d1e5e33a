"""Blank grids to keep score on, with the house's own lines in its counting order."""

from handfoot.houses.house import House
from handfoot.printing.marks import fact_of, figures_of, marks_on
from handfoot.printing.model import Cell, Fact, Grid, Section
from handfoot.subjects.rulebook import claim_of, said

_ROUNDS_OF_A_RACE = 6
_MOST_COLUMNS = 7
_NO_BREAK = "\xa0"


def _lines(house: House, blanks: int) -> tuple[tuple[Cell, ...], ...]:
    labels = [Cell(item.label, item.marks, item.value) for item in figures_of(said("score_items", house.rules), house)]
    labels += [Cell("This round", strong=True), Cell("Total so far", strong=True)]
    return tuple((label, *(Cell() for _ in range(blanks))) for label in labels)


def _listed(lead: str, statement_id: str, place: str, house: House) -> Fact:
    words = said(statement_id, house.rules)
    marks = marks_on(words, house)
    return Fact(f"{lead}: {'; '.join(words.parts(place))}.{marks}", marks)


def _notes(house: House, *more: Fact) -> Section:
    form = claim_of("minimums", house.rules).form
    lead = {"none": "Points to open", "fixed": "Points to open", "by_total": "To open, by your team’s score"}
    minimums = _listed(lead.get(form, "To open, by round"), "minimums", "row", house)
    facts = (minimums, fact_of(said("leftovers", house.rules), "short", house), *more)
    return Section("", tuple(fact for fact in facts if fact.text), style="prose")


def _rounds(house: House) -> range:
    is_a_race = claim_of("game_length", house.rules).form == "race"
    return range(1, 1 + (_ROUNDS_OF_A_RACE if is_a_race else min(house.rules.last_round, _MOST_COLUMNS)))


def score_card(house: House, height: float) -> tuple[Section, ...]:
    """Return a grid for one round and two sides. `height` is what the rows share, in points."""
    rows = _lines(house, 2)
    rounds = Cell(f"{_NO_BREAK}{_NO_BREAK}".join(["Round", *map(str, _rounds(house))]))
    grid = Grid((rounds, Cell("We"), Cell("They")), rows, (3.1, 1, 1), height / len(rows))
    return Section("", grid=grid), _notes(house)


def score_sheet(house: House, height: float) -> tuple[Section, ...]:
    """Return a whole game, for two teams or two players."""
    r, rounds = house.rules, _rounds(house)
    is_by_round = claim_of("minimums", r).form != "by_total"
    minimums = {n: r.opening_minimum(n, 0) for n in rounds if is_by_round and r.opening_minimum(n, 0)}
    head = [
        Cell(f"Round {n}", aside=f"open{_NO_BREAK}with{_NO_BREAK}{minimums[n]}" if n in minimums else "")
        for n in rounds
    ]
    rows, widths = _lines(house, len(rounds)), (3.1, *(1 for _ in rounds))
    grid = Section("", grid=Grid((Cell("Team or player:"), *head), rows, widths, height / len(rows) / 2))
    length = fact_of(said("game_length", r), "short", house)
    notes = _notes(
        house,
        _listed("Books to go out", "books_to_go_out", "row", house),
        _listed("Cards", "values_on_the_table", "card", house),
        length._replace(text=f"{length.text} For more players, print more sheets."),
    )
    return grid, grid, notes
