"""Proofs of taking the discard pile."""

from handfoot.engine.cards import JOKER, Cards
from handfoot.engine.melds import WILD
from handfoot.engine.moves import Draw, Group, Take
from handfoot.engine.turn import play
from handfoot.proofs.opening import has_minimum, ladder, minimums_met
from handfoot.proofs.proof import Found, OneOf, finds
from handfoot.proofs.trial import Trial, bar, cards, first, meld, onto_first, throw
from handfoot.subjects.statement import claim

UNDER = cards("8", 199)
KING_ON_TOP = ("KS", *UNDER)


def count_taken(t: Trial) -> int:
    state, take = t.taking_kings(KING_ON_TOP)
    return len(state.pile) - len(play(state, take).pile) if t.has_pile else 0


def _drawn_with_top(t: Trial, number: int) -> int:
    state, take = t.taking_kings(KING_ON_TOP, number=number)
    return len(state.stock) - len(play(state, take).stock)


def is_free(t: Trial) -> bool:
    return not bar(t.facing(KING_ON_TOP), Take())


def _needs_a_pair_to_start(t: Trial) -> bool:
    return _lacks_a_pair(t, cards("K", 1, t.least))


def _lacks_a_pair(t: Trial, held: Cards) -> bool:
    return bar(t.facing(KING_ON_TOP, held), Take((Group(held),))) == "pile-pair"


def _needs_a_match(t: Trial) -> bool:
    return _lacks_a_pair(t, cards("K", 0, t.least))


def takes_onto(t: Trial, size: int, held: int) -> bool:
    """Return whether a king on top may go on a meld of that many kings, with so many more from the hand."""
    return not bar(t.facing(KING_ON_TOP, cards("K", held), [meld("K", size)]), Take(onto_first(cards("K", held))))


def takes_a_wild(t: Trial, laid: Cards) -> bool:
    return not bar(t.facing(("2S", *UNDER), laid), Take((Group(laid),)))


def blocks(t: Trial, top: str) -> bool:
    return bar(t.facing((top, *UNDER)), Take()) == "blocked-pile"


def blocking_kinds(t: Trial) -> tuple[str, ...]:
    kinds = [kind for kind, top in {"black-three": "3S", "red-three": "3H", "wild": "2S"}.items() if blocks(t, top)]
    return ("3", *kinds[2:]) if kinds[:2] == ["black-three", "red-three"] else tuple(kinds)


@finds
def pile_taken(t: Trial) -> Found:
    count = count_taken(t)
    if count == 1 and all(_drawn_with_top(t, number) == t.rules.draws(number) - 1 > 0 for number in t.rounds):
        return "top_and_draw"
    return {0: "never", 1: "top_card", len(KING_ON_TOP): "all"}.get(count) or claim("some", count=count)


@finds
def discards_out_of_play(t: Trial) -> Found:
    if t.has_pile:
        return None
    return "for_good" if play(t.facing(KING_ON_TOP, stock=()), Draw()).is_over else "until_reshuffle"


@finds
def pile_too_small(t: Trial) -> Found:
    if count_taken(t) in (0, 1, len(KING_ON_TOP)):
        return None
    state, take = t.taking_kings(KING_ON_TOP[: count_taken(t) - 1])
    if bar(state, take):
        return "refuse"
    return {0: "take", 1: "top_up"}[len(state.stock) - len(play(state, take).stock)]


@finds
def buried_cards_follow(t: Trial) -> Found:
    state, take = t.taking_kings(KING_ON_TOP)
    too_soon = Take((*take.groups, Group(cards("8", t.least))))
    return t.has_pile and UNDER[0] in play(state, take).player.hand and bool(bar(state, too_soon))


@finds
def rest_join_hand(t: Trial) -> Found:
    return buried_cards_follow(t)


@finds
def top_card_needs(t: Trial) -> Found:
    if not t.has_pile or is_free(t):
        return "nothing" if t.has_pile else "no_pile"
    if not _needs_a_pair_to_start(t):
        needs_two = _needs_a_match(t) and not any(takes_onto(t, t.least, held) for held in (0, 1))
        return "match_and_wild" if needs_two else "any_meld"
    return "pair_or_meld" if takes_onto(t, t.least, 0) else "pair"


