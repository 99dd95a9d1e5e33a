"""Taking the discard pile."""

from handfoot.engine.melds import most_wilds
from handfoot.engine.rules import Rules
from handfoot.subjects.kinds import FLAG, Whole, one_of
from handfoot.subjects.melds import wilds_alone
from handfoot.subjects.rule import Rule
from handfoot.subjects.statement import Finding, Form, Option, claim


def is_free(r: Rules) -> bool:
    return r.has_pile and r.pile_needs == "nothing"


def _can_stall(r: Rules) -> bool:
    return is_free(r) and r.pile_pickup != "top-and-draw"


TAKING = Rule("taking-the-pile", "Picking up the pile", "take taking buy pile discard pile penalty cards top")
PAIR = Rule(
    "pile-pair",
    "What you need for the pile",
    "pair two matching cards top discard pick up",
    arises=lambda r: r.has_pile,
)
BLOCKED = Rule(
    "blocked-pile", "A blocked pile", "freeze frozen stop block black three wild on top", arises=lambda r: r.has_pile
)
UNOPENED = Rule(
    "pile-before-opening", "The pile before you open", "pick up discard count top card", arises=lambda r: r.has_pile
)
STALLED = Rule("stalled-pile", "When play stalls", "stalemate nobody draws", arises=_can_stall)
RULES = (TAKING, PAIR, BLOCKED, UNOPENED, STALLED)

NEVER_TAKEN = "No one ever picks up the pile under these rules."
_PAIR_AND_TOP = 3


def takes_several(r: Rules) -> bool:
    return r.pile_pickup == "all" or (r.pile_pickup == "some" and r.pile_cards > 1)


def wild_needs_pair(r: Rules) -> bool:
    return r.pile_needs in ("pair", "pair-or-meld", "match-and-wild")


