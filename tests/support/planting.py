"""`make plants`: plants false wordings in a copy of the project, one at a time, and shows what catches each.

No snapshot is read. Only a failed proof, or a lesson's failed check, counts as catching one.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent.parent
FIGURE, BRANCH, DROPPED, REVERSED = "a wrong figure", "the wrong branch", "a dropped condition", "a reversed answer"


class Plant(NamedTuple):
    place: str
    kind: str
    file: str
    true: str
    false: str


def _subject(place, kind, subject, true, false):
    return Plant(place, kind, f"handfoot/subjects/{subject}.py", true, false)


def _answer(kind, subject, true, false):
    return Plant("answers", kind, f"handfoot/answers/{subject}.py", true, false)


def _lesson(kind, lesson, true, false):
    return Plant("lessons", kind, f"tutorials/{lesson}.toml", true, false)


PLANTS = [
    _subject("rulebook", FIGURE, "pile", '"some", count=r.pile_cards)', '"some", count=r.pile_cards + 1)'),
    _subject(
        "rulebook", FIGURE, "scoring", "{clean} and each dirty book {dirty}", "{dirty} and each dirty book {clean}"
    ),
    _subject("rulebook", FIGURE, "books", "A meld of {size} cards is a book.", "A meld of 7 cards is a book."),
    _subject("rulebook", BRANCH, "foot", '"after_knee" if has_knee', '"after_knee" if not has_knee'),
    _subject(
        "rulebook", DROPPED, "going_out", " and books.clean == 1 and not (books.named and r.bonus_books_are_clean)", ""
    ),
    _subject("rulebook", DROPPED, "dealing", '"high-card" and not _is_cut(r) else', '"first-cut" else'),
    _answer(REVERSED, "turns", '"No. Your discard ends your turn."', '"Yes. Your discard ends your turn."'),
    _answer(REVERSED, "pile", 'no="No. With a wild on top', 'no="Yes. With a wild on top'),
    _answer(DROPPED, "pile", '    if form_of("pile_too_small", r) == "refuse":', "    if False:"),
    _answer(BRANCH, "threes", '"melded_last" if r.threes_wait', '"melded_last" if not r.threes_wait'),
    _answer(FIGURE, "going_out", 'claim("yes", points=r.cost["3H"])', 'claim("yes", points=r.red_three_penalty)'),
    _subject("print", FIGURE, "turns", '"Draw {count}."', '"Draw 2."'),
    _subject(
        "print", FIGURE, "opening", "points=r.opening_minimum(n, 0)) for", "points=r.opening_minimum(n + 1, 0)) for"
    ),
    _subject("print", DROPPED, "scoring", "r.wild_book_bonus if r.wild_melds else 0", "r.wild_book_bonus"),
    _subject("print", BRANCH, "pile", '"black": ("black-three",)', '"black": ("red-three",)'),
    _lesson(FIGURE, "books", "It earns {book_bonuses.dirty}", "It earns {book_bonuses.clean}"),
    _lesson(FIGURE, "the-deal", 'answer = "{stack_sizes.hand}"', 'answer = "{cut_size}"'),
    _lesson(BRANCH, "the-deal", 'when = "stacks_passed = foot_left"', 'when = "stacks_passed = both_ways"'),
    _lesson(DROPPED, "scoring", 'when = "winners_leftovers, team_shares"\n', ""),
    _lesson(REVERSED, "winning", 'if = "out_is_not_winning"', 'if = "not out_is_not_winning"'),
]


def faults():
    """What the proofs and the lessons' checks find wrong with the project that was imported."""
    from handfoot import InputError
    from handfoot.houses import main_houses
    from handfoot.lessons.course import all_lessons, fit
    from handfoot.proofs.contract import false_statements
    from tests.support.variations import HOUSES

    try:
        for house, lesson in product(main_houses(), all_lessons()):
            fit(lesson, house)
    except InputError as error:
        yield str(error)
    for name, make in HOUSES.items():
        yield from (f"{name}: {fault}" for rules in make() for fault in false_statements(rules))


def caught(plant):
    """The first fault that is found once the plant is in, or nothing."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("handfoot", "tutorials", "tests/support", "tests/houses/sheets"):
            shutil.copytree(ROOT / part, Path(folder, part), ignore=shutil.ignore_patterns("site"))
        path = Path(folder, plant.file)
        text = path.read_text(encoding="utf-8")
        if text.count(plant.true) != 1:
            raise LookupError(f"{plant.file} no longer has this just once: {plant.true}")
        path.write_text(text.replace(plant.true, plant.false), encoding="utf-8")
        command = [sys.executable, "-c", "from tests.support.planting import faults; print(next(faults(), ''))"]
        settings = os.environ | {"PYTHONPATH": folder, "PYTHONUTF8": "1"}
        return subprocess.check_output(command, cwd=folder, env=settings, encoding="utf-8").strip()


def main():
    missed = 0
    for number, plant in enumerate(PLANTS, 1):
        fault = caught(plant)
        missed += not fault
        print(f"{number:2}. {plant.place}: {plant.kind} ({plant.file})\n    {fault or 'NOT CAUGHT'}", flush=True)
    print(f"Caught {len(PLANTS) - missed} of {len(PLANTS)}.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
