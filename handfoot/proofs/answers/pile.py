"""Proofs of the answers about picking up the pile."""

from functools import partial
from itertools import product

from handfoot.engine.cards import Card
from handfoot.engine.moves import Draw, Take
from handfoot.engine.state import Player
from handfoot.engine.turn import play
from handfoot.proofs import pile
from handfoot.proofs.opening import has_minimum
from handfoot.proofs.pile import KING_ON_TOP, UNDER, is_free, takes_onto
from handfoot.proofs.proof import Found, settles
from handfoot.proofs.threes import melds_three
from handfoot.proofs.trial import FOOT, Trial, bar, cards, meld
from handfoot.proofs.turns import take_instead
from handfoot.subjects.statement import Claim, claim


def _takes_with_a_wild(t: Trial) -> bool:
    return pile.top_card_needs(t) == "match_and_wild"


def _with_last_cards(t: Trial) -> Found:
    state, take = t.taking_kings(KING_ON_TOP)
    held = play(state, take).player.hand
    return "yes_with_rest" if UNDER[0] in held else "yes_with_draw" if state.stock[0] in held else "yes_as_last"


def _stays_frozen(t: Trial) -> Found:
    if pile.pile_frozen(t) != "nothing":
        return True
    return claim("no", kinds=pile.blocking_kinds(t)) if pile.blocking_kinds(t) else "no_never"


def _conditions(t: Trial) -> Found:
    conditions: list[Claim | str] = ["as_part" if take_instead(t) == "as_part" else "instead"]
    if not is_free(t):
        conditions.append("meld" if takes_onto(t, t.least, 0) else "match" if _takes_with_a_wild(t) else "pair")
    if kinds := pile.blocking_kinds(t):
        conditions.append(claim("blockers", kinds=kinds))
    if pile.pile_too_small(t) == "refuse":
        conditions.append(claim("size", count=pile.count_taken(t)))
    if pile.must_have_opened(t):
        conditions.append("opened")
    elif has_minimum(t) and not is_free(t):
        conditions.append("opening")
    return conditions


def _takes_from_hand_and_foot(t: Trial) -> bool:
    state, take = t.taking_kings(KING_ON_TOP)
    return not any(bar(state.with_player(Player(state.player.hand, foot)), take) for foot in (FOOT, ()))


def _takes_off_turn(t: Trial) -> bool:
    state, take = t.taking_kings(KING_ON_TOP, to_move=1)
    return not bar(state, take)


def _top_completes_book(t: Trial) -> Found:
    if takes_onto(t, t.book - 1, 0):
        return "yes"
    return (
        ("yes_with_two" if _takes_with_a_wild(t) else "yes_with_pair")
        if takes_onto(t, t.book - 1, 2) or takes_onto(t, t.book - 2, 2)
        else claim("no_room", size=t.book)
    )


def _takes_beside_a_book(t: Trial) -> Found:
    if pile.book_on_top(t):
        return "no_blocked"
    state, take = t.taking_kings(KING_ON_TOP, ours=[meld("K", t.book)])
    return is_free(t) or takes_onto(t, t.book, 2) or not bar(state, take)


def _wild_on_top(t: Trial) -> Found:
    if not bar(t.facing(("2S", *UNDER)), Take()):
        return "yes"
    can_meld = any(pile.takes_a_wild(t, cards("K", *counts)) for counts in product(range(12), range(5)))
    return "yes_if_melded" if can_meld else "no"


def _three_on_top(three: Card, t: Trial) -> Found:
    if pile.blocks(t, three) or not bar(t.facing((three, *UNDER)), Take()):
        return not pile.blocks(t, three)
    return "if_melded" if melds_three(t, three) else "no_meld"


settles("pile-always-open", _conditions)
settles("pile-with-last-cards", _with_last_cards)
settles("frozen-pile", _stays_frozen)
settles("must-take", lambda t: bool(bar(t.taking_kings(KING_ON_TOP)[0], Draw())))
settles("pile-in-foot", _takes_from_hand_and_foot)
settles("buy-discard", _takes_off_turn)
settles("top-completes-book", _top_completes_book)
settles("top-matches-book", _takes_beside_a_book)
settles("wild-on-top", _wild_on_top)
settles("black-three-on-top", partial(_three_on_top, "3S"))
settles("red-three-on-top", partial(_three_on_top, "3H"))
