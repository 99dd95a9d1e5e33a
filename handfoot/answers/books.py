"""Questions about adding to melds, and about books."""

from handfoot.answers.premises import PARTNERS
from handfoot.answers.question import About
from handfoot.engine.cards import JOKER
from handfoot.subjects.books import ADDING, BOOKS, GROWING
from handfoot.subjects.rulebook import form_of
from handfoot.wording.pictures import added, laid, smallest, stacked_book, whole_book

_LIMITS = "wild_cap wilds_to_naturals"
_NO_WILDS = "No. Wilds can’t go with naturals under these rules."

about = About(ADDING)
about.restate(
    "add-one-card",
    "Can I add just one card to a meld?",
    "add_to_ours",
    yes="Yes. Once a meld is down, you can add to it one card at a time.",
).showing(lambda r: added(r, ("9C",), smallest("9", r)))
about.settle(
    "add-to-partner", "Can I play on my partner’s melds?", "Yes. The melds belong to the team, whoever laid them down."
).given(PARTNERS).then("each_opens")
about.suggest(
    "who-keeps-melds",
    "Who keeps the team’s melds, and who keeps score?",
    "Keep all of a team’s melds in front of one partner, and let anyone who is willing keep score.",
).given(PARTNERS).then("team_shares")
about.restate(
    "add-to-opponent",
    "Can I play on the other team’s melds?",
    "never_on_theirs",
    yes="No. You play only on your own team’s melds.",
)
about.settle(
    "two-melds-same-rank",
    "Can we have two unfinished melds of the same rank?",
    "No. More cards of that rank go on the meld that you already have.",
).then("one_unfinished rank_again")
about.restate(
    "two-books-same-rank",
    "Can we have two books of the same rank?",
    "rank_again",
    after_book="Yes. Each book earns its own bonus.",
    never="No. A team has only one meld or book of each rank.",
).then("one_unfinished")
about.settle(
    "same-rank-as-opponent",
    "Can we meld a rank that the other team has?",
    "Yes. Their melds make no difference to yours.",
)
about.restate(
    "add-wild-to-meld",
    "Can I add a wild to an unfinished meld?",
    "wilds_stand_in",
    yes="Yes. The meld is then dirty.",
    no=_NO_WILDS,
).then(_LIMITS).for_example(lambda r: added(r, ("2D",), smallest("9", r)))

about = About(BOOKS)
about.restate(
    "canasta-size",
    "How many cards make a book, or canasta?",
    "book",
    size="{size} cards of one rank, counting any wilds.",
).then("called_a_book")
about.restate("clean-book", "What is a clean (red) book?", "clean_or_dirty", yes="A book with no wilds in it.").then(
    "book book_bonuses"
).showing(lambda r: laid(r, stacked_book("K", r, is_dirty=False)))
about.quote("dirty-book", "What makes a book dirty (black)?", "clean_or_dirty book_bonuses never_dirty").showing(
    lambda r: laid(r, stacked_book("9", r, is_dirty=True))
)
about.settle(
    "dirty-to-clean",
    "Can a dirty book ever become clean?",
    "No. A wild never comes out, so the book stays dirty however many naturals it has.",
)
about.settle(
    "book-at-once", "Can I lay down a whole book at once?", "Yes. It earns the same bonus as one built bit by bit."
).then("minimum_applies each_opens")
about.restate(
    "close-with-wild",
    "Can a wild be the card that finishes a book?",
    "wilds_stand_in",
    yes="Yes. The book is then dirty.",
    no=_NO_WILDS,
).then(_LIMITS).for_example(lambda r: added(r, (JOKER,), whole_book("9", r)[1:]))
about.quote("mark-book", "How do we stack and mark a finished book?", "squared_up book")
about.suggest(
    "no-card-to-mark",
    "What if a book has no card of the right color to put on top?",
    "Put a wild on top of a dirty book, and turn a clean one sideways.",
).then("book")
about.settle(
    "look-in-book", "Can I look through a stacked book?", "Yes. Melded cards are never secret, on any team’s side."
).as_ruling()
about.mishap(
    "book-miscounted",
    "What if a book turns out to be a card short, or marked wrong?",
    "Go by the cards that are really in it. Spread a short book out again, and change the top card of one that is "
    "marked wrong. If the round is over, score it as what it is.",
).then("book")

about = About(GROWING)
about.restate("eighth-card", "Can I add a card to a finished book?", "naturals_on_a_book", yes="Yes.", no="No.").then(
    "naturals_on_a_book wilds_on_a_book wild_book_grows"
).showing(lambda r: added(r, ("QD",), whole_book("Q", r)))
about.restate(
    "wild-on-book",
    "Can I put a wild on a finished book?",
    "wilds_on_a_book",
    any="Yes. A wild can go on a book, but it turns a clean book dirty.",
    dirty="Only on a dirty book.",
    none="No. A finished book takes no more wilds.",
    silent="No. A finished book of naturals takes no wilds.",
).then("wild_cap", when=lambda r: form_of("wilds_on_a_book", r) in ("any", "dirty")).then("wild_book_grows").showing(
    lambda r: added(r, ("2S",), whole_book("Q", r))
)
_BUILD_ONE = "Finish another meld with a wild in it. You can’t add a wild to a clean book."
about.restate(
    "need-dirty-book",
    "Our books are all clean. How do we get a dirty one?",
    "wilds_on_a_book",
    any="Finish another meld with a wild in it, or add a wild to a clean book that you can spare.",
    dirty=_BUILD_ONE,
    none=_BUILD_ONE,
    silent="Not by adding a wild to a finished book. The wild has to go in before then.",
).then("never_dirty")
