"""Melds, wilds, opening, books and threes."""

from collections.abc import Iterator

from handfoot.engine.rules import Rules
from handfoot.engine.words import counted, points, spelled
from handfoot.wording import phrases
from handfoot.wording.rule import Chapter

CHAPTER = Chapter("melds-and-books", "Melds and books", [])
THREES = Chapter("threes", "Threes", [])


@CHAPTER.rule(
    "melds",
    "What a meld is",
    also="set group three of a kind run sequence straight smallest move wild swap joker replace",
)
def _melds(r: Rules) -> Iterator[str]:
    yield f"A meld is {r.meld_size} or more cards of one rank, laid face up in front of your team."
    yield f"At least {r.meld_naturals} must be natural. Wilds may make up the rest, within their limit."
    yield "A run is not a meld. Every card stays where it was laid, so you may not move a wild or swap it out."


@CHAPTER.rule("wild-limit", "How many wilds", also="maximum wilds jokers twos limit ratio in a meld book")
def _wild_limit(r: Rules) -> Iterator[str]:
    if r.max_wilds == 0:
        yield "A meld of naturals may hold no wilds at all."
        return
    if r.max_wilds is not None:
        yield f"A meld may hold {counted(r.max_wilds, 'wild')} at most{', however big it grows' * r.books_grow}."
    if r.wild_ratio == "fewer":
        yield "It must always have more naturals than wilds." if r.max_wilds else "Naturals must outnumber wilds."
    elif r.wild_ratio == "equal":
        yield "Wilds may equal the naturals in number, but never outnumber them."
    elif r.wild_ratio == "half":
        yield "There must always be at least two naturals for each wild."
    elif r.max_wilds is None:
        yield f"Once a meld has its {counted(r.meld_naturals, 'natural')}, it may take any number of wilds."
    elif r.max_wilds >= r.meld_naturals and r.meld_size <= 2 * r.meld_naturals <= r.book_size:
        yield f"As many wilds as naturals is fine: {spelled(r.meld_naturals)} of each make a meld."


@CHAPTER.rule("wild-melds", "Melds of wilds", also="book of wilds all wilds jokers twos only")
def _wild_melds(r: Rules) -> Iterator[str]:
    if not r.wild_melds:
        yield "Wilds cannot be melded by themselves, so there are no wild books."
        return
    yield f"You may meld {r.meld_size} or more wilds by themselves, mixing twos and jokers."
    yield f"This meld needs no naturals and has no limit on wilds. At {r.book_size} cards it is a wild book."
    if r.open_wild_penalty:
        yield f"Think before you start one: it costs {points(r.open_wild_penalty)} if you do not finish it."


def _opening_ruling(r: Rules) -> str:
    if not phrases.has_minimum(r):
        return ""
    negative = " A total below zero takes the lowest minimum." * bool(r.opening_scores)
    return (
        "Lay the whole opening at once."
        + " Only the cards’ own values count, never a bonus." * (not r.opening_counts_books)
        + negative
    )


@CHAPTER.rule(
    "opening-minimum",
    "Opening",
    also="first meld initial meld minimum points to meld needed requirement count",
    figures=phrases.minimum_rows,
    ruling=_opening_ruling,
)
def _opening_minimum(r: Rules) -> Iterator[str]:
    if not phrases.has_minimum(r):
        yield "There is no minimum to open: your team’s first meld can be any meld at all."
        return
    if not phrases.minimum_rows(r):
        yield f"The first cards that your team lays in each round must be worth {r.least_openings[0]} or more."
    else:
        yield "The first cards that your team lays in each round must add up to a minimum number of points."
        yield "It depends on your team’s total so far." if r.opening_scores else "It depends on the round."
    if r.opening_must_exceed:
        stated, least = next(pair for pair in zip(r.opening_minimums, r.least_openings, strict=True) if pair[0])
        yield f"This house asks for more than its minimum, so “more than {stated}” is shown here as {least}."
    if r.opening_counts_books:
        yield "The bonus for a book laid in the opening counts towards it."
    yield "One player must reach it alone, but may lay several melds together to do so."
    yield "After that, everyone on the team melds freely."


