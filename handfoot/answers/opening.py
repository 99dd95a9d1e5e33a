"""Questions about a team's first melds of a round."""

from handfoot.answers.premises import MINIMUM, PARTNERS
from handfoot.answers.question import About
from handfoot.engine.cards import JOKER
from handfoot.engine.melds import wild_can_finish_book
from handfoot.engine.rules import Rules
from handfoot.subjects.opening import OPENING
from handfoot.subjects.rulebook import form_of
from handfoot.subjects.statement import Finding, claim
from handfoot.wording.pictures import opened, smallest

_THE_MINIMUMS = "minimums minimum_by_round"

About(OPENING).restate(
    "points-to-open",
    "How many points do we need to open (go down)?",
    "minimums",
    none="None.",
    fixed="{points} points.",
    by_round="{minimums:commas} points, round by round.",
    by_round_with_optional="{minimums:commas} points, round by round, and {optional} in an extra round.",
    by_total="{points} points to start with.",
).then("minimums", when=lambda r: not form_of("minimum_by_round", r)).then("minimum_by_round minimum_beaten")


def _red_threes_open(r: Rules) -> Finding:
    if "3H" in r.meldable_threes:
        return claim("melded", points=r.value["3H"])
    return "no_laid" if "3H" in r.laid_aside else "no"


about = About(OPENING, MINIMUM)
about.settle(
    "open-several-melds",
    "Can I add several melds together to open?",
    "Yes. Add up the cards in all the melds that you lay down together.",
).for_example(lambda r: opened(r, smallest("A", r), smallest("5", r)))
about.ask(
    "open-with-wilds",
    "Do wilds count toward opening?",
    wild_can_finish_book,
    yes="Yes. A wild in one of your melds counts its full value.",
    no="No. Wilds can’t be melded under these rules.",
).then("wild_cap").for_example(lambda r: opened(r, (*smallest("Q", r)[1:], JOKER)))
about.restate(
    "open-with-bonus",
    "Does a book’s bonus count toward opening?",
    "bonuses_open",
    yes="Yes. Add the bonus to the value of the cards.",
    no="No.",
).then("values_only")
about.ask(
    "open-with-red-threes",
    "Do red 3s count toward opening?",
    _red_threes_open,
    melded="Only in a meld of 3s, where each is worth {points}.",
    no_laid="No. A red 3 laid on the table isn’t a meld, and doesn’t help you open.",
    no="No. Red 3s can’t be melded.",
).resting_on("threes_melded")
about.restate(
    "partner-opens",
    "Does my partner have to open too?",
    "minimum_applies",
    yes="No. Once one of you has opened, the whole team melds with no minimum.",
    no="Yes.",
).given(PARTNERS).then("each_opens")
about.restate(
    "open-together",
    "Can partners reach the minimum together, or over two turns?",
    "open_at_once",
    yes="No. One player must lay down the whole minimum at once.",
)
about.restate(
    "open-exactly",
    "Is exactly the minimum enough to open?",
    "minimum_beaten",
    no="Yes. You only have to reach it.",
    yes="No. You have to beat it: for “more than {stated}” you need {least}.",
)
about.settle(
    "open-each-round", "Do we have to open again every round?", "Yes. Every round starts with no melds on the table."
).then(_THE_MINIMUMS)
about.restate(
    "open-by-score",
    "Does our score change what we need to open?",
    "minimums",
    by_total="Yes.",
    fixed="No.",
    by_round="No.",
    by_round_with_optional="No.",
).then(f"{_THE_MINIMUMS} below_zero")
about.settle(
    "open-clean",
    "Do we need a clean meld or a book to open?",
    "No. Any legal melds will do, as long as they reach the minimum.",
)
About(OPENING).settle(
    "open-and-add",
    "Can I keep melding in the turn that I open?",
    "Yes. Once your opening is down, meld as much more as you like before you discard.",
).then("opening_first")
about.mishap(
    "short-opening",
    "What if an opening turns out to be short?",
    "If it’s still that player’s turn, they add enough cards or take the melds back. If it’s found later, the melds "
    "stay, and the team takes the whole minimum off its score.",
).then(_THE_MINIMUMS)
