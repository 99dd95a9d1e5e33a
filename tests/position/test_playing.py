"""Trying moves on a position, asking about it, and downloading it."""

import random

import pytest

from handfoot.hands.onward import played_on
from handfoot.houses import MAIN_IDS, built_in
from handfoot.houses.file import compact_toml
from handfoot.position.dealing import round_of
from handfoot.position.link import read_link
from handfoot.position.setup import setup_of
from handfoot.records.record import read_record
from handfoot.views.keypad import KINDS
from tests.support.computer_play import positions
from tests.support.random_houses import random_house
from tests.support.setups import ask, code_in, set_up
from tests.support.sheets import SHEETS

RULES = built_in("reconciled").rules
ASKING = {"id": "own-a", "name": "Ours", "rules": "may_ask_to_go_out = true\npermission_needed = true"}
BOOKS = ["K " * 7, "Q " * 7, "8 8 8 8 8 2 2", "9 9 9 9 9 9 JK", "5 5 5"]


def hand_of(setup):
    return list(round_of(setup, RULES).player.hand)


def test_a_refusal_gives_its_rule_and_leaves_the_table():
    setup = set_up("7 7 7 9 4", phase="play")
    reply = ask("act", setup=setup, action="meld", cards=hand_of(setup)[:3])
    assert "rules/#opening-minimum" in reply["say"]
    assert reply.keys() == {"say"}


def test_the_link_follows_the_moves():
    setup = set_up("A A A 9 4", phase="play")
    reply = ask("act", setup=setup, action="meld", cards=hand_of(setup)[:3])
    linked = round_of(read_link(code_in(reply["link"]))[0], RULES)
    assert (list(linked.player.hand), linked.team.melds[0].rank) == (hand_of(setup)[3:], "A")


def test_the_referee_answers_three_questions_about_the_table_as_it_lies():
    setup = set_up("5 9", BOOKS, in_foot=True, phase="play")
    _, *answers = ask("rulings", setup=setup).split("<h3>")
    looks = {answer.partition("<")[0]: answer.partition('class="ruling ')[2].partition('"')[0] for answer in answers}
    assert looks == {"Can I open?": "moot", "Can I take the pile?": "no", "Can we go out?": "yes"}


def test_the_coach_says_so_when_a_setup_leaves_no_move():
    assert "no way to finish" in ask("hint", setup=set_up("9", ["5 5 5"], in_foot=True, phase="play"))["say"]


@pytest.mark.parametrize(
    ("text", "are_melds", "read"),
    [
        ("two kings, a red three and a joker", False, [["KS", "KS", "3H", "JK"]]),
        ("KH 10D 2C", False, [["KS", "10S", "2S"]]),
        ("three kings; two queens and a deuce", True, [["KS"] * 3, ["QS", "QS", "2S"]]),
    ],
)
def test_typed_cards_become_keys(text, are_melds, read):
    assert ask("read", text=text, areMelds=are_melds) == read


@pytest.mark.parametrize(("text", "words"), [("a three", "“red 3” or a “black 3”"), ("two dragons", "dragons")])
def test_typed_cards_that_are_unclear_get_a_message(text, words):
    assert words in ask("read", text=text, areMelds=False)["error"]


def random_setup(chance):
    melds = [" ".join([rank] * chance.randint(4, 7)) for rank in chance.sample("456789QK", chance.randint(0, 6))]
    setup = set_up("", melds[::2], melds[1::2], in_foot=chance.random() < 0.5, seed=chance.randrange(99))
    setup["players"][0]["hand"]["cards"] = chance.choices(KINDS, k=chance.randint(3, 14))
    setup["pile"]["size"] = chance.choice([0, 1, 12])
    return setup | {"phase": chance.choice(["draw", "play"])}


HOUSES = [*map(built_in, MAIN_IDS), SHEETS["three-stacks"], *map(random_house, range(5))]


@pytest.mark.parametrize(("seed", "house"), list(enumerate(HOUSES)), ids=lambda each: getattr(each, "id", each))
def test_hints_lead_to_the_count_and_the_record_replays_to_the_same_table(seed, house):
    chance, kept = random.Random(seed), {"id": house.id, "name": house.name, "rules": compact_toml(house)}
    setups = (random_setup(chance) for _ in range(50))
    request = {"kept": kept, "setup": next(each for each in setups if not ask("check", kept=kept, setup=each)["fault"])}
    reply = ask("show", **request)
    while "count" not in reply:
        request["moves"] = reply["moves"]
        reply = ask("accept", **request, move=ask("hint", **request)["move"])
    replay = read_record(ask("record", **request | {"moves": reply["moves"]})).replay()
    end = played_on(round_of(request["setup"], house.rules), reply["moves"])
    assert (replay.refusal, replay.end.is_over) == (None, True)
    assert (replay.end.players, replay.end.stock, replay.end.out) == (end.players, end.stock, end.out)
    assert [team.melds for team in replay.end.teams] == [team.melds for team in end.teams]


def test_a_record_keeps_the_partners_answer():
    text = ask("record", kept=ASKING, setup=set_up("K K", permission=True))
    assert read_record(text).replay().end.permission is True


def test_the_partner_can_be_asked():
    reply = ask("act", kept=ASKING, setup=set_up("5 9", BOOKS, in_foot=True, phase="play"), action="ask", cards=[])
    assert "Your partner says" in reply["say"]
    assert reply["moves"] in (["ask yes"], ["ask no"])


def test_a_record_of_a_table_after_a_reshuffle_holds_it_as_it_lies():
    record = read_record(ask("record", setup=set_up("K K", reshuffles=1), moves=["draw"])).replay()
    assert (record.moves, record.end.phase, len(record.end.player.hand)) == ((), "play", 4)


def test_the_others_wait_for_the_reader_when_it_is_their_turn():
    setup = setup_of(next(state for state in positions(RULES) if state.to_move == 1))
    shown = ask("show", setup=setup)
    assert (shown["isWaiting"], shown["moves"]) == (True, [])
    assert "Left is up" in shown["say"]
    assert "Your turn: draw" in ask("act", setup=setup, action="wait", cards=[])["say"]
