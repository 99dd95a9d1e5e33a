"""Blank grids to keep score on, with the house's own lines in its counting order."""

from handfoot.houses.house import House
from handfoot.printing.facts import short_round
from handfoot.printing.marks import marks_on
from handfoot.printing.model import Cell, Fact, Grid, Section
from handfoot.wording import phrases
from handfoot.wording.score_items import score_items

_ROUNDS_OF_A_RACE = 6
_MOST_COLUMNS = 7
_NO_BREAK = "\xa0"


def _lines(house: House, blanks: int) -> tuple[tuple[Cell, ...], ...]:
    labels = [
        Cell(item.label, marks_on(house, item.option), item.worth.replace(" ", _NO_BREAK))
        for item in score_items(house.rules)
    ]
    labels += [Cell("This round", strong=True), Cell("Total so far", strong=True)]
    return tuple((label, *(Cell(),) * blanks) for label in labels)


def _minimums(house: House) -> Fact:
    by = "team total" if house.rules.opening_scores else "round"
    lead = f"To open, by {by}" if phrases.minimum_rows(house.rules) else "Minimum to open"
    return Fact(f"{lead}: {phrases.minimums_brief(house.rules)}.", marks_on(house, "opening_minimums"))


def _round_count(house: House) -> int:
    return _ROUNDS_OF_A_RACE if house.rules.target_score else min(house.rules.last_round, _MOST_COLUMNS)


def score_card(house: House, height: float) -> tuple[Section, ...]:
    """One round, for two teams or two players. `height` is what the rows share, in points."""
    rows = _lines(house, 2)
    rounds = "Round  " + "  ".join(str(n + 1) for n in range(_round_count(house)))
    grid = Grid((Cell(rounds.replace(" ", _NO_BREAK)), Cell("We"), Cell("They")), rows, (3.1, 1, 1), height / len(rows))
    return Section("", grid=grid), Section("", (_minimums(house),), style="prose")


def score_sheet(house: House, height: float) -> tuple[Section, ...]:
    """A whole game, for two teams or two players."""
    r, rounds = house.rules, _round_count(house)
    by_round = phrases.has_minimum(r) and not r.opening_scores
    labels = [f"Round {n + 1}" for n in range(rounds)] if r.target_score else phrases.round_labels(r, rounds)[:rounds]
    head = [
        Cell(short_round(label), aside=f"open{_NO_BREAK}with{_NO_BREAK}{r.opening_minimum(n, 0)}" * by_round)
        for n, label in enumerate(labels, 1)
    ]
    rows = _lines(house, rounds)
    grid = Section("", grid=Grid((Cell("Team or player:"), *head), rows, (3.1, *(1,) * rounds), height / len(rows) / 2))
    values = "; ".join(f"{phrases.band_short(ranks)}: {value}" for ranks, value in phrases.value_bands(r))
    facts = (
        _minimums(house),
        Fact(f"Books to go out: {phrases.books_brief(r).lower()}."),
        Fact(f"Cards: {values}.", marks_on(house, "card_values")),
        Fact(f"{phrases.game_length(r)}. For more players, print more sheets."),
    )
    return grid, grid, Section("", facts, style="prose")
