"""Every refusal that the engine can give: its rule, and the facts in its message."""

import ast
import pickle
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from handfoot import Refusal, UnreadableError, engine, read_move
from handfoot.engine.game import Game
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import make_meld
from handfoot.engine.moves import Discard, Draw, Group, Lay
from handfoot.engine.turn import play, refusal_of
from handfoot.houses import built_in
from handfoot.subjects.rulebook import RULES
from tests.support.positions import BOOKS, after, position

PILE = "7H 4S 6D 8C JH QD 4H 6S 10C"


def house(**changes):
    return replace(built_in("reconciled").rules, **changes)


def moved(move, rules="reconciled", **table):
    def attempt():
        state = position(rules, **{"melds": ["4 aces"], "drawn": True} | table)
        play(state, read_move(move, state) if isinstance(move, str) else move)

    return attempt


def laid(cards, rules="reconciled", to="", **table):
    return moved(f"meld {cards} {to}", rules, hand=f"{cards}, 9C 5D", **table)


def taken(rules="reconciled", move="take 7S 7D", **table):
    return moved(move, rules, **{"hand": "7S 7D 9C 5D", "pile": PILE, "drawn": False} | table)


def in_foot(move, hand, rules="reconciled", melds=BOOKS, **table):
    return moved(move, rules, hand=hand, foot="", melds=melds, **table)


def stalled():
    after(position("twin-cities", pile="7H", melds=["4 aces"])._replace(idle_turns=4), "take")


def too_soon_in_the_foot():
    state = position("game-night", hand="AS AH AD", foot="3 fours", melds=BOOKS, others=[{}, {"foot": ""}], drawn=True)
    after(state, "meld AS AH AD", "meld 3 fours")


def discarding_a_forbidden_wild():
    state = position(hand="2C 9D", drawn=True)
    after(state._replace(rules=replace(state.rules, never_discarded=("wild",))), "discard 2C")


def two_melds_of_kings(size, rules):
    raise next(surplus_melds([make_meld(("KS",) * size, rules), make_meld(("KH",) * 3, rules)], rules))


def over(number=1):
    return position(round=number)._replace(phase="over")


