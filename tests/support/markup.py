"""HTML as a flat list of elements, for tests that need no browser."""

from dataclasses import dataclass
from html.parser import HTMLParser

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}


@dataclass
class Element:
    name: str
    attributes: dict
    text: str = ""

    def has_class(self, name):
        return name in (self.attributes.get("class") or "").split()


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.open = [], []

    def handle_starttag(self, name, attributes):
        self.found.append(Element(name, dict(attributes)))
        if name not in _VOID:
            self.open.append(self.found[-1])

    def handle_endtag(self, name):
        if any(element.name == name for element in self.open):
            while self.open.pop().name != name:
                pass

    def handle_data(self, text):
        for element in self.open:
            element.text += text


def elements(html, class_name=None):
    parser = _Parser()
    parser.feed(html)
    return [element for element in parser.found if not class_name or element.has_class(class_name)]
