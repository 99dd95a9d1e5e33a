import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import AmbiguousError, InputError, UnreadableError
from handfoot.engine.moves import Discard, Draw, Group, Lay, Take, Target
from handfoot.notation.moves import move_text, parse_move

HAND = ("AS", "AH", "AD", "7S", "7D", "2C", "JK", "3H", "3S")
ACES, SEVENS = Group(("AS", "AH", "AD")), Group(("7S", "7D"))


def read(text, hand=HAND):
    return parse_move(text).for_hand(hand)


def two_to(*target, **place):
    return Lay((Group(("2C",), Target(*target, **place)),))


# the move, how it is printed, and other ways to type it
MOVES = [
    (Draw(), "draw", " DRAW. ", "Draw from the stock"),
    (Take(), "take", "take the pile", "Take the discard pile"),
    (Take((SEVENS,)), "take 7S 7D", "take two sevens", "take 7 7", "take the pile with 2 7s", "take top with 7S 7D"),
    (Take((SEVENS, ACES)), "take 7S 7D, AS AH AD", "take 2 7s, 3 aces"),
    (Take((Group(()),)), "take top", "Take top."),
    (Take((Group(()), ACES)), "take top, AS AH AD"),
    (
        Take((Group((), Target("K")),)),
        "take to K",
        "take onto the kings",
        "take top to K",
        "take the top card to kings",
    ),
    (Lay((ACES,)), "meld AS AH AD", "Meld: three aces", "meld AAA,", "meld a♠ a♥ a♦"),
    (Lay((ACES, Group(("2C",), Target("K")))), "meld AS AH AD, 2C to K", "MELD 3 ACES, A DEUCE ON KINGS"),
    (two_to("K", "clean"), "meld 2C to clean K", "meld a two to our clean kings", "meld 2 to the clean book of kings"),
    (two_to("10", "dirty"), "meld 2C to dirty 10", "meld 2c to dirty 10s."),
    (two_to("wild"), "meld 2C to wild", "meld 2C to the wilds", "meld 2C to jokers"),
    (two_to(place=2), "meld 2C to meld 3"),
    (Discard("JK"), "discard JK", "discard the joker", "Discard a joker!"),
    (Discard("3H"), "discard 3H", "discard red 3"),
]


@pytest.mark.parametrize("row", MOVES, ids=lambda row: row[1])
def test_a_move_is_printed_and_read(row):
    move, printed, *typed = row
    assert move_text(move) == printed
    assert [read(text) for text in (printed, *typed)] == [move] * (len(typed) + 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a move"),
        ("dicard 4D", "Did you mean “discard”"),
        ("pass", "Use draw, take, meld, discard or ask"),
        ("draw KS", "names no cards"),
        ("discard", "exactly one card"),
        ("discard AS AH", "exactly one card"),
        ("discard AS to K", "exactly one card"),
        ("meld", "Name the cards"),
        ("meld to K", "Name the cards"),
        ("take 7S 7D, to K", "Name the cards"),
        ("meld 2C to", "names no meld"),
        ("meld 2C to K Q", "names no meld"),
        ("meld AS AZ", "“AZ” is not a card"),
        pytest.param("meld " + "999 kings," * 990, "1,000 cards", id="too many cards in all"),
        pytest.param("meld " + "A" * 10_000, "10,000 characters", id="too long"),
    ],
)
def test_a_move_that_cannot_be_read_gets_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        parse_move(text)


def test_a_three_needs_its_color_only_when_there_is_a_choice():
    with pytest.raises(AmbiguousError, match=r"red 3.*black 3"):
        read("discard 3")
    assert read("discard 3", ("3D", "KS")) == Discard("3D")
    assert sorted(read("meld 3 threes", ("3D", "3S", "3C")).groups[0].cards) == ["3C", "3D", "3S"]


WORDS = ["draw", "take", "meld", "discard", "to", "clean", "top", "wild", "K", "3", "7s", "red", "x", ",", "0", "é"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from(["", *WORDS[:4]]), st.text() | st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join))
def test_any_text_gives_a_move_that_prints_or_a_message(verb, rest):
    try:
        move = read(f"{verb} {rest}")
    except InputError as error:
        assert str(error)
    else:
        assert read(move_text(move)) == move
