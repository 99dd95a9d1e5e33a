"""What a meld is, and how many wilds it may hold."""

from collections.abc import Iterator

from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, Whole, one_of
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Claim, Finding, Form, Option, claim

MELDS = Rule(
    "melds", "What a meld is", "set group three of a kind run sequence straight smallest move wild swap joker replace"
)
WILD_LIMIT = Rule("wild-limit", "How many wilds", "maximum wilds jokers twos limit ratio in a meld book")
WILD_MELDS = Rule("wild-melds", "Melds of wilds", "book of wilds all wilds jokers twos only")
RULES = (MELDS, WILD_LIMIT, WILD_MELDS)


def has_dirty_melds(r: Rules) -> bool:
    return r.max_wilds != 0


@MELDS.topic(
    "Smallest meld",
    Option("meld_size", Whole(2, 5), 3, "How many cards make the smallest meld?"),
    Option("meld_naturals", Whole(1, 4), 2, "How many cards in a meld must be natural?"),
    least=Form(
        "A meld is {size} or more cards of one rank (the same number or letter), laid face up. At least "
        "{naturals} must be natural.",
        "{size} or more of one rank, at least {naturals} natural.",
        "{size} cards, {naturals} of them natural",
        answer="A meld needs {size} cards of one rank, at least {naturals} of them natural.",
        minute="A meld is {size} or more of a kind.",
    ),
    all_natural=Form(
        "A meld is {size} or more naturals of one rank (the same number or letter), laid face up.",
        "{size} or more naturals of one rank.",
        "{size} cards, all natural",
        answer="A meld needs {size} natural cards of one rank.",
        minute="A meld is {size} or more of a kind.",
    ),
)
def smallest_meld(r: Rules) -> Finding:
    if not has_dirty_melds(r):
        return claim("all_natural", size=r.meld_size)
    return claim("least", size=r.meld_size, naturals=r.meld_naturals)


MELDS.says("no_runs", "Cards in a row, called a run, are not a meld.")
MELDS.says("cards_stay", "Melded cards stay put: you can’t move a wild or swap it out.")
MELDS.term(
    "Meld",
    "Cards of one rank, laid face up. To meld is to lay or add such cards.",
    "set",
    "open book",
    restates="no_runs",
)
MELDS.term("Rank", "A card’s number or letter, whatever its suit: 7s, queens, aces.")


@WILD_LIMIT.topic(
    "Most wilds in a meld",
    Option("max_wilds", Whole(0, 8, may_be_unlimited=True), 2, "How many wilds can a meld have?", True),
    none=Form("A meld of naturals can’t have any wilds.", "No wilds among naturals.", "None", card="None"),
    most=Form("A meld can have {count:wild} at most.", "At most {count:wild}.", "{count}", card="{count}"),
    most_however_big=Form(
        "A meld can have {count:wild} at most, however big it grows.",
        "At most {count:wild}.",
        "{count}",
        card="{count}",
    ),
    by_ratio=Form(row="No limit"),
    no_limit=Form(
        "Once a meld has its naturals, it can take any number of wilds.",
        "Any number of wilds.",
        "No limit",
        card="No limit",
    ),
)
def wild_cap(r: Rules) -> Finding:
    if r.max_wilds is None:
        return "no_limit" if r.wild_ratio == "any" else "by_ratio"
    return claim("most_however_big" if r.books_grow else "most", count=r.max_wilds) if r.max_wilds else "none"


@WILD_LIMIT.topic(
    "Naturals must outnumber wilds",
    Option(
        "wild_ratio",
        one_of(
            any="It doesn’t matter",
            equal="No more wilds than naturals",
            fewer="Fewer wilds than naturals",
            half="Two naturals for each wild",
        ),
        "any",
        "How must wilds compare with naturals?",
        is_common=True,
    ),
    any=Form(row="No"),
    equal=Form(
        "Wilds can never outnumber the naturals.",
        "No more wilds than naturals.",
        "They must at least equal them",
        card="no more than naturals",
    ),
    fewer=Form(
        "A meld must always have more naturals than wilds.",
        "Fewer wilds than naturals.",
        "Yes",
        card="fewer than naturals",
    ),
    half=Form(
        "There must always be at least two naturals for each wild.",
        "Two naturals for each wild.",
        "Yes, two to one",
        card="two naturals for each",
    ),
)
def wilds_to_naturals(r: Rules) -> Finding:
    return None if r.max_wilds == 0 else r.wild_ratio


def _even_split(r: Rules) -> int:
    """Return the fewest naturals that make a meld with as many wilds, or 0 if none do."""
    count = max(r.meld_naturals, (r.meld_size + 1) // 2)
    limit = most_wilds(count, r)
    fits = r.books_grow or r.short_of_book(2 * count) >= 0
    return count if fits and (limit is None or limit >= count) else 0


@WILD_LIMIT.statement(rests_on="smallest_meld", fine="As many wilds as naturals is fine: {count} of each make a meld.")
def even_split(r: Rules) -> Finding:
    return claim("fine", count=_even_split(r)) if _even_split(r) else None


@WILD_MELDS.topic(
    "Melds of wilds only",
    Option("wild_melds", FLAG, False, "Can wilds be melded by themselves?", is_common=True),
    no=Form(
        "Wilds can’t be melded by themselves.",
        "No melds of wilds alone.",
        answer="Wilds alone aren’t a meld.",
    ),
    yes=Form(
        "You can meld wilds by themselves, in any mix. This meld needs no naturals and has no limit on wilds.",
        "Wilds can be melded by themselves.",
        answer="Wilds by themselves can make a meld too.",
    ),
)
def wilds_alone(r: Rules) -> Finding:
    return r.wild_melds


@WILD_MELDS.statement(
    rests_on="smallest_meld book unfinished_wild_meld",
    sizes="A wild meld starts with {least} cards, and at {size} it is a wild book.",
    gamble="Think before you start one: it costs {points} if you don’t finish it.",
)
def wild_book_made(r: Rules) -> Iterator[Claim]:
    if r.wild_melds:
        yield claim("sizes", least=r.meld_size, size=r.book_size)
    if r.wild_melds and r.open_wild_penalty:
        yield claim("gamble", points=r.open_wild_penalty)


WILD_MELDS.term("Wild book", "A book made only of wilds. Only some rules allow it.", "wild canasta")
