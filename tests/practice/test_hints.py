"""Tapping what a hint lights makes the hint's move, and its words say where each card goes."""

import ast
import inspect
import re
from dataclasses import replace

import pytest

from handfoot import new_game, read_move
from handfoot.coach import hints, holding
from handfoot.coach.hints import reason_for
from handfoot.coach.taps import move_from_taps
from handfoot.engine.moves import Ask
from handfoot.engine.turn import play
from handfoot.houses import built_in, main_houses
from handfoot.practice.hint import hint_for
from handfoot.wording.hints import HINTS
from tests.support.computer_play import best
from tests.support.positions import position
from tests.support.random_houses import random_house


def lit(board, attribute):
    """Returns that attribute of each lit button, in the order shown."""
    return re.findall(rf'<button class="[^"]*\blit\b[^>]* {attribute}="([^"]*)"', board)


def tapped(state, say, board):
    """Returns the move made by tapping the lit cards, then the lit meld, stock or pile, or the button named."""
    places, actions = lit(board, "data-place"), lit(board, "data-action")
    assert len(actions) <= 1
    action = actions[0] if actions else re.search(r"Hint: </b>(Meld|Discard) ", say)[1].lower()
    return move_from_taps(state, action, tuple(lit(board, "data-card")), int(places[0]) if places else None)


def hints_followed(rules, seeds):
    """Plays whole rounds by tapping what each hint lights, and returns how many hints that took."""
    count = 0
    for seed in seeds:
        state = new_game(rules, players=rules.usual_seats, seed=seed).round
        while not state.is_over:
            if state.to_move:
                state = play(state, best(state))
                continue
            say, board, text = hint_for(state)
            move = read_move(text, state)
            if not isinstance(move, Ask):
                assert tapped(state, say, board) == move, say
                count += 1
            state = play(state, move)
    return count


@pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.name)
def test_the_lit_cards_make_the_hints_move(house):
    assert hints_followed(house.rules, range(20)) > 400


def test_so_they_do_in_odd_houses():
    assert sum(hints_followed(random_house(seed).rules, [seed]) for seed in range(25)) > 500


@pytest.mark.parametrize("ranks", [("wild",), ("4", "K")], ids="-".join)
def test_so_they_do_where_some_cards_may_not_be_discarded(ranks):
    assert sum(hints_followed(replace(house.rules, never_discarded=ranks), [0]) for house in main_houses()) > 100


def test_a_lay_that_taps_cannot_make_is_hinted_a_step_at_a_time():
    state = position(hand="4C 2C 6D 9S JH", melds=["3 4s", "5 aces, 1 joker"], drawn=True)
    for words in ("Meld a 4. Then your 4s", "Meld a 2 on your aces. That makes a dirty book of aces."):
        say, board, _ = hint_for(state)
        assert words in say
        state = play(state, tapped(state, say, board))
    assert [len(meld.cards) for meld in state.team.melds] == [4, 7]


@pytest.mark.parametrize(
    ("melds", "move", "words"),
    [
        (["3 4s", "4 aces"], "meld 4C, 2C to A", "Meld a 4 on your 4s and a 2 on your aces."),
        (["3 4s"], "meld 4C, KS KH 2C", "Meld a 4, and two kings plus a 2 as a new meld."),
        (["4 aces"], "meld KS KH 2C", "Meld two kings plus a 2 as a new meld."),
        (["7 kings"], "meld KS KH KD", "Meld three kings as a new meld. Then your unfinished kings will be four cards"),
        (["7 kings", "3 kings"], "meld KS", "Meld a king on your unfinished kings."),
        (["7 kings", "3 kings"], "meld KS to meld 1", "Meld a king on your clean book of kings."),
        (["7 4s", "7 4s"], "meld 4C to meld 2", "Meld a 4 on your second clean book of 4s."),
    ],
)
def test_the_words_say_where_each_card_goes(melds, move, words):
    state = position(hand="KS KH KD 4C 2C 9D 8D", melds=melds, drawn=True)
    assert words in reason_for(state, read_move(move, state))


@pytest.mark.parametrize(
    ("changes", "hand", "pile", "words"),
    [
        ({}, "7S 7D 9C", "3S", "Draw. The black 3 on top blocks the pile."),
        (
            {"short_pile": "refuse", "pile_cards": 7},
            "7S 7D 9C",
            "7H",
            "pick up exactly 7 cards, and the pile has only 1.",
        ),
        ({"meld_size": 4}, "7S 7D 9C", "7H", "The top discard doesn’t give you a good meld"),
    ],
)
def test_a_hint_to_draw_gives_the_true_cause(changes, hand, pile, words):
    state = position(replace(built_in("reconciled").rules, **changes), hand=hand, pile=pile, melds=["4 aces"])
    assert words in reason_for(state, best(state))


def test_a_wild_is_not_said_to_finish_a_book_where_it_cannot():
    rules = replace(built_in("reconciled").rules, max_wilds=0, dirty_books_needed=(0,))
    state = position(rules, hand="2C 4C 9D", drawn=True)
    assert "finish a book" not in reason_for(state, best(state))


def test_every_reason_has_a_wording_and_every_wording_a_reason():
    source = inspect.getsource(hints) + inspect.getsource(holding)
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    given = set()
    for call in (call for call in calls if ast.unparse(call.func) == "Reason"):
        for code in (node.value for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)):
            assert code in HINTS, f"No wording for {code}"
            assert {fact.arg for fact in call.keywords} == set(inspect.signature(HINTS[code]).parameters), code
            given.add(code)
    assert given == HINTS.keys()
