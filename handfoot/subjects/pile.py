"""Taking the discard pile."""

from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, Whole, one_of
from handfoot.subjects.melds import has_dirty_melds, wilds_alone
from handfoot.subjects.opening import has_minimum
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Claim, Finding, Form, Option, claim

TAKING = Rule("taking-the-pile", "Taking the pile", "pick up buy pile discard pile penalty cards top")
PAIR = Rule("pile-pair", "What you need to take the pile", "pair two matching cards top discard pick up")
BLOCKED = Rule("blocked-pile", "A blocked pile", "freeze frozen stop block black three wild on top")
UNOPENED = Rule("pile-before-opening", "Taking the pile before you have opened", "pick up discard count top card")
STALLED = Rule("stalled-pile", "When play stalls", "stalemate nobody draws")
RULES = (TAKING, PAIR, BLOCKED, UNOPENED, STALLED)

_DOES_NOT_ARISE = "This does not arise, because nobody takes the pile."
_NEVER_TAKEN = "No. Nobody takes the pile in this house."
_PAIR_AND_TOP = 3


def takes_several(r: Rules) -> bool:
    return r.pile_pickup == "all" or (r.pile_pickup == "some" and r.pile_cards > 1)


def _wild_needs_pair(r: Rules) -> bool:
    return r.pile_needs in ("pair", "pair-or-meld")


def _is_free(r: Rules) -> bool:
    return r.has_pile and r.pile_needs == "nothing"


@TAKING.topic(
    "Cards taken from the pile",
    Option(
        "pile_pickup",
        one_of(never="None of it", some="The top few cards", all="All of it"),
        "some",
        "How much of the pile may you take?",
        is_common=True,
    ),
    Option(
        "pile_cards",
        Whole(1, 15),
        5,
        "How many cards do you take, counting the top one?",
        is_common=True,
        shown=lambda r: r.pile_pickup == "some",
    ),
    never=Form("Nobody ever takes the pile.", "Nobody takes the pile.", "Never taken", card="Never taken"),
    all=Form(
        "Instead of drawing, you may take the whole discard pile.",
        "Take the whole pile.",
        "The whole pile",
        card="Whole pile",
    ),
    top_card=Form(
        "Instead of drawing, you may take the top card of the discard pile.",
        "Take the top card only.",
        "The top card",
        card="Top card",
    ),
    some=Form(
        "Instead of drawing, you may take the top {count} cards of the discard pile.",
        "Take the top {count}.",
        "The top {count}",
        card="Top {count}",
    ),
)
def pile_taken(r: Rules) -> Finding:
    if r.pile_pickup != "some":
        return r.pile_pickup
    return claim("some", count=r.pile_cards) if r.pile_cards > 1 else "top_card"


@TAKING.statement(
    for_good="A discard is out of play.", until_reshuffle="A discard is out of play unless the stock runs out."
)
def discards_out_of_play(r: Rules) -> Finding:
    if r.has_pile:
        return None
    return "for_good" if r.reshuffles == 0 else "until_reshuffle"


@TAKING.topic(
    "If the pile is short",
    Option(
        "short_pile",
        one_of(take="Take what is there", top_up="Draw the rest from the stock", refuse="It cannot be taken"),
        "take",
        "What if the pile has fewer cards than you take?",
    ),
    take=Form("If it has fewer, take what is there.", "If it has fewer, take what is there."),
    top_up=Form("If it has fewer, draw the rest from the stock.", "If it has fewer, draw the rest from the stock."),
    refuse=Form("If it has fewer, it cannot be taken.", "If it has fewer, it cannot be taken."),
)
def pile_too_small(r: Rules) -> Finding:
    return r.short_pile if r.pile_pickup == "some" and r.pile_cards > 1 else None


TAKING.says("rest_join_hand", Form(answer="The other cards that you take come into your hand."), when=takes_several)
TAKING.rules_that(
    "buried_cards_follow",
    "Lay any melds that go with the top card first, and then put the cards under it in your hand. "
    "You must play those too before you pick up your foot or go out.",
    when=takes_several,
)


def _blockers(r: Rules) -> tuple[str, ...]:
    threes = {"any": ("3",), "black": ("black-three",), "red": ("red-three",), "none": ()}[r.three_blocks]
    return (*threes, "wild") if r.wild_blocks else threes


