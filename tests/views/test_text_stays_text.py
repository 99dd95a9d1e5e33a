"""A house file is written by a reader, so nothing in it may become markup."""

import pytest

from handfoot.houses import built_in
from handfoot.pages.slots import render_slot
from handfoot.subjects.rulebook import RULES
from handfoot.views import overview, rules, votes
from handfoot.views.html import Html, join, tag, with_figures
from tests.support.markup import elements

ODD = 'Nan’s <marquee>"best" & only</marquee>'
USUAL, _CLUB = built_in("reconciled"), built_in("social-club")
HOUSE = _CLUB._replace(
    id="custom",
    name=ODD,
    about=ODD,
    notes=dict.fromkeys(RULES, ODD),
    sources={option: source._replace(reason=ODD) for option, source in _CLUB.sources.items()},
)
VIEWS = {
    "tabs": lambda: render_slot("rule deal", [USUAL, HOUSE]),
    "no tabs": lambda: render_slot("rule turn", [USUAL, HOUSE]),
    "chosen house": lambda: render_slot("chosen-house", [USUAL, HOUSE]),
    "comparison": lambda: render_slot("comparison", [USUAL, HOUSE]),
    "one house": lambda: rules.rule_for(RULES["melding-threes"], HOUSE),
    "card": lambda: overview.house_card(HOUSE),
    "readings": lambda: votes.readings(HOUSE),
}


@pytest.mark.parametrize("view", VIEWS)
def test_a_house_s_words_are_shown_as_written(view):
    found = elements(VIEWS[view]())
    assert any(ODD in element.text for element in found)
    assert "marquee" not in {element.name for element in found}


def test_text_and_attributes_are_escaped_once():
    outer, inner = elements(tag("p.a.b", [tag("i", ODD, title=ODD)], data_for="x", hidden=True, lang=None))
    assert outer.attributes == {"class": "a b", "data-for": "x", "hidden": None}
    assert (inner.text, inner.attributes) == (ODD, {"title": ODD})


def test_only_html_passes_through():
    assert join(Html("<br>"), "<br>", None) == "<br>&lt;br&gt;"


def test_figures_are_bold_and_whole():
    assert with_figures("−1,000 < 5, or +100.") == "<b>−1,000</b> &lt; <b>5</b>, or <b>+100</b>."
