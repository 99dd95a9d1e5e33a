"""Scores search on files of questions: `python -m scripts.search.score FILE...`.

A line is a question, the ids of the rules that would do, and the ids of the answers that would do, between tabs.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict

NO_ANSWER = "none"
By = Literal["rules", "answers"]


class Labeled(NamedTuple):
    query: str
    rules: list[str]
    answers: list[str]


class Finding(TypedDict):
    rules: list[str]
    answers: list[str]
    isSure: bool
    leads: list[str]


def labeled_in(path: Path) -> list[Labeled]:
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#"))
    return [Labeled(query, rules.split(), answers.split()) for query, rules, answers in (x.split("\t") for x in lines)]


def data_of(site: Path) -> dict[str, Any]:
    files = {"model": "search-model.json", "entries": "search.json"}
    return {key: json.loads((site / "assets" / name).read_text(encoding="utf-8")) for key, name in files.items()}


def find(data: dict[str, Any], queries: Sequence[str]) -> list[Finding]:
    """Returns what a reader of the site's usual house is shown."""
    request = json.dumps(data | {"queries": queries})
    findings: list[Finding] = json.loads(
        subprocess.check_output(["node", Path(__file__).with_name("find.mjs")], input=request, encoding="utf-8")
    )
    return findings


def is_right(row: Labeled, found: Finding, by: By, within: int) -> bool:
    """A question that has no answer is met by saying that there is no sure one, or by a page that is not a rule."""
    wanted = getattr(row, by)
    if NO_ANSWER in wanted and not (found["isSure"] and found["rules"][0]):
        return True
    return bool(set(wanted) & set(found[by][:within]))


def share_right(rows: Sequence[Labeled], findings: Sequence[Finding], by: By, within: int) -> float:
    return sum(is_right(row, found, by, within) for row, found in zip(rows, findings, strict=True)) / len(rows)


def report(path: Path, data: dict[str, Any], lists_misses: bool) -> None:
    rows = labeled_in(path)
    findings = find(data, [row.query for row in rows])
    unanswerable = sum(row.rules == [NO_ANSWER] for row in rows)
    print(f"{path.name}: {len(rows)} questions, of which {unanswerable} have no answer")
    kinds: tuple[By, By] = ("rules", "answers")
    for by in kinds:
        first, top_three = (share_right(rows, findings, by, within) for within in (1, 3))
        print(f"  by {by}: {first:.1%} first, {top_three:.1%} in the top three")
    for row, found in zip(rows, findings, strict=True):
        if lists_misses and not is_right(row, found, "rules", 1):
            print(f"  {row.query} | wanted {' '.join(row.answers)} | got {' '.join(found['answers'][:3])}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.search.score", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--site", type=Path, help="a built site; by default one is built")
    parser.add_argument("--misses", action="store_true", help="list the questions whose first rule is wrong")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = options.site or Path(folder, "site")
        if not options.site:
            subprocess.run([sys.executable, "-m", "handfoot", "build", "--out", site], check=True)
        data = data_of(site)
    for path in options.files:
        report(path, data, options.misses)


if __name__ == "__main__":
    main()
