"""A guest's list. What is expected of the built-in houses was worked out from the five sheets' table."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from handfoot import ImpossibleError
from handfoot.houses import built_in, house_from_text, main_houses
from handfoot.subjects.rulebook import OPTIONS, RULES, TOPIC_OF, TOPICS, makes_a_difference
from handfoot.visiting import sentences
from handfoot.visiting.changes import changes
from handfoot.visiting.page import changes_html
from handfoot.visiting.places import PLACES
from tests.support.markup import elements
from tests.support.random_houses import random_house
from tests.support.variations import each_choice, variations

RECONCILED = built_in("reconciled")
# The sheets' table leaves these out.
NOT_IN_THE_TABLE = {"player_count", "six_players", "partners_optional", "order_of_counting"}


def house(name):
    return house_from_text(name.replace("; ", "\n")) if "=" in name else built_in(name)


def listed(usual, tonight):
    """Return the items by the id of their place, in order."""
    usual, tonight = house(usual), house(tonight)
    items = [item for group in sentences.groups(usual, tonight) for item in group.items]
    return {change.place.id: item for change, item in zip(changes(usual.rules, tonight.rules), items, strict=True)}


def numbers(words):
    return {int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", words.run_on)}


@pytest.mark.parametrize(
    ("usual", "tonight", "expected"),
    [
        (
            "reconciled",
            "game-night",
            # Stakes: 410; 400; 200 four times; 100 thrice; 20 for the optional round's minimum; 0.
            "red_three_left books_to_go_out feet_first wild_cap wilds_to_naturals "
            "winners_leftovers wilds_on_a_book pile_too_small may_ask minimums decks_for_four",
        ),
        (
            "game-night",
            "reconciled",
            "books_to_go_out feet_first wild_cap wilds_to_naturals winners_leftovers "
            "red_three_left wilds_on_a_book pile_too_small may_ask minimums decks_for_four",
        ),
        (
            "reconciled",
            "twin-cities",
            # Stakes: 225; 210; 200 thrice; 100 thrice; 60; 11 twice; 0.
            "minimums red_three_left top_card_needs wilds_to_naturals three_on_top taking_to_open game_length "
            "stack_sizes book_bonuses black_three_left values_without_threes decks_for_four who_deals upcard",
        ),
        (
            "reconciled",
            "social-club",
            # Stakes: 400; 385, for the wild book of 1,500; 200 thrice; 100 thrice; 35; 0.
            "red_threes_aside wilds_alone pile_taken feet_first three_on_top taking_to_open pile_too_small "
            "stack_sizes out_bonus decks_for_four stacks_passed hand_chosen upcard",
        ),
        (
            "reconciled",
            "ten-thousand",
            # Stakes: 400 twice; 260; 207; 201; 110; 100 thrice; 60; 15; 10; 0.
            "books_to_go_out pile_taken wilds_alone minimums threes_melded out_bonus last_turn talk game_length "
            "book_bonuses red_three_left stock_refilled hand_chosen who_starts upcard",
        ),
    ],
)
def test_only_what_changes_is_told_and_the_costliest_first(usual, tonight, expected):
    assert [each for each in listed(usual, tonight) if each not in NOT_IN_THE_TABLE] == expected.split()


@pytest.mark.parametrize(
    ("usual", "tonight", "place", "new", "old"),
    [
        ("reconciled", "game-night", "red_three_left", {500}, {100}),
        ("reconciled", "game-night", "minimums", {200}, {180}),
        ("reconciled", "social-club", "pile_taken", {7}, {5}),
        ("reconciled", "twin-cities", "minimums", {75, 100, 125}, {50, 90, 120}),
        ("social-club", "ten-thousand", "wild_book", {1000}, {1500}),
        ("twin-cities", "foot-and-hand", "game_length", {5000}, {4}),
        ("twin-cities", "foot-and-hand", "book_bonuses", {500}, {200}),
        ("game-night", "social-club", "stack_sizes", {13}, {11}),
    ],
)
def test_tonights_figures_come_first_and_the_guests_in_the_reminder(usual, tonight, place, new, old):
    item = listed(usual, tonight)[place]
    assert numbers(item.tonight[0]) & (new | old) == new
    assert numbers(item.usual) & (new | old) == old


def test_rules_that_come_with_a_change_are_told_with_it_and_those_that_go_are_not():
    of_the_pile = {"top_card_needs", "three_on_top", "taking_to_open", "pile_too_small"}
    there, back = listed("ten-thousand", "reconciled"), listed("reconciled", "ten-thousand")
    assert not of_the_pile & {*there, *back}
    brought = {words.title for words in there["pile_taken"].tonight[1:]}
    assert brought == {place.title for place in PLACES if place.id in of_the_pile}
    assert len(back["pile_taken"].tonight) == 1


def test_only_the_rounds_and_ranks_that_change_are_named():
    assert [figure for _, figure in listed("reconciled", "game-night")["minimums"].tonight[0].lines] == ["200"]
    values = listed("reconciled", "card_values = { A = 15 }")["values_without_threes"]
    assert (numbers(values.tonight[0]), numbers(values.usual)) == ({15}, {20})


def test_words_that_carry_on_from_another_sentence_come_after_it():
    (item,) = listed("pile_cards = 9", 'pile_cards = 9; short_pile = "refuse"').values()
    assert numbers(item.tonight[0]) == {9}


def test_a_rule_of_the_guests_that_tonight_lacks_is_one_to_skip():
    (item,) = listed("bonus_books = { 7 = 1500 }", "reconciled").values()
    assert item.tonight[0].text.startswith("Skip this rule")
    assert 1500 in numbers(item.tonight[0])


@pytest.mark.parametrize(
    ("tonight", "words"),
    [
        ("reconciled", "the same rules"),
        ('name = "Elm"', "Elm plays just like Reconciled"),
        ('name = "Elm"; [notes]; draw = "Knock first."', "Only these customs and tips are new"),
    ],
)
def test_when_nothing_differs_it_says_so(tonight, words):
    html = changes_html(RECONCILED, house(tonight))
    assert words in elements(html, "summary")[0].text
    assert elements(html, "changes") == []
    assert ("Knock first." in html) == ("notes" in tonight)


def test_a_note_that_replaces_a_rule_is_told_in_its_place():
    own = house('draw = 3; replaced = ["draw"]; [notes]; draw = "Draw as many as the die shows."')
    there, back = changes_html(RECONCILED, own), changes_html(own, RECONCILED)
    assert ["as the die shows" in html for html in (there, back)] == [True, True]
    assert ["3 cards" in there, "Draw 3" in back, "same as yours" in there] == [False, False, False]


def test_names_and_notes_stay_text():
    html = changes_html(RECONCILED, house('name = "<img src=x>"; draw = 3; [notes]; draw = "<img src=y>"'))
    assert "<img" not in html
    assert html.count("&lt;img") == 2


def test_every_topic_has_one_place():
    assert sorted(topic.id for place in PLACES for topic in place.topics) == sorted(TOPICS)


def check_sound(usual, tonight):
    items = [item for group in sentences.groups(usual, tonight) for item in group.items]
    told = [words for item in items for words in item.tonight]
    assert len({words.run_on for words in told}) == len(told), "something is told twice"
    for words in (*told, *(item.usual for item in items if item.usual)):
        assert words.rule in RULES
        assert re.fullmatch(r"(?!(Yes|No)[.,;]).+[.?]”?", words.run_on), words


def test_between_built_in_houses_each_change_is_told_once_in_words_that_need_no_question():
    for usual, tonight in permutations(main_houses(), 2):
        check_sound(usual, tonight)


@pytest.mark.parametrize("option", OPTIONS)
def test_any_one_option_changed_is_told(option):
    topic = TOPIC_OF[option]
    pairs = [(a, b) for a, b in variations(option) if "" != topic.brief(a) != topic.brief(b) != ""]
    assert pairs
    for a, b in pairs:
        assert changes(a, b), (getattr(a, option), getattr(b, option))
        assert changes(b, a), (getattr(b, option), getattr(a, option))
    for rules in each_choice(option):
        check_sound(RECONCILED, RECONCILED._replace(rules=rules))
        check_sound(RECONCILED._replace(rules=rules), RECONCILED)


@pytest.mark.parametrize("seed", range(40))
def test_no_difference_between_random_houses_is_lost(seed):
    """Were tonight's house to take the guest's value for any one option that differs, the list would read otherwise."""
    usual, tonight = random_house(seed), random_house(seed + 100)
    check_sound(usual, tonight)
    whole, tried = sentences.groups(usual, tonight), 0
    for option in OPTIONS:
        try:
            nearer = replace(tonight.rules, **{option: getattr(usual.rules, option)})
        except ImpossibleError:
            continue
        topic = TOPIC_OF[option]
        is_played = all(makes_a_difference(option, rules) for rules in (tonight.rules, nearer))
        if is_played and topic.brief(nearer) != topic.brief(tonight.rules):
            tried += 1
            assert sentences.groups(usual, tonight._replace(rules=nearer)) != whole, option
    assert tried > 5
