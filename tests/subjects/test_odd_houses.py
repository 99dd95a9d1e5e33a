"""What is said where a house's options make the usual sentence false."""

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.houses import built_in, house_from_text
from handfoot.lessons.course import fit
from handfoot.lessons.file import load_lesson
from handfoot.lessons.page import lesson_html
from handfoot.printing.items import ITEMS, Order, document_for
from handfoot.printing.to_html import document_html
from handfoot.subjects.rulebook import GLOSSARY, RULES, said
from handfoot.views.overview import in_one_minute
from handfoot.views.verdicts import move_verdicts


def everything(house):
    """The rulebook, the answers, the home page and every printed item."""
    rules = house.rules
    answers = (question.said(rules).words() for question in QUESTIONS.values())
    printed = (document_html(document_for(item, Order(house, (house,), house))) for item in ITEMS)
    text = " ".join([said(" ".join(RULES), rules).words(), *answers, in_one_minute(house), *printed])
    return text.replace("<b>", "").replace("</b>", "")


@pytest.mark.parametrize(
    ("settings", "false", "true"),
    [
        ("books_grow = false", "All three cards go on the meld", "Not if your meld is only one or two cards short"),
        ("jokers = 0", "jokers are wild", "2s are wild."),
        ('base = "ten-thousand"\nclean_books_needed = 2', "will do in place", "doesn’t count as one of the clean"),
        ('pile_needs = "nothing"', "if you open as you do", "without opening"),
        ('pile_needs = "nothing"', "or open as you pick it up", "You don’t have to have opened."),
        ("meld_size = 4", "can start a meld or join one", "add enough other cards to make 4"),
        ("pile_cards = 1", "cards under the top one go", "pick up the top card of the discard pile"),
        ("always_alone = true", "tell your partner", "Everyone plays alone, so keep your cards to yourself."),
        ("always_alone = true", "ask your partner", "there is no one to ask"),
        ("table_sizes = [2, 3]", "even if your partner", "you don’t wait for anyone"),
        ('last_card = "meld"', "discard every turn, even when you go out", "You skip the discard only"),
        ("draw = 2", "discard every turn, even when you go out", "You skip the discard only"),
        ('last_card = "discard"\ndiscard_out_bonus = 200', "100 by melding", "The team that goes out scores 200."),
        ('last_card = "discard"\ndiscard_out_bonus = 200', "+100 or +200", "Going out</th><td>+200"),
        ('last_card = "meld"\nlast_turns = "after-discard"', "one more turn", "The round ends the moment"),
        ('dealing = "dealer"\nfirst_player = "first-cut"', "cut first", "The player on the dealer’s left starts."),
        (
            "clean_books_needed = [0, 0, 0, 1]\ndirty_books_needed = [0, 0, 0, 1]",
            "<td>no</td>",
            "Round 1</th><td>No books",
        ),
        ('wild_melds = true\nwilds_on_book = "none"', "Wilds can’t be melded", "A wild book is the exception"),
        ("max_wilds = 0\ndirty_books_needed = 0", "within the", "No book is ever dirty"),
        ("table_sizes = [2]", "Four players use", "Two players use 5 decks."),
        ("draw = [1, 2]", "then 2 by round", "Draw 1 in round 1, then 2."),
        ("extra_decks = [0, 0, 1, 1, 2]", "Four players use 5", "Four players use 6 decks."),
    ],
)
def test_the_words_follow_the_house(settings, false, true):
    text = everything(house_from_text(settings))
    assert false not in text
    assert true in text


def test_no_joker_is_shown_or_defined_as_always_there():
    assert 'data-card="JK"' not in in_one_minute(house_from_text("jokers = 0"))
    assert [term.id for term in GLOSSARY if "joker" in term.meaning and "if your decks" not in term.meaning] == []


@pytest.mark.parametrize("item", ["score-sheet", "score-card", "table-card", "cheat-sheet"])
def test_game_night_s_papers_say_that_the_team_that_goes_out_is_forgiven(item):
    for house_id, is_forgiven in (("game-night", True), ("twin-cities", False)):
        house = built_in(house_id)
        assert (
            "goes out doesn’t count its leftover" in document_html(document_for(item, Order(house, (), house)))
        ) == is_forgiven


def exercise(lesson, exercise_id, house_id):
    return next(each for each in fit(load_lesson(lesson), built_in(house_id)).exercises if each.id == exercise_id)


def test_ten_thousand_s_lessons_know_its_last_turn_its_one_book_and_its_wild_books():
    assert "everyone else gets one more turn" in exercise("going-out", "discard-out", "ten-thousand").then
    assert "plenty" not in exercise("not-out-yet", "wrong-kind", "ten-thousand").ask
    assert "Any meld with a wild" not in lesson_html(fit(load_lesson("wilds"), built_in("ten-thousand")), ())


@pytest.mark.parametrize(("house", "turned_up"), [("ten-thousand", 0), ("social-club", 0), ("reconciled", 1)])
def test_the_first_turn_starts_with_a_card_up_only_where_one_is_turned(house, turned_up):
    assert len(exercise("the-deal", "first-draw", house).start.pile) == turned_up


def test_each_house_is_asked_about_its_own_way_of_taking_a_two():
    quiz = exercise("the-pile", "wild-on-top", "reconciled")
    houses = [built_in(each) for each in ("reconciled", "social-club", "twin-cities")]
    assert quiz.is_any_take
    assert [verdict.allowed for verdict in move_verdicts(quiz.state, None, houses)] == [False, True, True]
