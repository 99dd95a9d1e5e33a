"""Cards as people type them: the right cards, or a message. Never a guess."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import AmbiguousError, InputError, UnreadableError
from handfoot.engine.cards import DECK, RANK, RANKS
from handfoot.notation import supply
from handfoot.notation.cards import MOST_CARDS, MOST_CHARACTERS, Wanted, parse_cards
from handfoot.wording.words import RANK_NAMES, RANK_WORDS, card_name, cards_phrase, counted, rank_plural, spelled

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
hands = st.lists(st.sampled_from(DECK), max_size=12)


def read(text):
    """Each card as its rank and the suits that it may have: "KS", "K", or "3HD" for a red three."""
    return " ".join(wanted.rank + wanted.suits for wanted in parse_cards(text))


# the cards: ways to type them, between bars
SPELLINGS = {
    "": "| |-|none|Nothing|0|no cards|0 kings",
    "K K K": (
        "three kings|3 kings|3 Ks|3 K's|3 K’s|3 king|three K|3kings|3Ks|3-kings|3 - kings|three-kings|KKK|k k k|K,K,K"
        "|K-K-K|K/K/K|K.K.K.|K; K; K|K + K + K|K & K & K|K\nK\r\nK|K\tK\tK|K\xa0K\xa0K|[K, K, K]|'K' 'K' 'K'|K•K•K"
        "|K、K、K|king king king|king, king and king|Kx3|K x 3|Kx 3|K x3|3xK|3x K|K×3|K*3|3 times king|kings x3"
        "|kings (3)|K(3)|(3) kings|kings: 3|K=3|3 natural kings|3 more kings"
        "|a pair of kings and a king|2 kings + 1 K"
    ),
    "7 7 7": "3 7s|3 7S|3 7's|three 7s|three 7|3 sevens|777|7 7 7|7-7-7|3-7s|7s x3|seven seven seven|3 x sevens",
    "6 6 6": "3 sixes|3 sixs|3 six's|sixes x3|sixesx3",
    "10S": "10s|10S|10♠|10 ♠|♠10|S10|TS|10-S|ten of spades|10 of spades|the ten of spades|１０Ｓ|🂪|one 10s",
    "10 10": "2 10s|two tens|10 10|1010|T T|a pair of 10s|2:10s|2/10s",
    "KS KH": "ks kh|KSKH|K♠K♥|K♠️ K♥️|K♤ K♡|♠K ♥K|K ♠ K ♥|♠ K ♥ K|SK HK|king spades king hearts|🂮🂾",
    "7H 7H": "two 7s of hearts|2 sevens of hearts|7H x2|two 7H",
    "JK": "JK|jk|Joker|a joker|Jkr|one joker|1 JK|red joker|🃏",
    "JK JK": "2 jokers|2 joker|two JK|2 JKs|2 JK's|JKJK|JKx2|2 wild jokers",
    "2 2": "2 2|22|2 2s|two twos|two two|2 deuces|two 2's|deuce deuce|2 wild twos",
    "3HD": "red three|a red 3|red3|red-3|R3|3r|3 (red)|one 3 red|one red trey",
    "3HD 3HD 3SC": "2 red threes, black 3|2 red 3s 1 black 3|2red3s B3|red 3 x2 black 3|two red three & a black three",
    "3H": "3h|3 of hearts|three of hearts|3 hearts",
    "A K Q J 10": "A K Q J 10|AKQJ10|akqjt|a, k, q, j, 10|ace, king, queen, jack, ten",
    "A 2 3 4": "A 2 3 4|A234|ace 2 3 4|ace, two, three, four",
    "4 5 6 7": "4 5 6 7|4567|45 67|four five six seven|4-5-6-7",
    "4S 5S 6S": "4s 5s 6s|4S5S6S",
    "9 10 JS": "9-10-Js",
    "K K K JK": "KKKJK|K K K joker|3 kings and a joker|3 kings with 1 joker",
    "4 4 4 JK": "4 4 4 joker|444 joker|4 4 4 JK|3 4s 1 joker|fours (3) joker (1)|4sx3 JKx1",
    "A A JK": "A A joker|2 As and a joker|two aces a joker",
    "K K K K K 2": "5 kings and a 2|five kings, a two|5 Ks 1 2|5 kings + 2|5 kings one deuce|Kx5 2",
    "K K Q Q Q": "Kx2 Qx3|Kx2Qx3|2 kings 3 queens|2 Ks 3 Qs|two K three Q|(2) K (3) Q|K: 2, Q: 3",
    "K Q": "a K and a Q|a king a queen|one king plus one queen",
    "5 5 5 5": "4/5s|4:5s|4 / 5s|4-5s|4=5s|45s|4/fives|fives: 4",
    "3HD 3SC": "one red and one black three|a red and a black three|1 red 1 black 3|a red three and one black",
    "3HD 3HD 3HD 3SC 3SC": "3 red and 2 black 3s|three red, two black threes|3 red threes and 2 black",
    "K K Q Q": "kings: 2 queens: 2|2:Ks 2:Qs",
    "5 6": "a 5 and a 6|5 6|a five, a six",
}


@pytest.mark.parametrize(
    ("text", "cards"), [(text, cards) for cards, texts in SPELLINGS.items() for text in texts.split("|")]
)
def test_ways_to_type_cards(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("3 K", "K K K", "3 K"),
        ("4K", "K K K K", "4 K"),
        ("2 JK", "JK JK", "2 JK"),
        ("5 kings 2 JK", "JK JK", "2 JK"),
        ("3 K 2 Q", "K K K", "3 K"),
        ("2 R3", "3HD 3HD", "2 3HD"),
        ("2 KS kh", "K K", "2 K"),
        ("K K K 2 joker", "JK JK", "2 JK"),
        ("two K K", "K K", "2 K"),
        ("four five", "5 5 5 5", "4 5"),
        ("4x2", "4 4", "2 2 2 2"),
        ("A 9", "9", "A 9"),
        ("2 jokers, A 9", "9", "A 9"),
        ("K a queen", "Q", "A Q"),
        ("QJK", "Q J K", "Q JK"),
        ("jka", "J K A", "JK A"),
        ("910JK", "9 10 J K", "9 10 JK"),
        ("45", "5 5 5 5", "4 5"),
        ("K, 210", "10 10", "2 10"),
        ("3 red", "3HD 3HD 3HD", "3HD"),
        ("2 kings, three black", "3SC 3SC 3SC", "3SC"),
        ("3-K", "K K K", "3 K"),
        ("4/Q", "Q Q Q Q", "4 Q"),
        ("K: 2, 10: 2", "10 10", "2 2 2 2 2 2 2 2 2 2"),
        ("two wilds", "2 2", "JK JK"),
        ("6 kings and a wild card", "2", "JK"),
    ],
)
def test_text_with_two_readings_offers_both_in_a_form_that_can_be_typed(text, one, other):
    with pytest.raises(AmbiguousError) as caught:
        parse_cards(text)
    assert [read(offer) for offer in re.findall("“(.*?)”", str(caught.value))[1:]] == [one, other]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K 11", "“11” is not a card"),
        ("1 2 3", "“1” is not a card"),
        ("K K 0", "“0” is not a card"),
        ("KS KZ", "“KZ” is not a card"),
        ("3 kngs", "“kngs” is not a card"),
        ("7 cards", "“cards” is not a card"),
        ("three of a kind", "“kind” is not a card"),
        ("K or Q", "“or” is not a card"),
        ("ask", "“ask” is not a card"),
        ("JKH", "“JKH” is not a card"),
        ("at", "“at” is not a card"),
        ("box", "“box” is not a card"),
        ("K$", "“$” is not a card"),
        ("K x", "“x” is not a card"),
        ("K x Q", "needs a card and a count"),
        ("kings", "How many kings?"),
        ("red 3s", "How many 3s?"),
        ("2 pair kings", "as one number"),
        ("hearts", "needs a rank"),
        ("2 red, 2 black", "needs a rank"),
        (f"{MOST_CARDS + 1} kings", "1,000 cards"),
        pytest.param("9" * 5000 + " kings", "1,000 cards", id="a huge count"),
        pytest.param("KS " * (MOST_CARDS + 1), "1,000 cards", id="too many printed cards"),
        pytest.param(" " * (MOST_CHARACTERS + 1), "10,000 characters", id="too long"),
    ],
)
def test_text_that_is_not_cards_gets_its_cause(text, cause):
    with pytest.raises(UnreadableError) as caught:
        parse_cards(text)
    assert cause in str(caught.value)


@pytest.mark.parametrize("rank", RANKS)
def test_every_count_of_every_rank(rank):
    for count in range(2, 21):
        forms = (f"{count} {rank}s", f"{count} {rank}'s", f"{count} {rank_plural(rank)}", f"{rank}s x{count}")
        in_words = (
            spelled(count, RANK_NAMES[rank]),
            spelled(count, RANK_WORDS[rank]),
            counted(count, RANK_WORDS[rank]),
        )
        for text in (*forms, *in_words):
            assert parse_cards(text) == parse_cards(text.upper()) == [Wanted(rank)] * count, text


@seeded
@given(hands, st.sampled_from([" ", ", ", ",", ";", "\n", " / ", "-", " and "]), st.sampled_from([str, str.lower]))
def test_printed_cards_read_back(cards, separator, case):
    assert supply.pick([parse_cards(case(separator.join(cards)))], DECK) == [tuple(cards)]


@seeded
@given(hands)
def test_cards_as_messages_name_them_read_back(cards):
    assert supply.pick([parse_cards(", ".join(map(card_name, cards)))], DECK) == [tuple(cards)]
    # With no word beside it, "a 2" could be an ace and a 2, and the reader is asked which.
    said = f"one {cards_phrase(cards)[2:]}" if re.fullmatch(r"a \d+", cards_phrase(cards)) else cards_phrase(cards)
    assert sorted(wanted.rank for wanted in parse_cards(said)) == sorted(map(RANK.get, cards))


@seeded
@given(st.text() | st.text("0123456789akqjtshdcrbx' ,-():♥"))
def test_any_text_gives_cards_or_a_message(text):
    check_cards_or_message(text)


def test_any_three_pieces_give_cards_or_a_message():
    pieces = ("a", "2", "3", "11", "77", "0", "K", "7s", "two", "one", "kings", "wild", "red", "♥", "x", "pair")
    for text in (f"{a} {b} {c}" for a in pieces for b in pieces for c in pieces):
        check_cards_or_message(text)


def check_cards_or_message(text):
    try:
        assert all(wanted.candidates for wanted in parse_cards(text)), text
    except InputError as error:
        assert str(error).endswith("."), text


def test_a_card_without_a_suit_leaves_the_one_that_was_named():
    assert supply.pick([parse_cards("K"), parse_cards("KS")], ("KS", "KH")) == [("KH",), ("KS",)]