@CHAPTER.rule(
    "adding-to-melds",
    "Adding to melds",
    also="lay off add partner opponents second meld two books same rank duplicate",
    ruling=lambda r: (
        "A team may have only one unfinished meld of each rank. Once that is a book, the team may start another."
        * (r.second_meld == "after-book")
    ),
)
def _adding_to_melds(r: Rules) -> Iterator[str]:
    yield "Once your team has opened, you may add cards to any of its melds, one or more at a time."
    yield "You never play on the other side’s melds."
    if r.second_meld == "never":
        yield "A team never has two melds of one rank, even when the first is a book."


@CHAPTER.rule("books", "Books, clean and dirty", also="closed complete finished how many cards")
def _books(r: Rules) -> Iterator[str]:
    yield f"A meld of {r.book_size} cards is a book."
    yield "It is clean if it has no wilds, and dirty if it has a wild among its naturals."
    yield "To show which, square it into a stack with a red card on top for clean, or a black one for dirty."


def _adding_ruling(r: Rules) -> str:
    return "A wild may be among the cards that turn a meld into a book." * (r.books_grow and r.wilds_on_book != "any")


@CHAPTER.rule(
    "adding-to-books", "Adding to a book", also="eighth card closed finished extra more than", ruling=_adding_ruling
)
def _adding_to_books(r: Rules) -> Iterator[str]:
    if not r.books_grow:
        yield f"A book stops at {r.book_size} cards. Nothing more may go on it."
        return
    yield "You may go on adding naturals to a book. They score their value, but the book earns only one bonus."
    yield {
        "any": "You may add wilds too, within the limit, but a wild turns a clean book dirty.",
        "dirty": "You may add wilds to a dirty book, within the limit, but never to a clean one.",
        "none": "You may not add a wild to a book.",
    }[r.wilds_on_book]


@THREES.rule("melding-threes", "Melding threes", also="black three meld book of threes")
def _melding_threes(r: Rules) -> Iterator[str]:
    if r.threes_meld == "none":
        yield "Threes can never be melded."
        if r.black_threes_laid:
            yield (
                f"Lay a black three face up on the table, where it scores {points(r.black_three_bonus)}, "
                "and draw a card to replace it."
            )
        else:
            yield f"The only way to be rid of a {'black ' * r.red_threes_laid}three is to discard it."
        return
    if r.threes_meld == "black-to-go-out":
        yield f"Black threes may be melded only as you go out, and are then worth {r.three_value} each."
    else:
        which = "Threes, red and black together," if "3H" in r.meldable_threes else "Black threes"
        yield f"{which} meld like any other rank, and are worth {r.three_value} each on the table."
    if r.open_black_three_penalty:
        yield f"A black three in a meld costs {points(r.open_black_three_penalty)}, unless that meld becomes a book."


def _red_threes_ruling(r: Rules) -> str:
    return "Lay red threes on your own turn: just after you pick up, or as you meld into your foot." * r.red_threes_laid


@THREES.rule("red-threes", "Red threes", also="red three bonus lay replace hearts diamonds", ruling=_red_threes_ruling)
def _red_threes(r: Rules) -> Iterator[str]:
    if r.red_threes_laid:
        yield "Never keep a red three: lay it face up on the table and draw a card to replace it."
        yield f"Each one laid scores {points(r.red_three_bonus)}. It is not a meld, and does not help you to open."
        if r.red_three_set_bonus:
            yield f"A team that lays {r.red_three_set} of them scores {points(r.red_three_set_bonus)} more."
        yield f"One that is caught in a hand or foot costs {points(r.cost['3H'])}."
        return
    bonus = "no bonus by itself" if "3" in r.bonus_of else "no bonus"
    yield f"A red three earns {bonus}, and costs {points(r.cost['3H'])} if you are caught with it in your hand or foot."
    if "3H" not in r.meldable_threes:
        yield "Discard it as soon as you can."
    elif r.open_red_three_penalty:
        yield f"Even in a meld it costs {points(r.open_red_three_penalty)}, unless that meld becomes a book."
    else:
        yield "It is safe once it is in a meld."
