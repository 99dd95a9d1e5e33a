"""The committed model, and what it is trained from."""

import json
import re
from collections import Counter

from handfoot.answers.questions import QUESTIONS
from scripts.search import sources


def test_the_model_is_trained_on_todays_phrasings():
    assert json.loads(sources.MODEL.read_text(encoding="utf-8"))["trainedOn"] == sources.digest(), "Run `make search`."


def test_phrasings_are_filed_under_real_answers_and_their_rules():
    filed = {(each.group, each.target) for each in sources.phrasings() if each.group != each.target}
    assert filed <= {(question.rule, question.id) for question in QUESTIONS.values()}


def test_no_phrasing_is_listed_twice():
    counts = Counter((re.sub(r"[^\w ]", "", each.text.lower())) for each in sources.phrasings())
    assert [text for text, count in counts.items() if count > 1] == []


def test_no_phrase_of_the_lexicon_hides_another_with_the_same_stems():
    listed = [(label, phrase) for label, phrases in sources.lexicon()["terms"].items() for phrase in phrases]
    readings = sources.read(phrase for _, phrase in listed)
    labels = {}
    for (label, _), reading in zip(listed, readings, strict=True):
        labels.setdefault(" ".join(reading["stems"]), set()).add(label)
    assert {stems: each for stems, each in labels.items() if len(each) > 1} == {}