@finds
def pair_starts_meld(t: Trial) -> Found:
    if not _needs_a_match(t):
        return None
    held = first(lambda n: not bar(t.facing(KING_ON_TOP, cards("K", n)), Take((Group(cards("K", n)),))))
    return "enough" if held == 2 else claim("too_few", size=held + 1)


@finds
def pair_for_a_wild(t: Trial) -> Found:
    unlike = (JOKER, JOKER, *cards("K", t.book - 3))
    if bar(t.facing(("2S", *UNDER), unlike), Take((Group(unlike),))) != "pile-pair":
        return None
    if any(takes_a_wild(t, cards("K", naturals, 2)) for naturals in range(1, 12)):
        return "any_meld"
    return "wild_meld" if takes_a_wild(t, cards(WILD, 0, max(2, t.least - 1))) else None


@finds
def three_on_top(t: Trial) -> Found:
    names = {(True, True): "any", (True, False): "black", (False, True): "red", (False, False): "none"}
    return names[blocks(t, "3S"), blocks(t, "3H")] if t.has_pile else None


@finds
def wild_on_top(t: Trial) -> Found:
    return blocks(t, "2S") and blocks(t, JOKER) if t.has_pile else None


@finds
def blockers(t: Trial) -> Found:
    if not t.has_pile:
        return "no_pile"
    return claim("some", kinds=blocking_kinds(t)) if blocking_kinds(t) else "nothing"


@finds
def block_ends(t: Trial) -> Found:
    is_open_again = not bar(*t.taking_kings(("KS", "2S", "3S", "3H", *UNDER)))
    return bool(blocking_kinds(t)) and is_open_again and pile_frozen(t) == "nothing"


@finds
def never_frozen(t: Trial) -> Found:
    return pile_frozen(t) in (None, "nothing")


@finds
def book_on_top(t: Trial) -> Found:
    return bar(*t.taking_kings(KING_ON_TOP, ours=[meld("K", t.book)])) == "blocked-pile" if t.has_pile else None


@finds
def pile_frozen(t: Trial) -> Found:
    if not t.has_pile:
        return None
    frozen = (*KING_ON_TOP, JOKER)
    if bar(*t.taking_kings(frozen)):
        return "blocks"
    short_of_a_pair = (cards("K", 0), cards("K", 1, t.least))
    before, after = (
        {bar(t.facing(pile, held, [meld("K", t.least)]), Take(onto_first(held))) for held in short_of_a_pair}
        for pile in (KING_ON_TOP, frozen)
    )
    return "nothing" if before == after else "needs_pair" if after == {"blocked-pile"} else None


def must_have_opened(t: Trial) -> bool:
    return bar(t.facing(KING_ON_TOP, ours=()), Take()) == "pile-before-opening"


def _top_counts(t: Trial) -> OneOf:
    """Try an opening that needs its top card to reach the minimum, with more of the same under that card."""
    (number, score), minimum = max(minimums_met(t).items(), key=lambda each: each[1])
    for worth, groups in ladder(t).items():
        for group in groups:
            if len(group) > 2 and worth - t.worth(group[0]) < minimum <= worth:
                laid = (group[1:], *(other for other in groups if other != group))
                state = t.facing(group[:1] * 30, sum(laid, ()), (), number=number, score=score)
                return OneOf("top_does_not_count" if bar(state, Take(tuple(map(Group, laid)))) else "top_counts")
    return OneOf("top_counts", "top_does_not_count")


@finds
def taking_to_open(t: Trial) -> Found:
    if not t.has_pile or must_have_opened(t):
        return "no" if t.has_pile else "no_pile"
    if not has_minimum(t):
        return "no_minimum"
    return _top_counts(t) if bar(t.facing(KING_ON_TOP, ours=()), Take()) else "freely"


@finds
def stalling(t: Trial) -> Found:
    if pile_taken(t) == "top_and_draw":
        return "no_always_drawn"
    state = t.facing(KING_ON_TOP)
    for _ in range(t.seats):
        if bar(state, Take()):
            return False
        state = throw(play(state, Take()))
    return bar(state, Take()) == "stalled-pile"


@finds
def why_stalling(t: Trial) -> Found:
    return stalling(t) is True


@finds
def top_is_melded(t: Trial) -> Found:
    return t.has_pile and not is_free(t)
