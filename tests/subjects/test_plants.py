"""A false wording is caught by a proof."""

import pytest

from tests.support.planting import PLANTS, caught


@pytest.mark.parametrize("plant", PLANTS, ids=lambda plant: f"{plant.place}: {plant.kind}")
def test_a_planted_wording_is_caught(plant):
    assert caught(plant)
