"""Proofs of the decks, and of the kinds and values of their cards."""

from functools import partial
from itertools import groupby

from handfoot.engine.cards import DECK, JOKER, RANK, RANKS, SUITS, VALUED_RANKS, Cards
from handfoot.engine.deal import deal
from handfoot.engine.melds import WILD, rank_of
from handfoot.engine.rules import USUAL_SEATS
from handfoot.proofs.proof import Found, checks, finds
from handfoot.proofs.threes import melds_three
from handfoot.proofs.trial import Trial, cards
from handfoot.subjects.statement import Claim, claim


def dealt(t: Trial, seats: int = USUAL_SEATS) -> Cards:
    state = deal(t.rules, seats, [0, 0], 1, 0)
    return (*state.stock, *state.pile, *(card for each in state.players for card in each.hand + each.knee + each.foot))


def decks(t: Trial, seats: int = USUAL_SEATS) -> int:
    return dealt(t, seats).count("KS")


@finds
def decks_for_four(t: Trial) -> Found:
    if USUAL_SEATS not in t.tables:
        seats = min(t.tables, key=lambda size: abs(size - USUAL_SEATS))
        return claim("not_four", seats=seats, count=decks(t, seats))
    return claim("count", count=decks(t))


@finds
def usual_decks(t: Trial) -> Found:
    seats = min(t.tables, key=lambda size: abs(size - USUAL_SEATS))
    return claim("count", seats=seats, count=decks(t, seats))


@finds
def decks_shuffled(t: Trial) -> Found:
    spans = [(count, tuple(sizes)) for count, sizes in groupby(t.tables, key=partial(decks, t))]
    lines = [claim("further" if n else "first", count=count, sizes=sizes) for n, (count, sizes) in enumerate(spans)]
    return lines if spans[1:] else claim("same", count=spans[0][0])


@finds
def jokers_used(t: Trial) -> Found:
    count = dealt(t).count(JOKER) // decks(t)
    return {0: "none", 2: "both"}.get(count) or claim("some", count=count)


@finds
def decks_at_other_tables(t: Trial) -> Found:
    changes = [claim("change", change=decks(t, n) - decks(t), seats=n) for n in t.tables if n != USUAL_SEATS]
    return changes and ([each for each in changes if each.figures["change"]] or "same")


@finds
def which_are_wild(t: Trial) -> Found:
    wild = {RANK[card] for card in dealt(t) if rank_of((card,)) == WILD}
    return "with_jokers" if wild == {"2", JOKER} else "twos" if wild == {"2"} else None


@finds
def wilds_stand_in(t: Trial) -> Found:
    return not t.laying(cards("K", t.book - 1, 1))


@finds
def others_are_natural(t: Trial) -> Found:
    return all(rank_of((card,)) == (WILD if RANK[card] in ("2", JOKER) else RANK[card]) for card in DECK)


@finds
def suits(t: Trial) -> Found:
    alike = all(len({t.worth(rank + suit) for suit in SUITS}) == 1 for rank in RANKS[1:-1])
    return alike and not t.laying(tuple(f"K{suit}" for suit in (SUITS * 2)[: t.least]))


@finds
def for_and_against(t: Trial) -> Found:
    if not all(t.worth(card) == t.cost(card) >= 0 for card in DECK if RANK[card] != "3"):
        return None
    return "yes" if t.card_signs == (1, 1) else "not_all"


def _are_the_values(t: Trial, claims: list[Claim], ranks: tuple[str, ...]) -> bool:
    told = [(rank, each.figures["points"]) for each in claims[::-1] for rank in each.figures["ranks"]]
    in_play = [rank for rank in ranks if rank != JOKER or JOKER in dealt(t)]
    return told == [(rank, t.worth(rank if rank == JOKER else f"{rank}S")) for rank in in_play]


@checks
def values_without_threes(t: Trial, claims: list[Claim]) -> bool:
    return _are_the_values(t, claims, VALUED_RANKS)


@checks
def values_on_the_table(t: Trial, claims: list[Claim]) -> bool:
    return _are_the_values(t, claims, RANKS if melds_three(t, "3S") else VALUED_RANKS)
