"""Rulings worked out from the sheets, what is asked on the way to them, and the command."""

import json

import pytest

from handfoot.answers.questions import QUESTIONS
from handfoot.cli import main
from handfoot.engine.errors import AmbiguousError
from handfoot.houses import built_in
from handfoot.houses.file import compact_toml
from handfoot.referee import live
from handfoot.referee.page import MISHAPS


def answer(house, question, hand="", top="", down="", facts=None):
    request = {"question": question, "hand": hand.split(), "top": top.split(), "facts": facts or {}}
    return live.answer_to(request | {"melds": [meld.split() for meld in down.split(";")]}, built_in(house).rules)


@pytest.mark.parametrize(
    ("case", "answers", "allowed", "words"),
    [
        (("reconciled", "lay", "KS KS KS 5S 5S 5S"), "opened=0 round=1", False, "5 more points"),
        (("reconciled", "lay", "KS 5S JK KS 5S 2S"), "opened=0 round=2", True, "= 100, and you need 90"),
        (("twin-cities", "lay", "AS AS AS 8S 8S 8S"), "opened=0 round=1", True, "15 + 60 = 75"),
        (("reconciled", "lay", "AS AS AS AS AS JK JK"), "opened=0", True, "need 180. It never takes more"),
        (("ten-thousand", "lay", "AS AS AS"), "opened=0 score=2500", False, "30 more points"),
        (("foot-and-hand", "lay", "4S 4S 4S"), "keeps=1", True, "You can meld three 4s"),
        (("reconciled", "lay", "3S 3S 3S"), "", False, "You can’t meld 3s"),
        (("reconciled", "lay", "KS KS"), "opened=1 melds=0", False, "one more king or one more wild"),
        (("reconciled", "lay", "KS KS KS 9S"), "opened=1 melds=0", False, "holding back a 9"),
        (("reconciled", "lay", "JK", "", "KS book"), "keeps=1", True, "it turns dirty"),
        (("game-night", "lay", "JK", "", "KS book"), "", False, "can’t add wilds to a book"),
        (("reconciled", "lay", "KS KS KS"), "opened=1 keeps=0", None, "whether you can go out"),
        (("reconciled", "pile", "9S 9S", "9S"), "opened=1 keeps=1", True, "two 9s"),
        (("reconciled", "pile", "9S 9S", "9S"), "opened=1 keeps=1", True, "Take the top 5."),
        (("reconciled", "pile", "9S 2S", "9S"), "", False, "one more 9 in your hand"),
        (("reconciled", "pile", "", "3S"), "", False, "blocks the pile"),
        (("reconciled", "lay", "2S", "", "KS book; QS QS QS"), "keeps=1", True, "to the queens"),
        (("reconciled", "lay", "JK", "", "8S 8S 8S 2S 2S"), "", False, "another meld that has room"),
        (("reconciled", "out", "3S 3S"), "clean=2 dirty=2", False, "only one discard"),
        (("ten-thousand", "pile"), "", False, "nobody picks up"),
        (("reconciled", "pile", "AS AS", "AS"), "opened=0 round=1", True, "60, and you need 50"),
        (("social-club", "pile", "AS AS", "AS"), "pile-7=7 opened=0 round=1", False, "10 more points"),
        (("social-club", "pile", "AS AS", "AS"), "pile-7=6", False, "a pile of 7 cards"),
        (("twin-cities", "pile", "", "AS"), "opened=0", False, "opening first"),
        (("twin-cities", "pile", "", "AS"), "opened=1 moving=1", True, "don’t need any matching"),
        (("reconciled", "out"), "clean=3 dirty=1", False, "1 more dirty book"),
        (("reconciled", "out", "4S 9S"), "clean=2 dirty=2 melds=0", False, "a 4 and a 9"),
        (("reconciled", "out", "2S 9S", "", "KS KS KS KS KS KS"), "clean=2 dirty=1", True, "finish the books"),
        (("game-night", "out"), "round=3 clean=2 dirty=3", False, "1 more clean book"),
        (("social-club", "out", "4S"), "clean=2 dirty=2 partner=2", False, "played a turn"),
        (("ten-thousand", "out", "4S"), "clean=0 wild=1", True, "has its books"),
        (("foot-and-hand", "out", "4S"), "", True, "play every card"),
    ],
)
def test_it_asks_only_what_matters_and_rules_as_the_sheet_does(case, answers, allowed, words):
    given = {}
    for fact, value in (each.split("=") for each in answers.split()):
        assert answer(*case, facts=given).fact == fact
        given[fact] = int(value)
    ruling = answer(*case, facts=given)
    assert ruling.allowed == allowed
    assert words in f"{ruling.reason} {ruling.remedy}"


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (("twin-cities", "lay", "JK " * 9), "9 jokers, and 4 decks hold only 8"),
        (("reconciled", "lay", "KS", "", "QS QS 2S 2S 2S"), "3 wilds in the queens"),
        (("reconciled", "lay", "KS", "", "QS QS QS; QS QS QS"), "only one unfinished meld of queens"),
        (("reconciled", "lay", "2S " * 15), "up to 14 wilds"),
        (("reconciled", "lay", "ZZ"), "isn’t a card"),
    ],
)
def test_cards_that_cannot_be_there_get_their_cause(case, cause):
    assert cause in answer(*case)


