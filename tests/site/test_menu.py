"""One menu on every page, which calls each page by its own name. No page is out of reach, and none is a dead end."""

import re
from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.markup import elements

ROW = ["Rules", "Learn", "Referee", "Score", "Print"]
MENU = [
    *("Rules", "Questions", "Glossary", "Variations", "Compare", "Your rules"),
    *("Learn", "Example hands", "Puzzles", "Practice", "Strategy"),
    *("Referee", "Score", "Print", "Home", "Settings", "Backup"),
]


@pytest.fixture(scope="module")
def pages(built_site):
    """Return each player's page, by its address."""
    found = {f"/{path.relative_to(built_site).as_posix()}": path for path in built_site.rglob("index.html")}
    return {
        name.removesuffix("index.html"): path.read_text(encoding="utf-8")
        for name, path in found.items()
        if not name.startswith("/maintainers/")
    }


def part(html, start, end):
    return html.partition(start)[2].partition(end)[0]


def menu_of(address, html, start='<dialog id="menu"'):
    links = (each for each in elements(part(html, start, "</nav>")) if each.name == "a")
    return {link.text: urljoin(address, link.attributes["href"]) for link in links}


def led_to(address, html):
    return {urlsplit(urljoin(address, href)).path for href in set(re.findall(r'<a [^>]*href="([^"#]*)', html))}


def test_every_page_has_the_same_row_and_menu(pages):
    menu = menu_of("/", pages["/"])
    assert list(menu) == MENU
    for address, html in pages.items():
        assert menu_of(address, html) == menu, address
        assert menu_of(address, html, '<nav class="site-nav') == {word: menu[word] for word in ROW}, address


def test_a_page_s_heading_starts_with_its_word_in_the_menu(pages):
    menu = menu_of("/", pages["/"])
    headings = {word: elements(f"<h1{part(pages[address], '<h1', '</h1>')}")[0].text for word, address in menu.items()}
    assert [word for word, heading in headings.items() if not heading.startswith(word)] == ["Home"]


def test_every_page_is_in_the_menu_or_one_tap_beyond_it(pages):
    listed = menu_of("/", pages["/"]).values()
    assert set(pages) - {target for address in listed for target in led_to(address, pages[address])} == set()


def test_a_page_for_reading_ends_with_somewhere_to_go(pages):
    long_pages = ["/rules/", "/questions/", "/glossary/", "/compare/", "/print/", "/reconciling/"]
    for address in (*long_pages, *(each for each in pages if each.startswith("/houses/"))):
        onward = led_to(address, part(pages[address], "Where next?", "</nav>"))
        assert onward, address
        assert address not in onward
