"""Any valid house can be read, printed, taught and played."""

import random
import re
from functools import cache
from itertools import islice

import pytest

from handfoot import new_game, score_round, view_from
from handfoot.answers.questions import QUESTIONS
from handfoot.coach.player import choose_move
from handfoot.engine.turn import play
from handfoot.houses import main_houses
from handfoot.lessons.course import all_lessons, fit
from handfoot.lessons.page import lesson_html
from handfoot.printing.items import ITEMS, Order, document_for
from handfoot.printing.to_html import document_html
from handfoot.subjects.rulebook import RULES
from handfoot.views.overview import in_one_minute
from handfoot.wording.rule_pictures import pictures_of
from tests.support.random_houses import random_house
from tests.support.random_play import steps
from tests.support.sheets import SHEETS

MOST_MOVES = 50_000
GAP = re.compile(r"[{}]|\bNone\b|\bTrue\b|\bFalse\b|  | [.,]")
each_house = pytest.mark.parametrize("name", [*range(24), *SHEETS])


@cache
def house_for(name):
    return SHEETS.get(name) or random_house(name)


def first_round(name):
    rules = house_for(name).rules
    return new_game(rules, players=random.Random(name).choice(rules.table_sizes)).round


@each_house
def test_its_rules_and_answers_are_whole_sentences(name):
    rules = house_for(name).rules
    texts = [rule.said(rules).words() for rule in RULES.values()]
    texts += [re.sub(r"^None\.", "Zero.", question.said(rules).words()) for question in QUESTIONS.values()]
    texts += [picture.caption for question in QUESTIONS.values() if (picture := question.picture(rules))]
    texts += [picture.caption for rule in RULES for picture in pictures_of(rule, rules)]
    assert [text for text in texts if GAP.search(text) or not re.fullmatch(r"[A-Z\d].*\.", text)] == []
    assert in_one_minute(house_for(name))


@each_house
def test_its_printed_items_render(name):
    house, houses = house_for(name), main_houses()
    for item in ITEMS:
        printed = document_html(document_for(item, Order(house, (*houses, house), houses[0])))
        assert house.name in re.sub("</?b>", "", printed)


@each_house
def test_its_lessons_render(name):
    house = house_for(name)
    for lesson in all_lessons():
        fitted = fit(lesson, house)
        assert lesson_html(fitted, [main_houses()[0], house])
        assert [frame.say for frame in fitted.frames if GAP.search(frame.say)] == []


@each_house
def test_a_round_of_random_legal_play_ends(name):
    *_, (_, _, end) = islice(steps(first_round(name), random.Random(name)), MOST_MOVES)
    assert end.is_over
    assert score_round(end)


@each_house
def test_the_computer_ends_a_round_with_no_move_refused(name):
    state = first_round(name)
    for _ in range(MOST_MOVES):
        if state.is_over:
            break
        state = play(state, choose_move(view_from(state, state.to_move)))
    assert state.is_over
