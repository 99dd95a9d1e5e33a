"""The six hands under each house, and what a faulty one is told."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from handfoot.engine.cards import RED_THREES, WILDS
from handfoot.engine.errors import InputError
from handfoot.engine.scoring import score_round
from handfoot.hands import finishes
from handfoot.hands.file import all_hands, load_hand, read_hand
from handfoot.hands.finishes import Finish
from handfoot.hands.page import frames_of, story_html
from handfoot.hands.story import fit, story_for
from handfoot.houses import MAIN_IDS, built_in
from tests.support.sheets import SHEETS

ROOT = Path(__file__).parents[2]
HAND_IDS = ["getting-down", "worth-taking", "keeping-it-clean", "race-to-the-foot", "when-to-go-out", "whole-round"]
# One has no minimum to reach, and the other no pile to pick up.
ELSEWHERE = {("getting-down", "foot-and-hand"), ("worth-taking", "ten-thousand")}
RECONCILED = built_in("reconciled")


def story(hand_id, house_id="reconciled"):
    return story_for(load_hand(hand_id), built_in(house_id))


def own_house(**options):
    return RECONCILED._replace(id="own-a", name="Lake House", rules=replace(RECONCILED.rules, **options))


def test_the_hands_keep_their_addresses_and_order():
    assert [hand.id for hand in all_hands()] == HAND_IDS


@pytest.mark.parametrize("house", MAIN_IDS)
@pytest.mark.parametrize("hand", HAND_IDS)
def test_a_hand_follows_the_house_asks_and_ends(hand, house):
    told = story(hand, house)
    is_elsewhere = (hand, house) in ELSEWHERE
    assert told.house.id == ("reconciled" if is_elsewhere else house)
    assert ("Shown under Reconciled rules." in story_html(told, built_in(house))) == is_elsewhere
    questions = [n for n, step in enumerate(told.steps) if step.choices]
    assert len(questions) >= 3
    assert all(told.steps[n + 1] in told.steps[n].choices for n in questions)
    assert told.end.out
    frames = list(frames_of(told))
    boards = [frame.board for frame in frames if not frame.is_aside]
    assert all(board != next_board for board, next_board in pairwise(boards))
    assert len({frame.anchor for frame in frames}) == len(frames)
    assert "The round goes to" in frames[-1].say
    assert [frame.say for frame in frames if re.search(r"[][{}|]| [,.]", frame.say)] == []


@pytest.mark.parametrize("house", MAIN_IDS)
@pytest.mark.parametrize("hand", HAND_IDS)
def test_a_stacked_deal_uses_each_card_of_the_decks_once(hand, house):
    state = story(hand, house).steps[0].state
    held = [card for player in state.players for card in player.hand + player.foot]
    melded = [card for team in state.teams for meld in team.melds for card in meld.cards]
    assert Counter([*held, *melded, *state.stock, *state.pile]) == Counter(state.rules.all_cards(4))


@pytest.mark.parametrize(("house", "size"), [("reconciled", 11), ("foot-and-hand", 11), ("twin-cities", 13)])
def test_the_whole_round_starts_from_a_full_deal(house, size):
    players = story("whole-round", house).steps[0].state.players
    assert {(len(player.hand), len(player.foot)) for player in players} == {(size, size)}


def test_the_whole_round_adds_up():
    kings, aces, queens, jacks, eights, fives, fours = 11 * 10, 5 * 20, 8 * 10 + 70, 5 * 10, 8 * 10, 6 * 5 + 70, 5 * 5
    cards = kings + aces + queens + jacks + eights + fives + fours
    partners_leftovers = 10 + 10 + 5 + 5
    assert score_round(story("whole-round").end)[0].total == 100 + 2 * 500 + 2 * 300 + cards - partners_leftovers


@pytest.mark.parametrize(
    ("hand", "house", "words"),
    [
        # The bonus that was won, and a joker that counts for the team instead of against it.
        ("keeping-it-clean", "reconciled", "just in time was worth 400 points"),
        ("keeping-it-clean", "ten-thousand", "just in time was worth 200 points"),
        ("keeping-it-clean", "ten-thousand", "They close two books, and Left is down"),
        ("when-to-go-out", "social-club", "going out also depends on your partner"),
        ("whole-round", "twin-cities", "three make only 60, and you need 75"),
        ("getting-down", "twin-cities", "That’s only 55, and you need 100"),
        ("worth-taking", "social-club", "fewer than 7 cards"),
        ("race-to-the-foot", "game-night", "the red 3 would cost 500"),
        ("whole-round", "social-club", "laid down for 100 and replaced"),
    ],
)
def test_the_figures_are_the_houses_own(hand, house, words):
    assert any(words in re.sub("</?b>", "", frame.say) for frame in frames_of(story(hand, house)))


@pytest.mark.parametrize("hand", HAND_IDS)
def test_a_step_that_draws_names_all_that_was_drawn(hand):
    drawing = [step for step in load_hand(hand).steps if "you: draw" in step.get("play", "")]
    assert drawing
    # One note names its two cards itself, to say where each goes.
    assert [step["say"] for step in drawing if not re.search("{drawn}|a jack, and an 8", step["say"])] == []


@pytest.mark.parametrize("house", MAIN_IDS)
@pytest.mark.parametrize("hand", ["getting-down", "worth-taking"])
def test_the_skipped_turns_leave_the_reader_no_card_that_needs_an_excuse(hand, house):
    assert WILDS.union(RED_THREES).isdisjoint(story(hand, house).end.players[0].hand)


def test_the_best_answer_is_not_always_in_one_place():
    places = Counter(
        [choice.verdict for choice in step.choices].index("best")
        for hand in HAND_IDS
        for step in story(hand).steps
        if step.choices
    )
    assert max(places.values()) <= places.total() / 2


def test_a_built_in_hand_never_asks_the_computer_player(monkeypatch):
    monkeypatch.setattr(finishes, "choose_move", None)
    assert all(story(hand, house).end.is_over for hand in HAND_IDS for house in MAIN_IDS)


@pytest.mark.parametrize("hand", HAND_IDS)
def test_a_hand_follows_an_own_house_where_it_holds(hand):
    house = own_house(clean_book_bonus=700)
    told = story_for(load_hand(hand), house)
    assert told.house == house
    assert "<b>700</b>" in story_html(told, house)


@pytest.mark.parametrize("options", [{"book_size": 8}, {"knee_size": 9}, {"meld_size": 4}], ids=str)
def test_a_hand_says_whose_rules_it_shows_where_it_does_not_hold(options):
    house = own_house(**options)
    for hand in all_hands():
        shown = story_html(story_for(hand, house), house)
        assert f'Shown under Reconciled rules. <a href="~/compare/#visit=1/{house.id}/reconciled/end">' in shown


@pytest.mark.parametrize("name", SHEETS)
def test_every_hand_can_be_shown_to_a_reader_of_another_sheet(name):
    assert all(story_for(hand, SHEETS[name]).end.is_over for hand in all_hands())


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("K K K K K K;", "K K K K K;", "Reconciled: step 2: Its words assume “short K = 1”"),
        ("meld 2 to Q; discard 3b", "meld 2 to K; discard 3b", "step 2: “Close the queens”: Its words assume"),
        ("closing them is a sure {book_bonuses.dirty}", "closing them is a sure 300", "step 2: .* typed in: 300"),
        ('assumes = "hand 9 = 0, hand JK = 1, count left = 1"', "", "step 6: A note needs"),
        ("meld 2 to K", "meld 2 to 8", "“Close the kings”: It is refused under adding-to-melds"),
        ("meld 2 to K", "meld JK to K", "“Close the kings”: There is no JK"),
        ("partner: meld K, 9", "right: meld K, 9", "step 3: It is the turn of partner"),
        ('verdict = "fair"', 'verdict = "best"', "exactly one of them the best|cannot have"),
        ('verdict = "fair"', 'verdict = "fine"', "A choice needs a verdict"),
        ("draw Q 7", "draw Q 11", "“11” is not a card"),
        ("{holding left}", "{holding west}", "“west” is not a seat"),
        ("{bonus_gained}", "{bonus_won}", "bonus_won.* is not known"),
    ],
)
def test_a_faulty_hand_names_its_file_place_and_cause(old, new, complaint):
    text = (ROOT / "tutorials/hands/keeping-it-clean.toml").read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(InputError, match=f"tutorials/hands/faulty.toml.*({complaint})"):
        fit(read_hand("faulty", text.replace(old, new)), RECONCILED, Finish())


def test_kept_moves_that_no_longer_fit_name_the_command_that_renews_them():
    with pytest.raises(InputError, match=r"scripts\.finish_hands"):
        fit(load_hand("getting-down"), RECONCILED, Finish(0, ["discard 4C"]))
