"""Proofs of the shape of a turn."""

from handfoot.engine.cards import DECK, RANK, WILDS
from handfoot.engine.moves import Discard, Draw
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.proof import Found, checks, finds
from handfoot.proofs.trial import SPARE, Trial, bar, cards, lay, throw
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
    return t.has_pile and bool(bar(play(state, take), Draw()) and bar(play(state, Draw()), take))


@finds
def discard_ends_turn(t: Trial) -> Found:
    before = t.position()
    after = throw(before)
    return after.phase == "draw" and after.pile[1:] == before.pile and len(after.players[0].hand) == len(SPARE) - 1


@finds
def no_discard_on_melding_out(t: Trial) -> Found:
    return "meld" in t.ways


@checks
def barred_discards(t: Trial, claims: list[Claim]) -> bool:
    kinds = claims[0].figures.get("kinds", ())
    named = tuple(card for card in DECK if RANK[card] in kinds or (card in WILDS and "wild" in kinds))
    refused = tuple(card for card in DECK if bar(t.position(DECK), Discard(card)))
    return refused == named and not any(bar(t.position(named), Discard(card)) for card in named)


@finds
def any_discard(t: Trial) -> Found:
    return not any(bar(t.position(DECK), Discard(card)) for card in DECK)


@finds
def only_top_seen(t: Trial) -> Found:
    return view_from(t.facing(("KS", "4S")), 0) == view_from(t.facing(("KS", "5S")), 0)


@finds
def hands_hidden(t: Trial) -> Found:
    one, another = (view_from(t.position(others=Player(cards(rank, 3), ())), 0) for rank in "KQ")
    return one == another
