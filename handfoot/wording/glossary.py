"""The game's words, and what other tables call the same things. True in every house."""

from typing import NamedTuple


class Term(NamedTuple):
    word: str
    also: tuple[str, ...]
    meaning: str
    rule: str

    @property
    def id(self) -> str:
        return self.word.lower().replace(" ", "-")


GLOSSARY = (
    Term(
        "Base",
        ("base score",),
        "A round’s bonuses and penalties, counted apart from the value of the cards.",
        "scoring",
    ),
    Term(
        "Blocked pile",
        ("frozen pile", "stopped pile"),
        "A discard pile that cannot be taken because of the card on top.",
        "blocked-pile",
    ),
    Term(
        "Book",
        ("canasta", "pile", "closed book"),
        "A meld that has grown to full size and earns a bonus. Some tables call an unfinished meld a book too.",
        "books",
    ),
    Term(
        "Clean book",
        ("red book", "natural book", "pure book", "natural canasta"),
        "A book with no wilds in it.",
        "books",
    ),
    Term(
        "Dirty book",
        ("black book", "mixed book", "mixed canasta"),
        "A book of naturals with at least one wild in it.",
        "books",
    ),
    Term("Discard", ("throw away",), "To end your turn by putting one card face up on the pile.", "discard"),
    Term(
        "Discarding into the foot",
        ("walking", "going in indirectly"),
        "Discarding the last card of your hand, so that you play from the foot on your next turn.",
        "foot",
    ),
    Term("Exact cut", ("perfect cut",), "Lifting just the right number of cards for a hand and a foot.", "exact-cut"),
    Term("Foot", (), "Your last stack of cards, which stays face down while you play your hand.", "foot"),
    Term("Going out", (), "Playing the last card of your foot, which brings the round to an end.", "going-out"),
    Term("Hand", (), "The cards that you play first. Some tables also call a round a hand.", "deal"),
    Term(
        "House", ("house rules",), "One table’s way of playing. This site shows the rules of one house at a time.", ""
    ),
    Term("Leftovers", ("cards caught",), "The cards still in a hand or foot when the round ends.", "leftovers"),
    Term(
        "Meld", ("set", "open book"), "Cards of one rank, laid face up. To meld is to lay or add such cards.", "melds"
    ),
    Term(
        "Melding into the foot",
        ("running", "going in directly"),
        "Melding the last card of your hand, so that you pick up the foot and play on at once.",
        "foot",
    ),
    Term("Natural", (), "Any card that is not wild.", "wild-cards"),
    Term(
        "Opening",
        ("getting down", "laying down", "melding", "initial meld"),
        "Your team’s first melds of a round, which may have to reach a minimum.",
        "opening-minimum",
    ),
    Term("Pile", ("discard pile", "pack"), "The face-up stack of discards.", "taking-the-pile"),
    Term("Rank", (), "A card’s number or picture, whatever its suit: sevens, queens, aces.", "melds"),
    Term("Round", ("deal",), "The play from one deal to the adding up. A game has several.", "game-end"),
    Term("Stock", ("draw pile", "kitty"), "The face-down cards that everyone draws from.", "draw"),
    Term("Three", ("trey",), "The odd card out. A red one is a heart or a diamond, and can be costly.", "red-threes"),
    Term("Two", ("deuce",), "A wild, like a joker. Every two is wild, whatever its suit.", "wild-cards"),
    Term("Wild", ("wild card",), "A joker or a two, which can stand in for a natural in a meld.", "wild-cards"),
    Term("Wild book", ("wild canasta",), "A book made only of wilds. Not every house allows it.", "wild-melds"),
)