def test_a_three_needs_its_color_only_where_that_matters():
    request = {"house": "social-club", "text": "two kings and a three", "field": "hand"}
    with pytest.raises(AmbiguousError, match="red 3"):
        live.typed(request)
    assert live.typed(request | {"house": "reconciled"})["hand"] == ["KS", "KS", "3S"]


@pytest.mark.parametrize(
    ("said", "top", "hand"),
    [
        ("I have 3 kings and 2 2s", "", "KS KS KS 2S 2S"),
        ("a couple of sevens and a joker", "", "7S 7S JK"),
        ("Can I lay down three fives?", "", "5S 5S 5S"),
        ("for queens and to jokers", "", "QS QS QS QS JK JK"),
        ("KS 10H JK", "", "KS 10S JK"),
        ("nine on top and I have two nines", "9S", "9S 9S"),
        ("I’ve got a pair of aces and there’s an ace on top of the pile.", "AS", "AS AS"),
        ("The top card is a red three, and she has two kings", "3H", "KS KS"),
    ],
)
def test_cards_are_found_in_what_people_say(said, top, hand):
    typed = live.typed({"house": "reconciled", "text": said, "field": "hand"})
    assert (typed["top"], typed["hand"]) == (top.split(), hand.split())


def test_every_house_rules_on_the_same_cards():
    request = {"house": "reconciled", "question": "lay", "top": [], "hand": ["KS", "KS", "2S", "2S"], "melds": []}
    html = live.compare(request | {"facts": {"opened": 1, "melds": 0, "keeps": 1}})
    # Game Night and Twin Cities want more naturals than wilds.
    assert (html.count('<li class="yes"'), html.count('<li class="no"')) == (4, 2)


def test_the_pads_game_gives_each_teams_round_and_total():
    entries = {"team1.name": "Ann", "round1.team1.clean_books": "2", "round1.done": "yes"}
    teams = live.pad({"rules": compact_toml(built_in("reconciled")), "entries": entries})
    assert teams == [{"name": "Ann", "round": 2, "score": 1000}, {"name": "They", "round": 2, "score": 0}]


def test_each_suggestion_that_a_no_leads_to_is_marked_as_ours():
    assert all(QUESTIONS[each].is_mishap for each in (*MISHAPS.values(), "illegal-play"))


def refereed(tmp_path, capsys, record, *flags):
    (path := tmp_path / "table.toml").write_text(record, encoding="utf-8")
    status = main(["referee", str(path), *flags])
    return status, capsys.readouterr()


def test_the_command_gives_moves_that_replay(tmp_path, capsys):
    record = 'pile = "KS 7H"\n[[players]]\nhand = "KH KD AS AH AD 9C"\n'
    status, printed = refereed(tmp_path, capsys, record, "--json")
    report = json.loads(printed.out)
    assert (status, report["to_move"], [report[each]["allowed"] for each in ("open", "take", "out")]) == (
        0,
        1,
        [True, True, False],
    )
    for question in ("open", "take"):
        (path := tmp_path / "played.toml").write_text(
            f"moves = {json.dumps(report[question]['moves'])}\n{record}", encoding="utf-8"
        )
        assert main(["replay", str(path)]) == 0
        assert "Team 1: has not opened" not in capsys.readouterr().out
    assert "Open: Yes. Draw first. These come to 60, and you need 50." in refereed(tmp_path, capsys, record)[1].out


def test_the_command_rules_after_a_records_moves_and_names_what_stops_it(tmp_path, capsys):
    record = 'stock = "4C 5C"\nmoves = ["draw", "meld KS KH KD"]\n[[players]]\nhand = "KS KH KD 9C"\n'
    status, printed = refereed(tmp_path, capsys, record, "--json")
    assert (status, json.loads(printed.out)["open"]["remedy"]) == (1, "20 more points")
    assert "Move 2 is refused" in printed.err
    status, printed = refereed(tmp_path, capsys, '[[teams]]\nmelds = ["KS QS JS"]\n')
    assert (status, "mixes" in printed.err) == (2, True)


def test_a_partner_who_must_agree_is_asked_in_the_moves(tmp_path, capsys):
    house = 'name = "Askers"\nbase = "reconciled"\npermission_needed = true'
    books = ["7 kings", "7 queens", "6 fours and a two", "6 fives and a two"]
    record = f"house = {json.dumps(house)}\ndrawn = true\n[[teams]]\nmelds = {json.dumps(books)}\n"
    record += '[[players]]\nhand = "KS 9C"\nfoot = ""\n[[players]]\n[[players]]\nfoot = ""\n'
    out = json.loads(refereed(tmp_path, capsys, record, "--json")[1].out)["out"]
    assert (out["allowed"], out["moves"][0]) == (True, "ask yes")
