"""The charts of how the houses play come from today's players and rules."""

import json

import pytest

from handfoot.houses import main_houses
from handfoot.site.figures import DATA, SAMPLE_ROUNDS, measure


@pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.id)
def test_the_figures_are_up_to_date(house):
    kept = json.loads(DATA.read_text(encoding="utf-8")).get(house.id, {})
    assert kept.get("sample") == measure(house, SAMPLE_ROUNDS), "The play has changed. Run `make figures`."
