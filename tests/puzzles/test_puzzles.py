"""The puzzles hold under each house, and a reader's taps are judged rightly."""

import json
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from handfoot.bridge import handle
from handfoot.engine.errors import ImpossibleError, UnreadableError
from handfoot.houses import built_in, main_houses
from handfoot.lessons.prose import check_declared
from handfoot.puzzles.choosing import LINE, choice_line
from handfoot.puzzles.file import GRADES, KINDS, all_puzzles, puzzle_called, read_puzzles
from handfoot.puzzles.goals import Cause
from handfoot.puzzles.page import collection
from handfoot.puzzles.proof import offers, proved
from handfoot.puzzles.words import MISSES, goal_text
from handfoot.site.puzzles import checked
from scripts.puzzles.grading import grade_of
from scripts.puzzles.mine import candidate, turns
from tests.support.puzzles import taps_for, written_taps
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

each_house = pytest.mark.parametrize("house", main_houses(), ids=lambda house: house.id)
RECONCILED = built_in("reconciled").rules


def ask(op, puzzle, house="reconciled", **request):
    reply = json.loads(
        handle(json.dumps({"op": f"puzzle-{op}", "house": house, "puzzle": puzzle, "moves": []} | request))
    )
    return reply.get("answer", reply)


def tapping(puzzle, all_taps, house="reconciled"):
    """Return the reply to each set of taps, as its status and its plain words."""
    moves, replies = [], []
    for taps in all_taps:
        reply = ask("act", puzzle, house, moves=moves, **taps)
        moves = [*moves, reply["move"]] if "move" in reply else moves
        replies.append((reply["status"], re.sub("<.*?>", "", reply["say"])))
    return replies


def meld(cards, place=None):
    return {"action": "meld", "cards": cards.split(), "place": place}


def discard(card):
    return {"action": "discard", "cards": [card]}


def changed(puzzle_id, **keys):
    puzzle = puzzle_called(puzzle_id)
    return puzzle._replace(table=puzzle.table | keys)


def test_there_are_enough_puzzles_and_none_shares_an_id_or_a_title():
    puzzles = all_puzzles()
    assert checked() == len({each.id for each in puzzles}) == len({each.title for each in puzzles}) >= 40
    assert all(re.fullmatch("[a-z-]+", each.id) and each.id not in ("today", "content") for each in puzzles)


@each_house
def test_each_house_offers_every_kind_and_grade(house):
    offered = [offer.puzzle for offer in offers(house.rules)]
    assert len(offered) >= 25
    assert {each.kind for each in offered} == set(KINDS)
    assert min(Counter(each.grade for each in offered)[grade] for grade in GRADES) >= 5
    assert sorted(collection(house)["daily"]) == sorted(each.id for each in offered)


@each_house
def test_grades_are_as_measured_and_words_fit_a_phone(house):
    for offer in offers(house.rules):
        assert grade_of(offer) == offer.puzzle.grade, offer.puzzle.id
        assert len(offer.hints) >= 2
        assert max(map(len, (offer.then, *offer.hints, goal_text(offer)))) <= 160, offer.puzzle.id


def test_no_puzzle_types_a_figure():
    for puzzle in all_puzzles():
        check_declared(puzzle.table | {"assumes": "loss, margin K"})


@each_house
def test_every_solution_can_be_tapped(house):
    for offer in (offer for offer in offers(house.rules) if offer.goal):
        statuses = [status for status, _ in tapping(offer.puzzle.id, written_taps(offer), house.id)]
        assert statuses == ["going"] * (len(statuses) - 1) + ["solved"], offer.puzzle.id


@each_house
def test_every_other_way_that_the_search_finds_can_be_tapped_too(house):
    for offer in (offer for offer in offers(house.rules) if offer.goal):
        start = offer.goal.start
        for line in offer.goal.solutions(start):
            # Where the last card has to go down with the meld before it, tapping that meld takes it along.
            moves = [
                type(move)(move.groups[:1]) if start.team.melds and hasattr(move, "groups") else move
                for move in line.moves
            ]
            replies = tapping(offer.puzzle.id, (taps_for(move, start) for move in moves), house.id)
            assert replies[-1][0] == "solved", (offer.puzzle.id, replies)


def test_the_line_under_the_hand_shows_where_the_wilds_go():
    in_a_row, shared = "5S 5D 8S 8H 8C KH KC 2D JK", "5S 5D 2D 8S 8H 8C KH KC JK"
    assert ask("chosen", "fair-shares", cards=in_a_row.split()) == "130 points: can’t meld. 2 wilds on kings."
    assert ask("chosen", "fair-shares", cards=shared.split()) == "130: enough. 1 wild on 5s, 1 on kings."
    refused = ask("act", "fair-shares", action="meld", cards=in_a_row.split())
    assert "Each wild goes with the card you tapped just before it." in refused["say"]


@each_house
def test_a_choice_is_called_enough_only_if_it_is_allowed(house):
    rng, enough = random.Random(0), 0
    for offer in (offer for offer in offers(house.rules) if offer.goal and offer.goal.kind == "open"):
        start = offer.goal.start
        hand, action = start.player.hand, "take" if start.phase == "draw" else "meld"
        shuffled = [rng.sample(hand, rng.randint(1, len(hand))) for _ in range(10)]
        for cards in [next(iter(written_taps(offer)))["cards"], *shuffled]:
            line = choice_line(start, tuple(cards))
            assert len(line) <= LINE or not start.needed_to_open(start.team), line
            if "enough" in line:
                enough += 1
                assert ask("act", offer.puzzle.id, house.id, action=action, cards=cards)["status"] != "refused"
    assert enough or not house.rules.opening_minimum(1, 0)


