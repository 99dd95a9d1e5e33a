"""Questions about what a meld is, and how many wilds it can have."""

from handfoot.answers.premises import LIMIT_ON_WILDS
from handfoot.answers.question import About
from handfoot.engine.cards import JOKER
from handfoot.engine.rules import Rules
from handfoot.subjects.melds import MELDS, WILD_LIMIT, WILD_MELDS
from handfoot.subjects.statement import Finding
from handfoot.wording.pictures import Picture, laid, of_rank, smallest

_LIMITS = "wild_cap wilds_to_naturals"

about = About(MELDS)
about.restate(
    "what-is-meld",
    "What is a meld?",
    "smallest_meld",
    least="{size} or more cards of one rank, laid face up on the table. At least {naturals} must be natural, not wild.",
    all_natural="{size} or more cards of one rank, laid face up on the table, with no wilds.",
).then("no_runs").showing(lambda r: laid(r, smallest("K", r)))
about.restate(
    "smallest-meld",
    "What is the smallest meld I can start?",
    "smallest_meld",
    least="{size} cards of one rank, at least {naturals} of them natural.",
    all_natural="{size} natural cards of one rank.",
).then("wilds_alone minimum_applies")
about.restate(
    "runs",
    "Can I meld a run or a straight?",
    "no_runs",
    yes="No. A meld is cards of one rank, such as all 7s. Cards in a row or in one suit don’t count.",
).showing(lambda r: laid(r, ("5H", "6H", "7H")))
about.judge(
    "pair-and-wild",
    "Is a pair and a wild a meld?",
    lambda r: laid(r, (*of_rank("8", 2), "2C")),
    yes="Yes. It’s a dirty meld, because of the wild.",
    no="No. That isn’t a meld under these rules.",
).then(f"smallest_meld {_LIMITS}")
about.judge(
    "one-and-two-wilds",
    "Is one natural and two wilds a meld?",
    lambda r: laid(r, ("QS", "2D", JOKER)),
    yes="Yes. One natural and two wilds make a meld.",
    no="No. One natural and two wilds aren’t a meld.",
).then(f"smallest_meld {_LIMITS}")
about.restate(
    "move-wild",
    "Can I move a wild, or swap it for the natural card?",
    "cards_stay",
    yes="No. Once a wild is in a meld, it stays there for the rest of the round.",
)
about.restate(
    "split-meld",
    "Can I split a meld, or join two together?",
    "cards_stay",
    yes="No. Cards never move from one meld to another.",
)
about.settle(
    "how-many-melds",
    "Is there a limit to how many melds we can have?",
    "No. Your team can have melds of as many ranks as it likes.",
).then("one_unfinished rank_again")
about.mishap(
    "meld-back",
    "Can I take back cards that I just melded?",
    "Only to fix a slip, and only before you discard or see any new cards.",
).then("cards_stay")
about.mishap(
    "wrong-card",
    "What if we find a card in the wrong meld or book?",
    "Take it out, and give it back to whoever played it. If no one knows who, set it aside to count against that "
    "team. A book that is left short is unfinished again, and earns no bonus until it’s filled.",
).then("book")


def _joker_and_two(r: Rules) -> Picture:
    return laid(r, (*of_rank("J", r.short_of_book(2)), "2H", JOKER))


def _wilds_mix(r: Rules) -> Finding:
    return _joker_and_two(r).allowed if JOKER in r.deck else "no_jokers"


about = About(WILD_LIMIT)
about.restate(
    "most-wilds",
    "How many wilds can a meld or book have?",
    "wild_cap",
    none="None. Wilds can’t go with naturals under these rules.",
    most="{count:wild} at most.",
    most_however_big="{count:wild} at most, however big it grows.",
    by_ratio="That depends on how many naturals it has.",
    no_limit="Any number, once it has its naturals.",
).then("wilds_to_naturals wilds_alone")
about.restate(
    "equal-wilds",
    "Can a meld have as many wilds as naturals?",
    "even_split",
    fine="Yes. {count} naturals and {count} wilds make a meld.",
    silent="No.",
).then(_LIMITS).showing(lambda r: laid(r, (*of_rank("9", 2), "2D", JOKER)))
about.judge(
    "three-wilds",
    "Can a book have 4 naturals and 3 wilds?",
    lambda r: laid(r, (*of_rank("6", 4), "2C", "2H", JOKER)),
    yes="Yes.",
    no="No.",
).then(f"{_LIMITS} book")
about.ask(
    "mix-wilds",
    "Can a joker and a 2 go in the same meld?",
    _wilds_mix,
    yes="Yes. Each counts as one wild.",
    no="No. A meld of naturals has no room for both.",
    no_jokers="No jokers are used under these rules.",
).then(_LIMITS).showing(_joker_and_two)
about.mishap(
    "too-many-wilds",
    "What if we find a meld with too many wilds?",
    "Take the extra wild out, and give it back to whoever played it. If no one knows who, set it aside to count "
    "against that team. A book that is left short is unfinished again.",
).given(LIMIT_ON_WILDS).then(_LIMITS)

About(WILD_MELDS).restate(
    "wilds-alone",
    "Can I make a meld or book of only wilds?",
    "wilds_alone",
    yes="Yes. Any mix of wilds can make a meld by itself.",
    no="No. Every meld needs naturals.",
).then("wild_book_made wild_book").showing(lambda r: laid(r, (*smallest("2", r)[1:], JOKER)))
