"""“Which rules do we play?”"""

import re

import pytest

from handfoot.editor.finder import finder_form, nearest, telling_topics
from handfoot.houses import HOUSE_IDS, built_in


def test_it_asks_at_most_eight_questions():
    legends = re.findall("<legend>(.*?)</legend>", finder_form())
    assert 0 < len(legends) <= 8
    assert all(legend.endswith("?") for legend in legends)


@pytest.mark.parametrize("house", HOUSE_IDS)
def test_a_houses_own_answers_name_it(house):
    base, ours, news = nearest({topic.options[0]: house for topic in telling_topics()})
    assert (base.id, ours.rules) == (house, built_in(house).rules)
    assert "fits every answer" in news


def test_an_answer_that_differs_is_carried_into_the_editor():
    answers = {topic.options[0]: "twin-cities" for topic in telling_topics()} | {"hand_size": "reconciled"}
    base, ours, news = nearest(answers)
    assert (base.id, ours.rules.hand_size, ours.rules.foot_size) == ("twin-cities", 11, 11)
    assert "7 of your 8 answers" in news


def test_no_answers_start_from_the_default():
    base, _, news = nearest({"hand_size": ""})
    assert base.id == "reconciled"
    assert "didn’t answer any" in news