@each_house
def test_every_obvious_play_is_stopped(house):
    for offer in (offer for offer in offers(house.rules) if offer.goal):
        statuses = [status for status, _ in tapping(offer.puzzle.id, written_taps(offer, "trap"), house.id)]
        assert statuses[-1] in ("slipped", "refused"), offer.puzzle.id


@pytest.mark.parametrize(
    ("puzzle", "house", "taps", "status", "words"),
    [
        ("two-pairs", "reconciled", [meld("JK", 0)], "slipped", "can’t get rid of all your other cards"),
        ("two-pairs", "reconciled", [discard("4D")], "slipped", "ends your turn"),
        ("two-pairs", "reconciled", [meld("6S 6H")], "refused", "at least 3 cards"),
        ("two-pairs", "reconciled", [meld("9D 9C 2H 6S 6H JK"), discard("4D")], "solved", "Each pair needs a wild"),
        ("one-of-each", "reconciled", [meld("2C", 2)], "slipped", "won’t have the books"),
        # A dirty book of kings, in place of a clean one and a dirty book of 9s, loses a clean book's bonus.
        ("one-wild-to-spend", "reconciled", [meld("2S", 4)], "slipped", "500 less than the best"),
        ("one-wild-to-spend", "ten-thousand", [meld("2S", 4)], "slipped", "300 less than the best"),
        # A joker is worth 50 and a 2 is worth 20.
        ("which-wild", "reconciled", [meld("2D", 4)], "slipped", "30 less"),
        # Melding out gains 500 − 250 and the joker's 50. The book drops from 300 to 100.
        ("dirty-on-purpose", "ten-thousand", [meld("7H"), meld("9S"), discard("JK")], "slipped", "score 100 more"),
        ("exact-change", "reconciled", [meld("8H 8H JK JK")], "slipped", "opens with 120 points, and the goal is 90"),
        ("fair-shares", "reconciled", [meld("5S 5D 8S 8H 8C KH KC 2D JK")], "refused", "only two 5s"),
        ("fair-shares", "reconciled", [meld("8S 8H 8C KH KC JK")], "slipped", "not with exactly the cards"),
        ("top-card", "reconciled", [{"action": "draw", "cards": []}], "slipped", "Once you draw"),
        (
            "top-card",
            "reconciled",
            [{"action": "take", "cards": ["9S", "9H", "AS", "AD", "JK"]}],
            "slipped",
            "keep a joker",
        ),
        ("keep-playing", "reconciled", [meld("2H", 1)], "slipped", "not with clean aces"),
        ("double-eights", "reconciled", [meld("2H", 1)], "slipped", "not with 2 books"),
    ],
)
def test_what_a_move_is_told(puzzle, house, taps, status, words):
    told = tapping(puzzle, taps, house)[-1]
    assert told[0] == status and words in told[1], told


def test_every_miss_has_words():
    assert set(MISSES) == set(Cause.__args__)


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (changed("two-pairs", hand="4D 5D 6S 6H 9D 9C 2H JK"), "finds no way"),
        (changed("two-pairs", solution=["meld 6S 6H 2H"]), "doesn’t meet the goal"),
        (changed("two-pairs", trap=["meld 6S 6H JK"]), "is “nothing”"),
        (changed("two-pairs", fails="books"), "is “stuck”"),
        (changed("which-wild", solution=["meld QH to Q", "meld 2D to 5", "discard JK"]), "doesn’t meet the goal"),
        (changed("thin-ice", illegal=1), "not the only one"),
        (changed("thin-ice", plays=["4S 5S 6S", "QH 2S JK"]), "not the only one"),
    ],
)
def test_a_false_puzzle_is_not_offered(puzzle, fault):
    with pytest.raises(ImpossibleError, match=fault):
        proved(puzzle, RECONCILED)


def test_no_puzzle_is_offered_where_it_would_turn_on_a_hidden_card():
    with pytest.raises(ImpossibleError, match="can’t be seen"):
        proved(changed("two-pairs", hand="3H 6S 6H 9D 9C 2H JK"), built_in("social-club").rules)
    with pytest.raises(ImpossibleError, match="earned"):
        proved(puzzle_called("two-pairs"), replace(RECONCILED, earned_by="own-book"))


def test_a_faulty_file_names_the_puzzle():
    with pytest.raises(UnreadableError, match=r"spot\.toml, puzzle odd: A puzzle needs title"):
        list(read_puzzles("spot", '[[puzzles]]\nid = "odd"'))


def test_bad_requests_are_answered_in_words():
    assert "no puzzle called" in ask("show", "two-pai")["error"]
    assert "no moves" in ask("show", "thin-ice")["error"]


def test_any_house_gets_the_puzzles_that_hold_under_it():
    for house in (
        SHEETS["earned-foot"],
        SHEETS["three-stacks"],
        SHEETS["book-of-threes"],
        *map(random_house, range(3)),
    ):
        assert collection(house)["puzzles"], house.name
    one_wild = {offer.puzzle.id for offer in offers(replace(RECONCILED, max_wilds=1))}
    assert "two-pairs" in one_wild  # a wild for each pair
    assert "make-a-home" not in one_wild  # two wilds in the second meld


def test_the_miner_keeps_a_position_only_if_the_obvious_play_fails():
    table = {"hand": "5S 5C 8S JH JK", "ours": "7 fives; 7 eights"}
    assert candidate("foot", table, built_in("game-night").rules)["trap"] == ["meld 5S 5C to 5"]
    assert candidate("foot", table, RECONCILED) is None  # the joker can go on a book


def test_the_miner_looks_at_every_seat_just_after_its_draw():
    seen = list(turns(RECONCILED, seed=0))
    assert [state.to_move for state in seen[:5]] == [(seen[0].to_move + n) % 4 for n in range(5)]
    assert len(seen[0].player.hand) == 11 + 2