# the attempt, its rule, and what the message must hold
REFUSALS = [
    (lambda: play(over(), Draw()), "round-end", "The round is over"),
    (lambda: Game(position()).next_round(), "round-end", "isn’t over yet"),
    (lambda: Game(over(4)).next_round(), "game-end", "ended with round 4"),
    (moved("draw"), "turn", "already drawn or picked up"),
    (moved("discard KS", hand="KS", drawn=False), "turn", "Draw 2 cards first, or pick up the pile."),
    (moved("discard KS", "ten-thousand", hand="KS", drawn=False), "turn", "Draw 2 cards first."),
    (moved("discard QS", hand="KS"), "turn", "You don’t have any queens"),
    (moved("meld KS KH KD", hand="KS KH"), "turn", "You have only two kings"),
    (moved("discard KH", hand="KS"), "turn", "You don’t have the king of hearts"),
    (moved("meld KS KS KH", hand="KS KH KD"), "turn", "another king of spades"),
    (moved("discard 3H", "social-club", hand="3H KS"), "red-threes", "draw to replace them"),
    (discarding_a_forbidden_wild, "discard", "you can’t discard a 2"),
    (lambda: two_melds_of_kings(3, house()), "adding-to-melds", "only one unfinished meld of kings"),
    (lambda: two_melds_of_kings(7, house(second_meld="never")), "adding-to-books", "only one meld of kings"),
    (moved(Lay(())), "melds", "Choose the cards"),
    (moved(Lay((Group(()),))), "melds", "Choose the cards"),
    (laid("KS KH QD"), "melds", "mixes kings and queens"),
    (laid("KS KH"), "melds", "at least 3 cards, and this is only two kings. Add one more."),
    (laid("KS 2S JK"), "melds", "at least 2 real kings"),
    (laid("2S 2H JK"), "wild-melds", "two 2s and a joker"),
    (laid("3S 3C 3S"), "melding-threes", "Discard them"),
    (
        taken(
            house(threes_meld="any", red_threes_laid=True, three_blocks="none"), "take 3S 3C", hand="3S 3C", pile="3H"
        ),
        "red-threes",
        "never in a meld",
    ),
    (laid("4 kings 3 jokers"), "wild-limit", "3 wilds in the kings. A meld can have 2 at most, so save one"),
    (
        laid("KS KH 2S JK", "game-night"),
        "wild-limit",
        "2 wilds with 2 kings, and a meld needs more natural cards than wilds. Use 1",
    ),
    (laid("3 kings, 3 fives", melds=[]), "opening-minimum", "These come to 45. You need 50 to open in round 1."),
    (
        laid("3 aces", "ten-thousand", melds=None, teams=[{"score": 2500}]),
        "opening-minimum",
        "These come to 60. You need 90 to open with a total of 2,500.",
    ),
    (
        taken("social-club", "take AS AH", hand="AS AH 9C", pile=f"AD {PILE}", melds=[]),
        "opening-minimum",
        "40 without the pile’s top card. You need 50",
    ),
    (laid("2C", to="to Q"), "adding-to-melds", "no meld of queens"),
    (laid("2C", to="to dirty A"), "adding-to-melds", "no dirty book of aces"),
    (laid("2C", to="to meld 3"), "adding-to-melds", "no meld number 3"),
    (laid("KS", to="to A"), "adding-to-melds", "can’t add a king to the aces"),
    (laid("KS", "social-club", "to wild", melds=["3 deuces"]), "adding-to-melds", "Only wilds go there"),
    (laid("2C", "game-night", "to K", melds=["7 kings"]), "adding-to-books", "can’t add wilds to a book"),
    (laid("KS", melds=["7 kings"]), "adding-to-books", "second meld of kings needs at least 3 cards"),
    (laid("8 kings", house(books_grow=False)), "adding-to-books", "stops at 7 cards, and this would have 8"),
    (taken("ten-thousand"), "taking-the-pile", "nobody picks up the discard pile. Draw 2 cards"),
    (taken("foot-and-hand", pile=""), "taking-the-pile", "The discard pile is empty. Draw 1 card "),
    (taken("social-club", pile="7H 4S"), "taking-the-pile", "exactly 7 cards, and the pile has only 2"),
    (taken(pile="3S"), "blocked-pile", "The black 3 on top"),
    (taken(pile="JK"), "blocked-pile", "The joker on top"),
    (taken("twin-cities", melds=[]), "pile-before-opening", "has to open before"),
    (stalled, "stalled-pile", "nobody drawing or melding"),
    (taken(move="take"), "pile-pair", "two 7s in your hand to meld with the 7. Tap them"),
    (taken(move="take 7S", hand="7S 9C"), "pile-pair", "You have only one"),
    (taken(move="take", pile="8C"), "pile-pair", "two 8s in your hand to meld with the 8. You have none"),
    (in_foot("meld AS AH AD", "AS AH AD", melds=BOOKS[1:2]), "going-out", "1 more clean book and 2 more dirty books"),
    (in_foot("meld AS AH AD", "AS AH AD 4C", melds=BOOKS[1:]), "keep-two-cards", "only one card"),
    (in_foot("discard 4C", "4C", melds=BOOKS[1:]), "going-out", "That’s your last card. Your team needs 1 more clean"),
    (in_foot("meld AS AH AD", "AS AH AD", "social-club"), "partner-in-foot", "until your partner has played"),
    (too_soon_in_the_foot, "partner-in-foot", "finish one turn in your foot"),
    (in_foot("meld AS AH AD", "AS AH AD", house(last_card="discard")), "last-card", "have to discard your last card"),
    (in_foot("meld AS AH AD", "AS AH AD 4C", house(last_card="meld")), "last-card", "Lay down every card, or keep 2"),
    (in_foot("discard 4C", "4C", house(last_card="meld")), "last-card", "have to meld your last card"),
    (laid("3H 3S 3C", house(threes_meld="black")), "melding-threes", "only black 3s"),
    (laid("3S 3C 3S", house(threes_meld="black-to-go-out")), "melding-threes", "only as you go out"),
    (laid("8 kings", house(books_grow=False, second_meld="never")), "adding-to-books", "rest in your hand"),
    (
        laid("2C", house(wilds_on_book="dirty"), "to K", melds=["7 kings"]),
        "adding-to-books",
        "can’t add wilds to a clean book",
    ),
    (
        laid("KS KH 2S 2H JK", house(max_wilds=None, wild_ratio="equal")),
        "wild-limit",
        "can’t have more wilds than natural cards",
    ),
    (laid("KS KH KD 2S JK", house(wild_ratio="half")), "wild-limit", "2 natural cards for each wild"),
    (taken(house(pile_needs="any-meld"), "take"), "pile-pair", "meld the 7 on top right away"),
    (moved("meld AS", house(earned_by="own-book"), hand="AS 9C"), "foot", "foot until you finish a book"),
    (moved("discard AS", house(earned_by="team-book", knee_size=5), hand="AS"), "foot", "knee until your team has"),
    (moved("ask yes", "game-night"), "asking", "you don’t ask your partner"),
    (lambda: after(position(), "ask no", "ask yes"), "asking", "already asked"),
    (in_foot("meld AS AH AD", "AS AH AD", house(permission_needed=True)), "asking", "Ask your partner first"),
    (
        lambda: after(
            position(house(permission_needed=True), hand="4C", foot="", melds=BOOKS, drawn=True), "ask no", "discard 4C"
        ),
        "asking",
        "Your partner said no",
    ),
    (in_foot("discard 4C", "4C", house(foot_needed="partners-picked-up")), "partner-in-foot", "picked up their foot"),
    (moved("discard 7C", house(held_discards=("7",)), hand="7C 9C"), "discard", "until every team has a book of 7s"),
    (taken(house(book_blocks=True), melds=["7 sevens"]), "blocked-pile", "Your team has a book of 7s"),
    (taken(house(buried_wild="blocks"), pile="7H 4S JK"), "blocked-pile", "A wild is buried in the pile"),
    (
        taken(house(buried_wild="needs-pair", pile_needs="nothing"), "take", pile="7H JK"),
        "blocked-pile",
        "frozen the pile, so you need two 7s",
    ),
    (taken(house(pile_needs="match-and-wild"), "take 7S"), "pile-pair", "two 7s in your hand, or one and a wild"),
    (
        taken(house(each_player_opens=True, take_to_open="no"), hand=None, players=[{"has_opened": False}]),
        "pile-before-opening",
        "You have to open yourself",
    ),
    (
        in_foot("meld AS AH AD", "AS AH AD 7C", house(never_last_discard=("7",))),
        "last-card",
        "your last discard can’t be a 7",
    ),
    (in_foot("discard JK", "JK", house(never_last_discard=("wild",))), "last-card", "go out by discarding a joker"),
]


