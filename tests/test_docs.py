"""The maintainers' pages say what the code does."""

import doctest
import re
from pathlib import Path

import handfoot
from handfoot.houses import house_from_text

PAGES = Path(__file__).parent.parent / "docs/maintainers"


def test_the_api_examples_run():
    result = doctest.testfile(str(PAGES / "api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_readme_and_the_index_list_every_page_alike():
    readme, index = (
        re.findall(r"(?m)^\| \[(.*)\]\((?:docs/maintainers/)?(.*)\) \| (.*) \|$", path.read_text(encoding="utf-8"))
        for path in (PAGES.parent.parent / "README.md", PAGES / "index.md")
    )
    assert readme == index
    assert {name for _, name, _ in index} == {path.name for path in PAGES.glob("*.md")} - {"index.md"}


def test_every_public_name_is_documented():
    text = (PAGES / "api.md").read_text(encoding="utf-8")
    assert [name for name in handfoot.__all__ if f"`{name}" not in text] == []


def test_the_example_files_are_read_as_described():
    record, house = re.findall(r"```toml\n(.*?)```", (PAGES / "formats.md").read_text(encoding="utf-8"), re.DOTALL)
    replay = handfoot.read_record(record).replay()
    assert (replay.refusal, sorted(replay.end.players[0].hand)) == (None, ["6C", "9C"])
    rules = house_from_text(house).rules
    assert (rules.draws(4), rules.value["AS"], rules.value["KS"], rules.bonus_of) == (3, 15, 10, {"7": 1500})
