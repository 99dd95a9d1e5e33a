"""Proofs of the shape of a turn."""

from collections.abc import Sequence

from handfoot.engine.cards import DECK, RANK, WILDS, Card
from handfoot.engine.melds import WILD, Meld
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.foot import turn_ends_at_foot
from handfoot.proofs.proof import Found, checks, finds
from handfoot.proofs.trial import OPENED, SPARE, Trial, bar, cards, lay, meld, throw
from handfoot.subjects.statement import Claim, claim


@finds
def clockwise(t: Trial) -> Found:
    return throw(t.position()).to_move == 1


@finds
def turn_order(t: Trial) -> Found:
    kings = cards("K", t.least)
    start = t.facing(("JS",), kings)
    drawn = play(start, Draw())
    too_soon = bar(start, lay(kings)) and bar(start, Discard(kings[0]))
    return bool(too_soon and bar(drawn, Draw())) and throw(drawn).to_move == throw(play(drawn, lay(kings))).to_move == 1


@finds
def own_cards_only(t: Trial) -> Found:
    kings = cards("K", t.least)
    return bar(t.position(others=Player(kings + SPARE, ())), lay(kings)) == "turn"


@finds
def cards_drawn(t: Trial) -> Found:
    counts = t.by_round(lambda n: len(play(t.facing((), number=n), Draw()).player.hand) - len(SPARE))
    return claim("by_round", counts=counts) if counts[1:] else claim("same", count=counts[0])


@finds
def take_instead(t: Trial) -> Found:
    state, take = t.taking_kings(cards("K", 30))
    if not (t.has_pile and bar(play(state, take), Draw()) and bar(play(state, Draw()), take)):
        return False
    return "as_part" if play(state, take).stock != state.stock else True


@finds
def discard_ends_turn(t: Trial) -> Found:
    before = t.position()
    after = throw(before)
    return after.phase == "draw" and after.pile[1:] == before.pile and len(after.players[0].hand) == len(SPARE) - 1


@finds
def no_discard_on_melding_out(t: Trial) -> Found:
    if turn_ends_at_foot(t):
        return "any_stack" if "meld" in t.ways else "before_the_foot"
    return "meld" in t.ways


def refused_discards(t: Trial, ours: Sequence[Meld], theirs: Sequence[Meld]) -> tuple[Card, ...]:
    state = t.position(DECK, ours, theirs=theirs)
    return tuple(card for card in DECK if bar(state, Discard(card)))


def cards_named(claimed: Claim) -> tuple[Card, ...]:
    kinds = claimed.figures.get("kinds", ())
    return tuple(card for card in DECK if RANK[card] in kinds or (card in WILDS and "wild" in kinds))


@checks
def barred_discards(t: Trial, claims: list[Claim]) -> bool:
    named = cards_named(claims[0])
    refused = refused_discards(t, t.every_book, t.every_book)
    return refused == named and not any(bar(t.position(named), Discard(card)) for card in named)


@checks
def discards_held(t: Trial, claims: list[Claim]) -> bool:
    named, never = cards_named(claims[0]), refused_discards(t, t.every_book, t.every_book)
    books = [
        meld(kind, t.book) if kind != WILD else meld(WILD, 0, t.book) for kind in claims[0].figures.get("kinds", ())
    ]
    # Each table, with the forms that it does not satisfy.
    tables: tuple[tuple[list[Meld], list[Meld], str], ...] = (
        ([], [OPENED], "opening own_book any_book every_book"),
        ([OPENED], [], "own_book any_book every_book"),
        ([], books, "opening own_book every_book"),
        ([OPENED, *books], [OPENED], "every_book"),
        ([OPENED, *books], books, ""),
    )
    is_held_so = all(
        {*refused_discards(t, ours, theirs)} == {*never, *(named if claims[0].form in waiting.split() else ())}
        for ours, theirs, waiting in tables
    )
    return is_held_so and not any(bar(t.position(named, ()), Discard(card)) for card in named)


@finds
def any_discard(t: Trial) -> Found:
    return not refused_discards(t, (), ()) and not any(map(t.is_barred_last, DECK))


@finds
def only_top_seen(t: Trial) -> Found:
    return view_from(t.facing(("KS", "4S")), 0) == view_from(t.facing(("KS", "5S")), 0)


@finds
def hands_hidden(t: Trial) -> Found:
    one, another = (view_from(t.position(others=Player(cards(rank, 3), ())), 0) for rank in "KQ")
    return one == another
