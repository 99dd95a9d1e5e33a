"""Every address in the built site leads somewhere on the site. New pages and files are found by themselves."""

import json
import re
from collections import Counter
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.support.markup import elements

ROOT = "https://site.invalid/sub-path/"
ID_REFERENCES = ("for", "aria-labelledby", "aria-describedby", "aria-controls")


def read(folder, pattern):
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in folder.rglob(pattern)}


class Site:
    def __init__(self, folder):
        self.folder = folder
        # Compared as text, so that a wrong capital fails on every file system.
        self.files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
        self.pages = {name: elements(html) for name, html in read(folder, "*.html").items()}
        self.ids = {name: Counter(self.values(name, "id")) for name in self.pages}

    def values(self, page, *attributes):
        return [each.attributes[key] for each in self.pages[page] for key in attributes if key in each.attributes]

    def fault(self, source, address):
        if address.startswith("data:"):
            return None
        # A host serves the 404 page at any depth, so it alone links from the top.
        whole = urljoin(ROOT + source, address.removeprefix("/") if source == "404.html" else address)
        if not whole.startswith(ROOT):
            return "leaves the site"
        parts = urlsplit(whole)
        target = unquote(parts.path).removeprefix(urlsplit(ROOT).path) + "index.html" * parts.path.endswith("/")
        if target not in self.files:
            return "no such file"
        if parts.fragment and target in self.ids and unquote(parts.fragment) not in self.ids[target]:
            return "no such anchor"
        return None

    def faults(self, links):
        assert links
        return sorted({f"{source}: {to}: {fault}" for source, to in links if (fault := self.fault(source, to))})


@pytest.fixture(scope="module")
def site(built_site):
    return Site(built_site)


def test_links_and_assets_in_pages(site):
    links = [(page, address) for page in site.pages for address in site.values(page, "href", "src", "action")]
    assert site.faults(links) == []


def test_addresses_in_style_sheets(site):
    address = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*))""")
    sheets = read(site.folder, "*.css")
    assert site.faults([(name, "".join(url)) for name, css in sheets.items() for url in address.findall(css)]) == []


def test_imports_in_scripts(site):
    imported = re.compile(r"""(?:\bfrom |^import |\bimport\()"([^"]+\.m?js)\"""", re.MULTILINE)
    # What a JSDoc comment imports is a type, which tsc checks and no browser asks for.
    jsdoc = re.compile(r"/\*\*.*?\*/", re.DOTALL)
    ours = {name: js for name, js in read(site.folder, "*.js").items() if name.startswith("assets/js/")}
    scripts = {name: jsdoc.sub("", js) for name, js in ours.items()}
    assert site.faults([(name, address) for name, js in scripts.items() for address in imported.findall(js)]) == []


def test_addresses_of_search_results(site):
    entries = json.loads((site.folder / "assets/search.json").read_text(encoding="utf-8"))
    assert site.faults([("index.html", entry["url"]) for entry in entries]) == []


def test_no_page_repeats_an_id(site):
    assert [(page, name) for page, ids in site.ids.items() for name, count in ids.items() if count > 1] == []


def test_labels_name_real_ids(site):
    named = [(page, name) for page in site.pages for ids in site.values(page, *ID_REFERENCES) for name in ids.split()]
    assert [(page, name) for page, name in named if name not in site.ids[page]] == []


@pytest.mark.parametrize(
    ("address", "fault"),
    [
        ("../rules/?rules=social-club#draw", None),
        ("../rules/#nowhere", "no such anchor"),
        ("~/rules/", "no such file"),
        ("/rules/", "leaves the site"),
        ("https://fonts.example/font.css", "leaves the site"),
    ],
)
def test_the_check_sees_each_kind_of_fault(site, address, fault):
    assert site.fault("compare/index.html", address) == fault
