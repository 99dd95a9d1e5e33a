"""Print what the search knows of each puzzle, to hold its words and its grade against."""

import argparse

from handfoot.engine.errors import ImpossibleError
from handfoot.houses import main_houses
from handfoot.notation.moves import move_text
from handfoot.puzzles.file import Puzzle, all_puzzles
from handfoot.puzzles.proof import proved
from scripts.puzzles.grading import grade_of


def review(puzzle: Puzzle) -> None:
    print(f"{puzzle.id} ({puzzle.kind}, {puzzle.grade})")
    houses_by_finding: dict[str, list[str]] = {}
    for house in main_houses():
        try:
            offer = proved(puzzle, house.rules)
        except ImpossibleError as error:
            finding = f"Not offered: {error}"
        else:
            lines = offer.goal.solutions(offer.goal.start) if offer.goal else ()
            solutions = ("; ".join(map(move_text, line.moves)) for line in lines)
            finding = "\n    ".join([grade_of(offer), *solutions])
        houses_by_finding.setdefault(finding, []).append(house.id)
    for finding, houses in houses_by_finding.items():
        print(f"  {' '.join(houses)}: {finding}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.puzzles.review", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ID_OR_KIND", help="default: every puzzle")
    names = set(parser.parse_args().names)
    for puzzle in all_puzzles():
        if not names or names & {puzzle.id, puzzle.kind}:
            review(puzzle)


if __name__ == "__main__":
    main()
