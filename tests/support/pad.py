"""Games for the score pad, written as its flat map of entries."""

from pathlib import Path

from handfoot.houses import built_in
from handfoot.pad.sheet import read_sheet

# Reconciled, one round. Zoë and Al: 100 + 100 + 1,000 + 600 + 345 − 15. Bo and Cy: 500 + 300 + 160 − 100 − 50.
VERSION_1 = Path(__file__).parents[1] / "pad/games-version-1.json"
VERSION_1_TOTALS = (2130, 810)


def one_round(*teams, number=1):
    return {f"round{number}.team{n}.{key}": str(text) for n, team in enumerate(teams, 1) for key, text in team.items()}


def finished(*rounds):
    """Each round is every team's points on the table."""
    entries = {}
    for number, scores in enumerate(rounds, 1):
        entries |= one_round(*({"melded_points": score} for score in scores), number=number)
        entries[f"round{number}.done"] = "yes"
    return entries


def sheet(entries, house="reconciled"):
    return read_sheet(entries, built_in(house).rules)
