"""Adding to melds, and growing them into books."""

from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, Whole, one_of
from handfoot.subjects.melds import has_dirty_melds, wilds_alone
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim

ADDING = Rule(
    "adding-to-melds", "Adding to melds", "lay off add partner opponents second meld two books same rank duplicate"
)
BOOKS = Rule("books", "Books, clean and dirty", "closed complete finished how many cards")
GROWING = Rule("adding-to-books", "Adding to a book", "eighth card closed finished extra more than")
RULES = (ADDING, BOOKS, GROWING)

ADDING.says("add_to_ours", "Once your team has opened, add to any of its melds, even one card at a time.")
ADDING.says("never_on_theirs", "Never play on another team’s melds.")


@ADDING.topic(
    "A second meld of a rank",
    Option(
        "second_meld",
        one_of(after_book="Once the first is a book", never="Never"),
        "after-book",
        "Can a team start a second meld of a rank?",
    ),
    usual="after_book",
    never=Form(
        "A team never has two melds of one rank, even when the first is a book.", "Never two melds of one rank."
    ),
)
def rank_again(r: Rules) -> Finding:
    return r.second_meld


ADDING.rules_that(
    "one_unfinished",
    "You can start a second meld of a rank only when the first is a book.",
    when=lambda r: r.second_meld == "after-book",
)


@BOOKS.topic(
    "Cards in a book",
    Option("book_size", Whole(4, 10), 7, "How many cards make a book?"),
    size=Form(
        "A meld of {size} cards is a book.",
        "{size} cards make a book.",
        "{size}",
        answer="A book is {size} cards of one rank, counting any wilds.",
        minute="A book is {size} of a kind.",
        card="{size}",
    ),
)
def book(r: Rules) -> Finding:
    return claim("size", size=r.book_size)


BOOKS.says(
    "clean_or_dirty",
    Form(
        "It’s clean with no wilds, and dirty with a wild among its naturals.",
        answer="Any wild among its naturals, even just one.",
    ),
)
BOOKS.says(
    "never_dirty",
    Form("No book is ever dirty here, since naturals take no wilds.", "No book is ever dirty."),
    when=lambda r: not has_dirty_melds(r),
)
BOOKS.advises("squared_up", "Stack it with a red card on top if it’s clean, or a black card if it’s dirty.")
BOOKS.advises("called_a_book", Form(answer="“Book” and “canasta” mean the same thing."))
BOOKS.term(
    "Book",
    "A meld that has grown to full size and earns a bonus. Some tables call an unfinished meld a book too.",
    *("canasta", "pile", "closed book"),
)
BOOKS.term(
    "Clean book",
    "A book with no wilds in it.",
    *("red book", "natural book", "pure book", "natural canasta"),
    restates="clean_or_dirty",
)
BOOKS.term(
    "Dirty book",
    "A book of naturals with at least one wild in it.",
    *("black book", "mixed book", "mixed canasta"),
    restates="clean_or_dirty",
)


@GROWING.topic(
    "Naturals can go on a book",
    Option("books_grow", FLAG, True, "Can cards be added to a finished book?", is_common=True),
    yes=Form(
        "You can keep adding naturals to a book. They score their value, but no second bonus.",
        "Naturals can be added.",
    ),
    no=Form("A book stops at {size} cards. Nothing more can go on it.", "A finished book takes no more cards."),
)
def naturals_on_a_book(r: Rules) -> Finding:
    return "yes" if r.books_grow else claim("no", size=r.book_size)


@GROWING.topic(
    "Wilds can go on a book",
    Option(
        "wilds_on_book", one_of(any="Yes", dirty="Only a dirty one", none="No"), "any", "Can a wild be added to a book?"
    ),
    any=Form(
        "You can add a wild to a book just as to any meld, but it turns a clean book dirty.",
        "So can wilds, within the limit.",
    ),
    dirty=Form(
        "You can add wilds to a dirty book, within the limit, but never to a clean one.", "Wilds only on a dirty book."
    ),
    none=Form("You can’t add a wild to a book.", "Wilds can’t."),
)
def wilds_on_a_book(r: Rules) -> Finding:
    return r.wilds_on_book if r.books_grow and has_dirty_melds(r) else None


def _bars_wilds(r: Rules) -> bool:
    return wilds_on_a_book(r) in ("dirty", "none")


GROWING.says(
    "wild_book_grows",
    "A wild book is the exception: it can take more wilds.",
    when=lambda r: _bars_wilds(r) and wilds_alone(r),
)
GROWING.rules_that(
    "wild_may_close",
    "A wild can still be the card that finishes a book.",
    when=_bars_wilds,
)
