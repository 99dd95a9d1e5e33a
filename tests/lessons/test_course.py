"""The lessons as a whole, and what a faulty one is told."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from handfoot.cli import main
from handfoot.engine.errors import InputError
from handfoot.houses import CATALOGUE_IDS, MAIN_IDS, built_in, house_from_text
from handfoot.lessons.course import all_lessons, fit
from handfoot.lessons.course_map import course_map
from handfoot.lessons.file import load_lesson, read_lesson
from handfoot.lessons.page import lesson_html
from handfoot.lessons.quizzes import Quiz
from tests.support.sheets import SHEETS

LESSON = """
title = "T"
summary = "S"
chapter = "C"
order = 1
[[steps]]
hand = "KS KH KD 4C 9H"
drawn = true
say = "Here."
"""
TASK = """
[[exercises]]
id = "x"
ask = "Go."
hand = "AS AH AD AC 4C 9H"
drawn = true
hints = ["H"]
goal = "melds >= 1"
"""


def exercise(lesson, exercise_id, house):
    return next(each for each in fit(load_lesson(lesson), built_in(house)).exercises if each.id == exercise_id)


def right_answer(lesson, exercise_id, house):
    return next(choice.text for choice in exercise(lesson, exercise_id, house).choices if choice.is_right)


def test_the_command_checks_and_counts_the_course(capsys):
    assert main(["lessons", "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert counts.keys() == {"lessons", "exercises", "hands", "puzzles"}
    assert counts["hands"] == 6
    assert counts["lessons"] >= 14
    assert counts["exercises"] >= 70


@pytest.mark.parametrize("house", MAIN_IDS)
def test_every_question_has_one_right_answer_and_no_text_has_a_gap(house):
    for lesson in all_lessons():
        fitted = fit(lesson, built_in(house))
        for quiz in (each for each in fitted.exercises if isinstance(each, Quiz)):
            assert sum(choice.is_right for choice in quiz.choices) == 1
            assert len({choice.text for choice in quiz.choices}) == len(quiz.choices)
        for text in [frame.say for frame in fitted.frames] + [each.ask for each in fitted.exercises]:
            assert text
            assert not re.search(r"[{}]|\bNone\b|\bTrue\b|\bFalse\b", text)


def test_lessons_follow_options_and_never_a_house_by_name():
    for lesson in all_lessons():
        assert not any(house in repr(lesson).lower() for house in MAIN_IDS[1:])


@pytest.mark.parametrize(
    ("lesson", "absent_in"),
    [
        ("the-pile", {"ten-thousand"}),
        ("opening-later", {"foot-and-hand"}),
        ("wild-books", {"reconciled", "game-night", "foot-and-hand", "twin-cities"}),
    ],
)
def test_a_lesson_is_absent_where_its_rule_is(lesson, absent_in):
    assert {house for house in MAIN_IDS if not fit(load_lesson(lesson), built_in(house)).frames} == absent_in


@pytest.mark.parametrize(
    ("lesson", "exercise_id", "answers"),
    [
        ("wilds", "two-and-two", ["Yes", "Yes", "No", "Yes", "Yes", "No"]),
        ("threes", "meld-them", ["No", "Yes", "No", "Yes", "No", "No"]),
        ("the-cards", "middle-cards", ["50", "50", "50", "50", "50", "35"]),
        # Four aces make 80, less two red threes, a black three and a king.
        ("scoring", "caught", ["−135", "−145", "−935", "−230", "−135", "−530"]),
    ],
)
def test_answers_follow_the_house(lesson, exercise_id, answers):
    assert [right_answer(lesson, exercise_id, house) for house in MAIN_IDS] == answers


def test_any_legal_route_to_the_goal_passes():
    task = exercise("books", "one-of-each", "reconciled")
    for route in (["meld KD", "meld QC JK"], ["meld JK to Q", "meld KD", "meld QC"], ["meld QC JK, KD"]):
        assert task.played(route)[-1].status == "solved"


def test_ending_the_turn_short_of_the_goal_is_a_slip():
    outcome = exercise("books", "one-of-each", "reconciled").played(["discard JK"])[-1]
    assert outcome.status == "slip"
    assert "throws away a wild" in outcome.say


@pytest.mark.parametrize(
    ("extra", "complaint"),
    [
        ('[[steps]]\nmove = "meld KS KH KD"', "step 2: The move is refused under opening-minimum: These come to 30"),
        ('[[steps]]\nmove = "discard 4C"\nrefused = "turn"', "step 2: The move is allowed"),
        ('[[steps]]\nsay = "{say clokwise}"', "step 2: .*Did you mean “clockwise”"),
        ('[[steps]]\nwhen = "book_size = 7"', "step 2: “book_size” is not known here"),
        ('[[steps]]\nsay = "{rule round-end 2}"', "step 2: .*Did you mean “round-end”"),
        ('[[steps]]\nsay = "It is {book.size}."', "step 2: Its words give {book.size}. Say in `assumes`"),
        ('[[steps]]\nsay = "It takes 7."', "step 2: Its words have a figure typed in: 7"),
        ('[[steps]]\nassumes = "held = 5, way_out = meld"', "step 2: Its words assume “way_out = meld”"),
        (TASK + 'solution = ["meld AS AH AD"]\nassumes = "held = 2"', "exercise x: Its words assume “held = 2”"),
        ('[[exercises]]\nid = "x"\nask = "?"\nchoices = [{ say = "A" }, { say = "B" }]', "exercise x: Exactly one"),
        ('[[steps]]\nmoov = "draw"', "step 2: Unknown key “moov”. Did you mean “move”"),
        (TASK + 'solution = ["discard 4C"]', "exercise x: solution: It does not reach the goal"),
        (
            TASK + 'solution = ["meld AS AH AD"]\nmistakes = [{ moves = ["meld AS AH AD AC"], refused = "melds" }]',
            "exercise x: mistake 1: The move is allowed",
        ),
    ],
)
def test_a_faulty_lesson_names_its_file_place_and_cause(extra, complaint):
    with pytest.raises(InputError, match=f"tutorials/faulty.toml.*{complaint}"):
        fit(read_lesson("faulty", LESSON + extra), built_in("reconciled"))


@pytest.mark.parametrize("house", MAIN_IDS)
def test_every_house_has_a_full_course_in_steps_that_fit_a_phone(house):
    course = [fit(lesson, built_in(house)) for lesson in all_lessons()]
    assert sum(len(fitted.exercises) for fitted in course) >= 70
    assert [frame.say for fitted in course for frame in fitted.frames if len(frame.say) > 180] == []


@pytest.mark.parametrize(
    "options",
    [
        {"book_size": 5},
        {"book_size": 8},
        {"draw": (1,)},
        {"draw": (5,)},
        {"knee_size": 9},
        {"earned_by": "team-book"},
        {"pile_needs": "pair-or-meld"},
        {"black_threes_laid": True},
        {"last_card": "meld"},
        {"opening_minimums": (0,)},
        {"opening_minimums": (30, 60)},
        {"opening_minimums": (100, 150)},
        {"hand_size": 15, "foot_size": 7},
    ],
    ids=str,
)
def test_the_course_holds_under_a_custom_house(options):
    usual = built_in("reconciled")
    house = usual._replace(rules=replace(usual.rules, **options))
    assert sum(len(fit(lesson, house).exercises) for lesson in all_lessons()) >= 70


@pytest.mark.parametrize(
    ("lesson", "exercise_id", "route"),
    [
        ("books", "one-of-each", ["meld KD JK to K"]),
        ("books", "one-of-each", ["meld KD", "meld JK to K"]),
        ("the-foot", "wild-way-in", ["meld KD 2C"]),
        ("going-out", "meld-out", ["meld AD 2C"]),
    ],
)
def test_a_move_that_puts_the_goal_out_of_reach_is_remarked_on_at_once(lesson, exercise_id, route):
    assert exercise(lesson, exercise_id, "reconciled").played(route)[-1].status == "slip"


def test_the_example_for_maintainers_is_a_working_lesson():
    guide = (Path(__file__).parents[2] / "docs/maintainers/lessons.md").read_text(encoding="utf-8")
    lesson = read_lesson("guide", guide.split("```toml")[1].split("```")[0])
    assert all(fit(lesson, built_in(house)).exercises for house in MAIN_IDS)


@pytest.mark.parametrize("sheet", SHEETS)
def test_nothing_is_left_out_under_a_published_sheet(sheet):
    # A built-in house's id makes every fault an error.
    course = [fit(lesson, SHEETS[sheet]._replace(id="reconciled")) for lesson in all_lessons()]
    assert sum(len(fitted.exercises) for fitted in course) >= 70
    assert [frame.say for fitted in course for frame in fitted.frames if len(frame.say) > 180] == []


@pytest.mark.parametrize(
    ("sheet", "lesson", "said", "unsaid"),
    [
        ("three-stacks", "the-deal", "your knee, of 13 cards", "The other is your foot"),
        ("earned-foot", "the-foot", "Your foot must be earned", "Meld your last card"),
        ("book-of-sevens", "books", "A clean book of 7s scores 1,000", "earned your"),
        ("partnership", "going-out", "stick to the answer", "must be a discard"),
        ("card-maker", "going-out", "must be a discard", "stick to the answer"),
        ("draw-three", "the-pile", "meld the top card right away", "go right into your hand"),
        ("whole-pile", "threes", "can’t join them", "can join them"),
    ],
)
def test_a_lesson_teaches_what_sets_a_sheet_apart(sheet, lesson, said, unsaid):
    text = " ".join(frame.say for frame in fit(load_lesson(lesson), SHEETS[sheet]).frames)
    assert said in text
    assert unsaid not in text


def test_words_that_assume_too_much_of_a_custom_house_are_left_out():
    lesson = read_lesson(
        "x", LESSON + '[[steps]]\nassumes = "way_out = either"\nsay = "Either."\n[[steps]]\nsay = "End."'
    )
    for settings, words in (("draw = 3", ["Here.", "Either.", "End."]), ('last_card = "meld"', ["Here.", "End."])):
        assert [frame.say for frame in fit(lesson, house_from_text(settings)).frames] == words


def test_a_lesson_with_no_playable_step_shows_its_rules():
    house = house_from_text("meld_size = 5")
    page = lesson_html(fit(load_lesson("melds"), house), [house])
    assert "A meld is <b>5</b> or more" in page
    assert "Not in" not in page
    assert "Just the rules" in course_map([house])


def test_every_example_is_played_without_jokers():
    house = house_from_text("jokers = 0")
    lessons = [lesson for lesson in all_lessons() if lesson.id != "wild-books"]
    assert [lesson.id for lesson in lessons if not fit(lesson, house).frames] == []
    assert "joker" not in " ".join(frame.say for lesson in lessons for frame in fit(lesson, house).frames)


@pytest.mark.parametrize(
    ("house", "seats", "teams", "said"),
    [("pennies-from-heaven", 6, 2, "two teams of three"), ("cutthroat", 4, 4, "Everyone plays alone")],
)
def test_lessons_seat_the_house_s_own_table(house, seats, teams, said):
    frames = [frame for lesson in all_lessons() for frame in fit(lesson, built_in(house)).frames]
    assert {(len(frame.state.players), len(frame.state.teams)) for frame in frames} == {(seats, teams)}
    assert said in fit(load_lesson("the-deal"), built_in(house)).frames[0].say


def test_no_lesson_gives_a_lone_player_a_partner():
    house = built_in("cutthroat")
    pages = " ".join(lesson_html(fit(lesson, house), [house]) for lesson in all_lessons())
    assert re.findall(r"(?i).{30}(?:partner(?![\w-])|their team|the other team)", pages) == []


@pytest.mark.parametrize("house", CATALOGUE_IDS)
def test_nothing_is_left_out_under_a_catalogue_house(house):
    course = [fit(lesson, built_in(house)._replace(id="reconciled")) for lesson in all_lessons()]
    assert sum(len(fitted.exercises) for fitted in course) >= 70
    assert all(lesson_html(fitted, [*map(built_in, MAIN_IDS), built_in(house)]) for fitted in course)
