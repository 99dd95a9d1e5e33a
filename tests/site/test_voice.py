"""Players read American spelling, and the words that they use at the table."""

import ast
import json
import re
from html import unescape
from pathlib import Path

import pytest

from handfoot.houses import main_houses

ROOT = Path(__file__).parents[2]
# What a player should not meet, and what to write instead.
RETIRED = {
    r"\w*(colour|neighbour|favour|honour|behaviour)\w*": "-or",
    r"practis\w+": "practice",
    r"(to|after|back|for)wards": "-ward",
    r"\w*(organ|recogn|item|memor|penal|summar|custom|real)is(e[sd]?|ing)": "-ize",
    r"(label|cancel|travel|total|signal)l(ed|ing)": "one l",
    r"centre[sd]?|grey|licence|whilst|amongst|anticlockwise": "the American word",
    r"(the|empty) stock": "the draw pile",
    r"turn to pick up|pick up to begin": "draw",
    r"lay all that": "lay down everything",
    r"afresh": "again",
    r"(finish(es)?|are|were) level": "tie",
    r"(does|do|could) ?(not|n’t) arise": "nothing: leave the rule out",
    r"let off": "doesn’t count",
    r"costly slip": "big mistake",
    r"added up yourself": "type the total",
    r"(you|player|team|meld) may (not|go out|hold)": "can",
    r"a tie between the sheets": "the sheets are split",
    r"(red|black) threes?": "red 3, black 3",
    r"(this|your|own) house(?![-:=])|house notes?": "these rules, your rules, or a note",
    r"rulebook": "the rules",
    r"pick(ed)? (both|(the|your) rules)": "choose",
    r"(click|press) (on|the|here)": "tap",
    r"upload(ed)?": "open",
    r"save (a backup|it in a file)": "download",
}
_ANY_RETIRED = re.compile(rf"\b(?:{'|'.join(RETIRED)})\b", re.IGNORECASE)
_READ_OUT = re.compile(r'\b(?:aria-label|alt|placeholder|title)="([^"]*)"')
# The packages whose messages reach players without being on a built page.
_SPEAKING = ("wording", "coach", "practice", "pad", "editor", "views", "visiting", "printing")
_SCRIPT_TEXT = re.compile(r'/\*.*?\*/|//[^\n]*|("[^"\n]*"|`[^`]*`)', re.DOTALL)
_SELECTOR = ('"#', '".')
# The glossary gives other tables' words on purpose.
_OTHER_NAMES = re.compile(r"Also called: [^.]*\.")


def retired_in(text):
    return [match[0] for match in _ANY_RETIRED.finditer(_OTHER_NAMES.sub("", text))]


def faults(texts):
    """Return a line for each retired phrase among the (place, text) pairs, with what to write instead."""
    texts = list(texts)
    assert texts
    found = {(place, phrase) for place, text in texts for phrase in retired_in(text)}
    return sorted(
        f"{place}: “{phrase}”. Write {instead}."
        for place, phrase in found
        for pattern, instead in RETIRED.items()
        if re.fullmatch(pattern, phrase, re.IGNORECASE)
    )


def words_of(html):
    """Return all that the markup shows or has read aloud, each sentence once. A tag becomes a space."""
    shown = re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL)
    text = " ".join(unescape(". ".join([shown, *_READ_OUT.findall(html)])).split())
    return ". ".join(dict.fromkeys(text.split(". ")))


def messages_in(source):
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    strings = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [text for text in strings if isinstance(text, str) and " " in text]


@pytest.mark.parametrize(
    ("html", "phrases"),
    [
        ("<p>Draw from <b>the</b> stock.</p>", ["the stock"]),
        ('<td>Suit</td><td>Colours</td><img alt="A red three">', ["Colours", "red three"]),
        ('<p id="four-colours">Draw pile. Also called: the stock.</p><script>grey</script>', []),
    ],
)
def test_only_what_a_reader_meets_is_checked(html, phrases):
    assert retired_in(words_of(html)) == phrases


def test_pages_and_lessons(built_site):
    paths = [*built_site.rglob("*.html"), *built_site.glob("learn/*/*.txt")]
    pages = {path.relative_to(built_site).as_posix(): path for path in paths}
    for_players = {name: path for name, path in pages.items() if not name.startswith("maintainers/")}
    assert faults((name, words_of(path.read_text(encoding="utf-8"))) for name, path in for_players.items()) == []


def test_printed_items(built_site):
    sheets = {path.stem: json.loads(path.read_bytes()) for path in built_site.glob("print/sheets/*.json")}
    items = ((f"{house}, {item}", html) for house, each in sheets.items() for item, html in each.items())
    assert faults((place, words_of(html)) for place, html in items) == []


def test_wordings_that_only_an_own_house_calls_for():
    lines = (ROOT / "tests/subjects/snapshots/every-house.md").read_text(encoding="utf-8").splitlines()
    assert faults((line, line) for line in lines) == []


def test_the_engines_messages():
    paths = [path for package in _SPEAKING for path in (ROOT / "handfoot" / package).glob("*.py")]
    assert faults((path.name, text) for path in paths for text in messages_in(path.read_text(encoding="utf-8"))) == []


def test_the_scripts_messages():
    scripts = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("docs/assets/js/**/*.js")}
    texts = ((path.name, text) for path, source in scripts.items() for text in _SCRIPT_TEXT.findall(source))
    assert faults((name, text) for name, text in texts if " " in text and not text.startswith(_SELECTOR)) == []


def test_each_house_is_introduced_in_one_short_line():
    assert [house.id for house in main_houses() if not 0 < len(house.about) <= 70] == []
