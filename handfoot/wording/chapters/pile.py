"""Taking the discard pile."""

from collections.abc import Iterator

from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.engine.words import capital
from handfoot.wording.phrases import blockers, has_minimum, has_pile
from handfoot.wording.rule import Chapter

CHAPTER = Chapter("the-pile", "The discard pile", [])
_NO_PILE = "This does not arise, because nobody takes the pile."


def _taking_ruling(r: Rules) -> str:
    return (
        "Lay any melds that go with the top card first, and then put the cards under it in your hand. "
        "You must play those too before you pick up your foot or go out."
    ) * has_pile(r)


@CHAPTER.rule(
    "taking-the-pile", "Taking the pile", also="pick up buy pile discard pile penalty cards top", ruling=_taking_ruling
)
def _taking_the_pile(r: Rules) -> Iterator[str]:
    if not has_pile(r):
        unless = " unless the stock runs out" * (r.reshuffles != 0)
        yield f"Nobody ever takes the pile. A discard is out of play{unless}."
    elif r.pile_pickup == "all":
        yield "Instead of drawing, you may take the whole discard pile."
    elif r.pile_cards == 1:
        yield "Instead of drawing, you may take the top card of the discard pile."
    else:
        yield f"Instead of drawing, you may take the top {r.pile_cards} cards of the discard pile."
        yield {
            "take": "If it has fewer, take what is there.",
            "top-up": "If it has fewer, draw the rest from the stock.",
            "refuse": "If it has fewer, it cannot be taken.",
        }[r.short_pile]


def home_for_three_wilds(r: Rules) -> str:
    """Where a wild from the pile can go with its pair. Empty if nowhere."""
    limit = most_wilds(99 if r.books_grow else r.book_size - 3, r)
    if limit is None or limit >= 3:
        return "one meld that has room for them"
    return "a meld of wilds" * r.wild_melds


@CHAPTER.rule("pile-pair", "What you need to take the pile", also="pair two matching cards top discard pick up")
def _pile_pair(r: Rules) -> Iterator[str]:
    if not has_pile(r):
        yield _NO_PILE
    elif r.pile_needs == "any-meld":
        yield "You must meld the top card at once, on a meld that your team has or in a new one. You need no pair."
    elif r.pile_needs == "pair-or-meld":
        yield "You must meld the top card at once: on your team’s meld of its rank, or with a pair from your hand."
    elif r.pile_needs == "nothing":
        yield "You need no matching cards, and you need not meld the top card."
    else:
        yield "You must hold two cards of the top card’s rank, and meld them with it at once."
        yield "They may start a meld or join one. A wild cannot stand in for one of the pair."
    if has_pile(r) and r.pile_needs.startswith("pair") and not r.wild_blocks and (home := home_for_three_wilds(r)):
        yield "To take a wild, you need two just like it: twos for a two, or jokers for a joker."
        yield f"All three go into {home}."


@CHAPTER.rule("blocked-pile", "A blocked pile", also="freeze frozen stop block black three wild on top")
def _blocked_pile(r: Rules) -> Iterator[str]:
    if not has_pile(r):
        yield _NO_PILE
    elif blockers(r):
        yield f"{capital(blockers(r))} on top blocks the pile, so the next player must draw."
        yield "The block ends when another card covers it."
    else:
        yield "No card blocks the pile."


@CHAPTER.rule("pile-before-opening", "Taking the pile before you have opened", also="pick up discard count top card")
def _pile_before_opening(r: Rules) -> Iterator[str]:
    if not has_pile(r):
        yield _NO_PILE
    elif r.take_to_open == "no":
        yield "You may not take the pile until your team has opened."
    elif not has_minimum(r):
        yield "You may take the pile to make your team’s first meld."
    else:
        yield "You may take the pile before your team has opened, if the melds that you lay with it reach the minimum."
        yield {
            "top-counts": "The top card counts towards the minimum. The cards under it do not.",
            "top-does-not-count": "No card from the pile counts towards the minimum, not even the top one.",
        }[r.take_to_open]


def can_stall(r: Rules) -> bool:
    return has_pile(r) and r.pile_needs == "nothing"


@CHAPTER.rule(
    "stalled-pile",
    "When play stalls",
    also="stalemate nobody draws",
    ruling=lambda r: "Without this, a short pile could be passed round the table for ever." * can_stall(r),
)
def _stalled_pile(r: Rules) -> Iterator[str]:
    if can_stall(r):
        yield "If play goes right round the table with no draw and no meld, the next player must draw from the stock."
    else:
        yield "Play cannot stall, because every turn starts with a draw or a meld."