def refusals_in_the_source():
    for path in Path(engine.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal":
                yield path.name, node


@pytest.mark.parametrize(("attempt", "rule", "words"), REFUSALS, ids=[words for *_, words in REFUSALS])
def test_a_refusal_names_its_rule_and_the_facts(attempt, rule, words):
    with pytest.raises(Refusal) as caught:
        attempt()
    assert caught.value.rule == rule
    assert words in str(caught.value)
    assert rule in RULES


def test_every_refusal_in_the_source_is_tested_above(monkeypatch):
    reached, initialize = set(), Refusal.__init__

    def spy(self, rule, **facts):
        caller = sys._getframe(1)
        reached.add((Path(caller.f_code.co_filename).name, caller.f_lineno))
        initialize(self, rule, **facts)

    monkeypatch.setattr(Refusal, "__init__", spy)
    for attempt, _, _ in REFUSALS:
        with pytest.raises(Refusal):
            attempt()
    assert reached == {(name, call.lineno) for name, call in refusals_in_the_source()}


def test_asking_first_gives_the_same_refusal():
    state = position(hand="KS 9H")
    assert refusal_of(state, Draw()) is None
    assert refusal_of(state, Discard("KS")).rule == "turn"


def test_a_move_with_something_that_is_no_card_is_unreadable():
    with pytest.raises(UnreadableError, match="'king' is not a card"):
        play(position(drawn=True), Discard("king"))


def test_the_cause_stands_apart_from_the_advice():
    with pytest.raises(Refusal) as caught:
        taken(pile="3S")()
    assert (caught.value.code, caught.value.facts) == ("pile-blocked", {"top": "3S", "draws": 2})
    assert caught.value.cause == "The black 3 on top blocks the pile."
    assert caught.value.advice == "Draw 2 cards instead."


def test_every_refusal_is_whole_sentences_and_survives_pickling():
    for attempt, _, _ in REFUSALS:
        with pytest.raises(Refusal) as caught:
            attempt()
        made, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
        assert all(part[0].isupper() and part.endswith(".") for part in (made.cause, made.advice) if part)
        assert (copy.rule, copy.code, copy.cause, str(copy)) == (made.rule, made.code, made.cause, made.message)


def test_a_refusal_can_be_made_from_a_message():
    made = pickle.loads(pickle.dumps(Refusal("turn", "Not now.")))
    assert (made.rule, made.message, str(made)) == ("turn", "Not now.", "Not now.")
