"""Questions about red and black 3s."""

from itertools import cycle, islice

from handfoot.answers.premises import RED_THREES_LAID
from handfoot.answers.question import About
from handfoot.engine.rules import Rules
from handfoot.engine.scoring import Tally, red_threes_are_earned
from handfoot.subjects.statement import Finding, claim
from handfoot.subjects.threes import MELDING, RED
from handfoot.wording.pictures import laid


def _use_of_a_black_three(r: Rules) -> Finding:
    if "3S" in r.laid_aside:
        return "laid"
    if "3S" not in r.meldable_threes:
        return "discarded"
    return "melded_last" if r.threes_wait_for_going_out else "melded"


about = About(MELDING)
about.restate(
    "black-threes",
    "Can black 3s, or any 3s, ever be melded?",
    "threes_melded",
    none="No. 3s can never be melded, not even to go out.",
    any="Yes. Red and black 3s can be melded together. Each is worth {points} on the table.",
    black="Yes. Black 3s can be melded, but red ones can’t. Each is worth {points} on the table.",
    black_to_go_out="Only black ones, and only as you go out. Each is then worth {points}.",
).then("threes_only_discarded unfinished_black_threes").showing(
    lambda r: laid(r, tuple(islice(cycle(("3S", "3C")), r.smallest_meld)))
)
about.ask(
    "black-three-use",
    "What do I do with a black 3?",
    _use_of_a_black_three,
    discarded="Discard it. It can’t be melded.",
    melded="Meld it with other 3s, or discard it.",
    melded_last="Discard it, or save a set to meld as you go out.",
    laid="Lay it face up on the table, and draw a card to replace it.",
).resting_on("threes_melded").then("three_on_top black_three_left")


def _red_three_bonus(r: Rules) -> Finding:
    return claim("yes", points=r.red_three_bonus) if "3H" in r.laid_aside and r.red_three_bonus else "no"


about = About(RED)
about.restate(
    "red-three-drawn",
    "What do I do with a red 3?",
    "unfinished_red_threes",
    only_discarded="Discard it as soon as you can. It can’t be melded, and it earns no bonus.",
    free="Meld it with other 3s, or discard it.",
    cost="Discard it, or meld it with other 3s. Even in a meld it costs {points}, unless that meld becomes a book.",
    silent="Lay it face up on the table, and draw a card to replace it.",
).then("red_three_laid red_threes_earned when_threes_are_laid red_three_caught")
about.ask(
    "red-three-bonus",
    "Does a red 3 earn a bonus?",
    _red_three_bonus,
    yes="Yes. Each red 3 laid on the table scores {points}.",
    no="No. A red 3 earns nothing extra.",
).resting_on("red_threes_aside red_three_laid").then("red_threes_earned set_of_red_threes red_three_caught")
about.restate(
    "red-three-replaced",
    "Do I draw another card for a red 3?",
    "red_threes_aside",
    yes="Yes. Lay the red 3 face up, and draw one card to replace it. If that’s a red 3 too, do it again.",
    no="No. It stays in your hand until you get rid of it.",
).then("when_threes_are_laid red_three_caught")
about.ask(
    "red-three-unopened",
    "Does a red 3 that we laid down still score if we never opened?",
    lambda r: all(red_threes_are_earned(Tally(), r, number) for number in r.distinct_rounds),
    yes="Yes. It scores with or without any melds.",
    no="No. It has to be earned.",
).given(RED_THREES_LAID).as_ruling().then("red_three_laid red_threes_earned")
about.mishap(
    "red-three-forgotten",
    "What if I forget to lay down a red 3?",
    "Lay it down and replace it on your next turn, with no penalty. If the round ends first, you’re caught with it.",
).given(RED_THREES_LAID).then("red_three_caught")