@TAKING.topic(
    "Cards taken from the pile",
    Option(
        "pile_pickup",
        one_of(
            never="None of it",
            some="The top few cards",
            all="All of it",
            top_and_draw="The top card, as part of the draw",
        ),
        "some",
        "How much of the pile can you pick up?",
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
    never=Form(
        "No one ever picks up the discard pile.", "No one picks up the pile.", "Never taken", card="Never taken"
    ),
    all=Form(
        "Instead of drawing, you can pick up the whole discard pile.",
        "Take the whole pile.",
        "The whole pile",
        card="Whole pile",
    ),
    top_and_draw=Form(
        "You can take the top card of the discard pile as one card of your draw. The rest come from the draw pile.",
        "The top card can be one card of your draw.",
        card="Top card, as part of the draw",
    ),
    top_card=Form(
        "Instead of drawing, you can pick up the top card of the discard pile.",
        "Take the top card only.",
        "The top card",
        card="Top card",
    ),
    some=Form(
        "Instead of drawing, you can pick up the top {count} cards of the discard pile.",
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
    for_good="A discard is out of play.", until_reshuffle="A discard is out of play unless the draw pile runs out."
)
def discards_out_of_play(r: Rules) -> Finding:
    if r.has_pile:
        return None
    return "for_good" if r.reshuffles == 0 else "until_reshuffle"


@TAKING.topic(
    "If the pile is short",
    Option(
        "short_pile",
        one_of(take="Take what is there", top_up="Draw the rest from the draw pile", refuse="It can’t be taken"),
        "take",
        "What if the pile has fewer cards than you take?",
    ),
    take=Form("If it has fewer, take what’s there.", "If it has fewer, take what’s there."),
    top_up=Form(
        "If it has fewer, draw the rest from the draw pile.", "If it has fewer, draw the rest from the draw pile."
    ),
    refuse=Form("If it has fewer, you can’t pick it up.", "If it has fewer, you can’t pick it up."),
)
def pile_too_small(r: Rules) -> Finding:
    return r.short_pile if r.pile_pickup == "some" and r.pile_cards > 1 else None


TAKING.says("top_is_melded", "You must be able to meld the top card.", when=lambda r: r.has_pile and not is_free(r))
TAKING.says("rest_join_hand", Form(answer="The other cards that you pick up go into your hand."), when=takes_several)
TAKING.rules_that(
    "buried_cards_follow",
    "The cards under the top one go into your hand, to play or keep.",
    when=takes_several,
)


def blocking_kinds(r: Rules) -> tuple[str, ...]:
    threes = {"any": ("3",), "black": ("black-three",), "red": ("red-three",), "none": ()}[r.three_blocks]
    return (*threes, "wild") if r.wild_blocks else threes


TAKING.term("Pile", "The face-up stack of discards.", "discard pile", "pack")


@PAIR.topic(
    "A pair is needed for the pile",
    Option(
        "pile_needs",
        one_of(
            pair="Meld it with a pair",
            match_and_wild="Meld it with a pair, or with one match and a wild",
            pair_or_meld="Meld it with a pair, or on a meld",
            any_meld="Meld it in any way",
            nothing="Nothing",
        ),
        "pair",
        "What must you do with the top card of the pile?",
        is_common=True,
    ),
    no_pile=NEVER_TAKEN,
    pair=Form(
        "You need a pair in your hand that matches the top card, and you must meld all three right away. A wild "
        "can’t stand in for one of the pair.",
        "Meld the top card right away, with a pair from your hand.",
        "Yes",
        card="with a pair",
    ),
    match_and_wild=Form(
        "You need two cards in your hand: a pair that matches the top card, or one match and a wild. You must meld "
        "all three right away.",
        "Meld the top card right away, with a pair, or with one match and a wild.",
        "A pair, or one match and a wild",
        card="with a pair, or a match and a wild",
    ),
    pair_or_meld=Form(
        "You must meld the top card right away: on your team’s meld of its rank, or with a pair from your hand.",
        "Meld the top card at once, with a pair or on a meld.",
        "Unless the top card fits a meld",
    ),
    any_meld=Form(
        "You must meld the top card right away, on one of your team’s melds or in a new one. You don’t need a pair.",
        "Meld the top card at once. No pair is needed.",
        "No, but meld the top card at once",
    ),
    nothing=Form(
        "You don’t need matching cards for the pile, and you don’t have to meld its top card.",
        "No pair is needed.",
        "No",
    ),
)
def top_card_needs(r: Rules) -> Finding:
    return r.pile_needs if r.has_pile else "no_pile"


@PAIR.statement(
    rests_on={"too_few": "smallest_meld"},
    enough=Form(answer="The pair and the top card can start a meld or join one."),
    too_few="The pair and the top card can join a meld. To start one, add enough other cards to make {size}.",
)
def pair_starts_meld(r: Rules) -> Finding:
    if not (r.has_pile and wild_needs_pair(r)):
        return None
    return "enough" if r.meld_size <= _PAIR_AND_TOP else claim("too_few", size=r.meld_size)


def home_for_three_wilds(r: Rules) -> str | None:
    naturals = 99 if r.books_grow else r.short_of_book(_PAIR_AND_TOP)
    limit = most_wilds(naturals, r)
    if naturals >= r.meld_naturals and (limit is None or limit >= _PAIR_AND_TOP):
        return "any_meld"
    return "wild_meld" if wilds_alone(r) else None


@PAIR.statement(
    is_ruling=True,
    any_meld="If a wild is on top, you need a pair just like it: 2s for a 2, or jokers for a joker. All three go "
    "into one meld that has room for them.",
    wild_meld="If a wild is on top, you need a pair just like it: 2s for a 2, or jokers for a joker. All three go "
    "into a meld of wilds.",
)
def pair_for_a_wild(r: Rules) -> Finding:
    return home_for_three_wilds(r) if r.has_pile and wild_needs_pair(r) and not r.wild_blocks else None


@BLOCKED.topic(
    "A 3 blocks the pile",
    Option(
        "three_blocks",
        one_of(any="Yes", black="Only a black one", red="Only a red one", none="No"),
        "any",
        "Does a 3 on top block the pile?",
    ),
    any=Form(answer="A 3 on top blocks the pile, so the next player must draw."),
    black=Form(answer="A black 3 on top blocks the pile, so the next player must draw."),
    red=Form(answer="A red 3 on top blocks the pile, but a black one doesn’t."),
    none=Form(answer="A 3 doesn’t block the pile."),
)
def three_on_top(r: Rules) -> Finding:
    return r.three_blocks if r.has_pile else None


@BLOCKED.topic(
    "A wild blocks the pile",
    Option("wild_blocks", FLAG, True, "Does a wild on top block the pile?"),
    yes=Form(answer="A wild on top blocks the pile, so the next player must draw."),
    no=Form(answer="A wild doesn’t block the pile, so take care: the next player may be able to pick it up."),
)
def wild_on_top(r: Rules) -> Finding:
    return r.wild_blocks if r.has_pile else None


@BLOCKED.statement(
    rests_on="three_on_top wild_on_top",
    no_pile=NEVER_TAKEN,
    nothing=Form("No card blocks the pile.", "Nothing on top blocks it."),
    some=Form(
        "{kinds:any-of} on top blocks the pile, so the next player must draw. No other card does.",
        "{kinds:any-of} on top blocks it.",
        card="{kinds:any-of}",
    ),
)
def blockers(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    return claim("some", kinds=blocking_kinds(r)) if blocking_kinds(r) else "nothing"


BLOCKED.says(
    "block_ends",
    Form("The block ends when another card covers it.", answer="The pile never stays frozen."),
    when=lambda r: r.has_pile and blocking_kinds(r) and not r.freeze,
)


@BLOCKED.topic(
    "Your own book blocks the pile",
    Option("book_blocks", FLAG, False, "Is the pile off limits if you have a book of the top card?", is_later=True),
    usual="no",
    yes=Form(
        "Once your team has a book of a rank, you can’t pick up the pile with that rank on top.",
        "You can’t pick it up if you have a book of that rank.",
    ),
)
def book_on_top(r: Rules) -> Finding:
    return r.book_blocks if r.has_pile else None


@BLOCKED.topic(
    "A buried wild freezes the pile",
    Option(
        "buried_wild",
        one_of(nothing="No", needs_pair="Yes: it then takes a pair", blocks="Yes: no one can pick it up"),
        "nothing",
        "Does a wild under the top card freeze the pile?",
        is_later=True,
    ),
    usual="nothing",
    needs_pair=Form(
        "A wild under the top card freezes the pile for as long as it stays there. To pick up a frozen pile, you must "
        "meld the top card with a matching pair from your hand.",
        "With a wild buried in it, the pile takes a matching pair.",
    ),
    blocks=Form(
        "A wild under the top card freezes the pile for as long as it stays there. No one can pick up a frozen pile.",
        "With a wild buried in it, no one can pick it up.",
    ),
)
def pile_frozen(r: Rules) -> Finding:
    return (r.freeze or "nothing") if r.has_pile else None


BLOCKED.says("never_frozen", "", when=lambda r: not r.freeze)
BLOCKED.term(
    "Blocked pile", "A discard pile that can’t be picked up because of the card on top.", "frozen pile", "stopped pile"
)


@UNOPENED.topic(
    "Taking the pile to open",
    Option(
        "take_to_open",
        one_of(top_counts="Yes; the top card counts", top_does_not_count="Yes; the top card doesn’t count", no="No"),
        "top-counts",
        "Can you pick up the pile before your team has opened?",
        shown=lambda r: r.has_pile,
    ),
    no_pile=NEVER_TAKEN,
    no=Form("You can’t pick up the pile until your team has opened.", "Your team must have opened first."),
    no_minimum="You can pick up the pile before your team has any meld.",
    freely=Form(
        "You can pick up the pile before your team has opened, without opening. Once in your hand, its cards "
        "count toward the minimum like any others.",
        "You don’t have to have opened.",
        "Yes; you don’t have to open",
    ),
    top_counts=Form(
        "You can pick up the pile before your team has opened, if you open as you do. The top card counts toward "
        "the minimum. The cards under it don’t.",
        "The top card counts toward opening.",
    ),
    top_does_not_count=Form(
        "You can pick up the pile before your team has opened, if you open as you do. No card from the pile "
        "counts toward the minimum, not even the top one.",
        "The top card doesn’t count toward opening.",
    ),
)
def taking_to_open(r: Rules) -> Finding:
    if not r.has_pile:
        return "no_pile"
    if r.take_to_open != "no" and not r.has_minimum:
        return "no_minimum"
    return "freely" if r.take_to_open != "no" and is_free(r) else r.take_to_open


@STALLED.statement(
    yes="If play goes all the way around the table with no draw and no meld, the next player must draw.",
    no="Play can’t stall, because every turn starts with a draw or a meld.",
    no_always_drawn="Play can’t stall, because every turn takes a card from the draw pile.",
)
def stalling(r: Rules) -> Finding:
    return "no_always_drawn" if r.pile_pickup == "top-and-draw" else _can_stall(r)


STALLED.rules_that(
    "why_stalling", Form(why="Without this, a short pile could be passed around the table forever."), when=_can_stall
)
