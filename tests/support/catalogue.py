"""A copy of the project with more house files in it, and nothing else changed."""

import os
import re
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

from tests.support.sheets import SHEET_FILES

CHECKOUT = Path(__file__).parents[2]
CHOSEN = "three-stacks"
# PDFs and lessons are most of a build's time. For a house that nobody chooses, they only lengthen the list in sw.js.
_QUICK_BUILD = f"""
import sys
from handfoot.cli import main
from handfoot.houses import MAIN_IDS
from handfoot.site import generated, printables

def among(houses, ids):
    return [house for house in houses if house.id in ids]

typeset, course_files = printables._typeset, generated.course_files
printables._typeset = lambda wanted, *rest: typeset(among(wanted, [*MAIN_IDS, {CHOSEN!r}]), *rest)
generated.course_files = lambda houses, catalogue: course_files(houses, among(catalogue, {list(SHEET_FILES)}))
sys.exit(main(sys.argv[1:]))
"""


def thirty_houses():
    """The text of each by its id: the twelve published sheets, then the same again under other names."""
    texts = {name: path.read_text(encoding="utf-8") for name, path in SHEET_FILES.items()}
    for place in ("North", "South"):
        for name in SHEET_FILES:
            texts[f"{name}-{place.lower()}"] = re.sub(r'(?m)^name = "(.*)"', rf'name = "\1, {place}"', texts[name])
    about = 'about = "As it is played at one club, from the sheet that its members hand to every new player."\n'
    return {name: about + text for name, text in islice(texts.items(), 30)}


def copy_with(houses, folder):
    for name in ("handfoot", "docs", "tutorials"):
        shutil.copytree(CHECKOUT / name, folder / name, dirs_exist_ok=True)
    shutil.copy(CHECKOUT / "mkdocs.yml", folder)
    for house_id, text in houses.items():
        (folder / f"handfoot/houses/{house_id}.toml").write_text(text, encoding="utf-8")
    return folder


def python_in(copy, *arguments):
    settings = os.environ | {"PYTHONPATH": str(copy)}
    return subprocess.run([sys.executable, *arguments], cwd=copy, env=settings, capture_output=True, encoding="utf-8")


def build(copy, *options, is_whole=False):
    """The site's folder. Unless it is whole, the catalogue has PDFs for one house and lessons for the first twelve."""
    program = ["-m", "handfoot"] if is_whole else ["-c", _QUICK_BUILD]
    done = python_in(copy, *program, "build", "--out", "site", *options)
    assert done.returncode == 0, done.stdout + done.stderr
    return copy / "site"
