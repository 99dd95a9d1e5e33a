"""The file of everything that search can find."""

import json
from collections.abc import Iterable
from pathlib import Path

from handfoot.lessons.course_map import stops_on_the_course
from handfoot.site.settings import site_catalogue
from handfoot.views import search
from handfoot.views.by_house import Houses


def page_entry(title: str, url: str, description: str, also: str) -> search.Entry:
    for lesson in stops_on_the_course():
        if url == f"learn/{lesson.id}/":
            return search.entry("Lesson", title, url, description, rule=next(iter(lesson.rules), ""))
    return search.entry("Page", title, url, description, also)


def write_entries(site: Path, houses: Houses, pages: Iterable[search.Entry]) -> None:
    named = {entry["url"]: entry for entry in map(search.house_entry, (*houses, *site_catalogue()))}
    by_address = {entry["url"]: entry for entry in pages} | named
    entries = [*search.rule_entries(houses), *search.fixed_entries(), *by_address.values()]
    text = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    (site / "assets/search.json").write_text(text, encoding="utf-8")