@TAKING.answer(
    "pile-always-open",
    "Is the discard pile always available to take?",
    rests_on="pile_taken pile_too_small top_card_needs three_on_top wild_on_top taking_to_open",
    no_pile=_NEVER_TAKEN,
    no="No.",
    yes="Yes, unless play has gone right round the table with no draw and no meld.",
    pair="You must hold a pair that matches the top card, and meld all three.",
    meld="You must meld the top card at once.",
    blockers="The top card must not be {kinds:any-of}.",
    size="The pile must have at least {count} cards.",
    opened="Your team must have opened.",
    opening="Your team must have opened, or open as you take it.",
)
def pile_always_open(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    conditions: list[Claim | str] = [] if _is_free(r) else ["pair" if r.pile_needs == "pair" else "meld"]
    if _blockers(r):
        conditions.append(claim("blockers", kinds=_blockers(r)))
    if pile_too_small(r) == "refuse":
        conditions.append(claim("size", count=r.pile_cards))
    if r.take_to_open == "no":
        conditions.append("opened")
    elif has_minimum(r) and not _is_free(r):
        conditions.append("opening")
    return ["no", *conditions] if conditions else "yes"


TAKING.term("Pile", "The face-up stack of discards.", "discard pile", "pack")


@PAIR.topic(
    "A pair is needed for the pile",
    Option(
        "pile_needs",
        one_of(
            pair="Meld it with a pair",
            pair_or_meld="Meld it with a pair, or on a meld",
            any_meld="Meld it in any way",
            nothing="Nothing",
        ),
        "pair",
        "What must you do with the top card of the pile?",
        is_common=True,
    ),
    no_pile=_DOES_NOT_ARISE,
    pair=Form(
        "You must hold two cards of the top card’s rank, and meld them with it at once. "
        "A wild cannot stand in for one of the pair.",
        "Meld the top card at once with a pair from your hand.",
        "Yes",
        card="with a pair",
    ),
    pair_or_meld=Form(
        "You must meld the top card at once: on your team’s meld of its rank, or with a pair from your hand.",
        "Meld the top card at once, with a pair or on a meld.",
        "Unless the top card fits a meld",
    ),
    any_meld=Form(
        "You must meld the top card at once, on a meld that your team has or in a new one. You need no pair.",
        "Meld the top card at once. No pair is needed.",
        "No, but meld the top card at once",
    ),
    nothing=Form("You need no matching cards, and you need not meld the top card.", "No pair is needed.", "No"),
)
def top_card_needs(r: Rules) -> Finding:
    return r.pile_needs if r.has_pile else "no_pile"


@PAIR.statement(
    rests_on={"too_few": "smallest_meld"},
    enough="The three cards may start a meld or join one.",
    too_few="The three cards may join a meld. To start one, lay enough others with them to make {size}.",
)
def pair_starts_meld(r: Rules) -> Finding:
    if not (r.has_pile and _wild_needs_pair(r)):
        return None
    return "enough" if r.meld_size <= _PAIR_AND_TOP else claim("too_few", size=r.meld_size)


def _home_for_three_wilds(r: Rules) -> str | None:
    naturals = 99 if r.books_grow else r.short_of_book(_PAIR_AND_TOP)
    limit = most_wilds(naturals, r)
    if naturals >= r.meld_naturals and (limit is None or limit >= _PAIR_AND_TOP):
        return "any_meld"
    return "wild_meld" if wilds_alone(r) else None


@PAIR.statement(
    is_ruling=True,
    any_meld="To take a wild, you need two just like it: twos for a two, or jokers for a joker. "
    "All three go into one meld that has room for them.",
    wild_meld="To take a wild, you need two just like it: twos for a two, or jokers for a joker. "
    "All three go into a meld of wilds.",
)
def pair_for_a_wild(r: Rules) -> Finding:
    return _home_for_three_wilds(r) if r.has_pile and _wild_needs_pair(r) and not r.wild_blocks else None


@PAIR.answer(
    "top-completes-book",
    "Can the top discard be the card that completes my book?",
    rests_on="top_card_needs naturals_on_a_book book",
    no_pile=_NEVER_TAKEN,
    yes="Yes. Take the pile in the usual way, and add its top card to your meld. You need no pair.",
    yes_with_pair="Yes, but you still need a pair of that rank in your hand. All three cards go on the meld together.",
    no_room="Not if your meld is only one or two cards short. You must lay a pair from your hand with the top card, "
    "and a book stops at {size} cards.",
)
def top_completes_book(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    if r.pile_needs != "pair":
        return "yes"
    return "yes_with_pair" if r.books_grow else claim("no_room", size=r.book_size)


@BLOCKED.topic(
    "A three blocks the pile",
    Option(
        "three_blocks",
        one_of(any="Yes", black="Only a black one", red="Only a red one", none="No"),
        "any",
        "Does a three on top block the pile?",
    ),
)
def three_on_top(r: Rules) -> Finding:
    return r.three_blocks if r.has_pile else None


@BLOCKED.topic("A wild blocks the pile", Option("wild_blocks", FLAG, True, "Does a wild on top block the pile?"))
def wild_on_top(r: Rules) -> Finding:
    return r.wild_blocks if r.has_pile else None


@BLOCKED.statement(
    rests_on="three_on_top wild_on_top",
    no_pile=_DOES_NOT_ARISE,
    nothing=Form("No card blocks the pile.", "Nothing on top blocks it."),
    some=Form(
        "{kinds:any-of} on top blocks the pile, so the next player must draw.",
        "{kinds:any-of} on top blocks it.",
        card="{kinds:any-of}",
    ),
)
def blockers(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    return claim("some", kinds=_blockers(r)) if _blockers(r) else "nothing"


BLOCKED.says(
    "block_ends",
    Form("The block ends when another card covers it.", answer="The pile never stays frozen."),
    when=lambda r: r.has_pile and _blockers(r),
)


@BLOCKED.answer(
    "wild-on-top",
    "Can I take the pile when a wild is on top?",
    "pair_for_a_wild",
    rests_on="wild_on_top top_card_needs",
    no_pile=_NEVER_TAKEN,
    no="No. With a wild on top you must draw from the stock.",
    yes="Yes. A wild does not block the pile.",
    yes_if_melded="Yes, if you meld it at once.",
)
def taking_a_wild(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    if r.wild_blocks or _is_free(r):
        return not r.wild_blocks
    has_a_home = _home_for_three_wilds(r) if _wild_needs_pair(r) else wilds_alone(r) or has_dirty_melds(r)
    return "yes_if_melded" if has_a_home else "no"


BLOCKED.term(
    "Blocked pile", "A discard pile that cannot be taken because of the card on top.", "frozen pile", "stopped pile"
)


@UNOPENED.topic(
    "Taking the pile to open",
    Option(
        "take_to_open",
        one_of(top_counts="Yes; the top card counts", top_does_not_count="Yes; the top card does not count", no="No"),
        "top-counts",
        "May you take the pile before your team has opened?",
        shown=lambda r: r.has_pile,
    ),
    no_pile=_DOES_NOT_ARISE,
    no=Form("You may not take the pile until your team has opened.", "Your team must have opened first."),
    no_minimum="You may take the pile before your team has any meld.",
    freely=Form(
        "You may take the pile before your team has opened, and need not open as you do. "
        "Once in your hand, its cards count towards the minimum like any others.",
        "You need not have opened.",
        "Yes; you need not open",
    ),
    top_counts=Form(
        "You may take the pile before your team has opened, if the melds that you lay with it reach the minimum. "
        "The top card counts towards the minimum, and is the only card from the pile that does.",
        "The top card counts towards opening.",
    ),
    top_does_not_count=Form(
        "You may take the pile before your team has opened, if the melds that you lay with it reach the minimum. "
        "No card from the pile counts towards the minimum, not even the top one.",
        "The top card does not count towards opening.",
    ),
)
def taking_to_open(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    if r.take_to_open != "no" and not has_minimum(r):
        return "no_minimum"
    return "freely" if r.take_to_open != "no" and _is_free(r) else r.take_to_open


@STALLED.statement(
    yes="If play goes right round the table with no draw and no meld, the next player must draw from the stock.",
    no="Play cannot stall, because every turn starts with a draw or a meld.",
)
def stalling(r: Rules) -> Finding:
    return _is_free(r)


STALLED.rules_that(
    "why_stalling", "Without this, a short pile could be passed round the table for ever.", when=_is_free
)
