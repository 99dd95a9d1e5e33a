"""Questions about the decks, and the kinds and values of their cards."""

from functools import partial
from itertools import groupby

from handfoot.answers.question import About
from handfoot.engine.cards import JOKER, VALUED_RANKS
from handfoot.engine.rules import USUAL_SEATS, Rules
from handfoot.subjects.cards import DECKS, VALUES, WILD_CARDS
from handfoot.subjects.statement import Finding, claim

_NO_JOKERS = "No jokers are used under these rules."
# Each question about a value, with the ranks that it asks about.
VALUES_ASKED = {
    "joker-worth": ("What is a joker worth?", (JOKER,)),
    "two-worth": ("What is a 2 worth?", ("2",)),
    "ace-worth": ("What is an ace worth?", ("A",)),
    "face-worth": ("What is a 10, jack, queen or king worth?", ("10", "J", "Q", "K")),
    "eight-nine-worth": ("What is an 8 or a 9 worth?", ("8", "9")),
    "low-worth": ("What is a 4, 5, 6 or 7 worth?", ("4", "5", "6", "7")),
}


def _value(r: Rules, rank: str) -> int:
    return r.value[rank if rank == JOKER else f"{rank}S"]


def _in_play(r: Rules, ranks: tuple[str, ...]) -> list[str]:
    return [rank for rank in ranks if rank != JOKER or JOKER in r.deck]


def _four_or_five(r: Rules) -> Finding:
    if r.usual_seats != USUAL_SEATS:
        return claim("not_seated", sizes=tuple(r.seatings))
    count = r.decks_for(USUAL_SEATS)
    return claim("one" if count in (4, 5) else "neither", count=count)


about = About(DECKS)
about.quote("how-many-decks", "How many decks do we need?", "decks_shuffled jokers_used")
about.ask(
    "four-decks-or-five",
    "Do four players use four decks or five?",
    _four_or_five,
    one="{count:deck}, shuffled together.",
    neither="Neither. Four players use {count:deck}.",
    not_seated="Neither. These rules are for {sizes:span} players.",
).resting_on("decks_for_four").then("jokers_used")
about.restate(
    "jokers-in",
    "Do we leave the jokers in?",
    "jokers_used",
    both="Yes. Keep both jokers in every deck.",
    none="No. Take the jokers out.",
    some="Yes. Use {count:joker} for each deck.",
).then("which_are_wild")
about.settle(
    "special-cards",
    "Do we need special cards, or decks that match?",
    "No. Ordinary decks will do, and their backs don’t have to match.",
).then("usual_decks")


def _joker_or_two(r: Rules) -> Finding:
    if JOKER not in r.deck:
        return "no_jokers"
    joker, two = _value(r, JOKER), _value(r, "2")
    return claim("no", points=two) if joker == two else claim("in_points", joker=joker, two=two)


about = About(WILD_CARDS)
about.quote("which-wild", "Which cards are wild?", "which_are_wild wilds_stand_in others_are_natural")
about.restate("what-is-natural", "What is a natural?", "others_are_natural", yes="Any card that isn’t wild.").then(
    "which_are_wild"
)
about.ask(
    "joker-or-two",
    "Is a joker any different from a 2?",
    _joker_or_two,
    in_points="Only in points: {joker} for a joker, and {two} for a 2. In a meld they do the same job.",
    no="No. Both are wild, and both are worth {points}.",
    no_jokers=_NO_JOKERS,
).resting_on("values_without_threes").then("pair_for_a_wild barred_discards")
about.restate(
    "suits-matter",
    "Do suits or colors matter?",
    "suits",
    yes="No. Any suits can go together in a meld. Color matters only for 3s.",
)
about.ask(
    "aces",
    "Are aces wild, or special in any way?",
    lambda r: claim("no", points=_value(r, "A")),
    no="No. An ace is a plain natural, worth {points}, and it melds with other aces.",
).resting_on("values_without_threes").then("no_runs")


def _range_of_values(r: Rules) -> Finding:
    values = [_value(r, rank) for rank in _in_play(r, VALUED_RANKS)]
    return claim("between", least=min(values), most=max(values))


def _values_of(ranks: tuple[str, ...], r: Rules) -> Finding:
    bands = groupby(_in_play(r, ranks), key=partial(_value, r))
    return [claim("worth", points=points, kinds=tuple(band)) for points, band in bands] or "no_jokers"


about = About(VALUES)
about.ask(
    "card-values", "What is each card worth?", _range_of_values, between="{least} to {most} points, apart from 3s."
).resting_on("values_without_threes").then("for_and_against red_three_left black_three_left values_on_the_table")
for _id, (_text, _ranks) in VALUES_ASKED.items():
    _forms = {"worth": "{points} points for {kinds:any-of}."} | ({"no_jokers": _NO_JOKERS} if JOKER in _ranks else {})
    about.ask(_id, _text, partial(_values_of, _ranks), **_forms).resting_on("values_without_threes").then(
        "for_and_against"
    )
