"""Proofs of the answers about players, cards and the deal."""

from functools import partial
from itertools import groupby

from handfoot.answers.cards import VALUES_ASKED
from handfoot.engine.cards import DECK, JOKER, VALUED_RANKS
from handfoot.engine.rules import FEWEST_SEATS, SIX_SEATS, USUAL_SEATS
from handfoot.proofs.cards import dealt, decks
from handfoot.proofs.players import team_shares
from handfoot.proofs.proof import Found, settles
from handfoot.proofs.trial import Trial, cards, meld
from handfoot.subjects.statement import claim


def _two_play(t: Trial) -> Found:
    if FEWEST_SEATS in t.tables:
        return claim("yes", count=decks(t, FEWEST_SEATS)) if t.tables[FEWEST_SEATS][0] == FEWEST_SEATS else None
    return claim("no", sizes=tuple(t.tables))


def _odd_numbers_play(t: Trial) -> Found:
    alone = [seats for seats in (3, 5) if t.tables.get(seats, [0])[0] == seats]
    if len(alone) == 1:
        return claim("one", seats=alone[0])
    return "yes" if alone else claim("no", sizes=tuple(t.tables))


def _play_alone(t: Trial) -> Found:
    sizes = tuple(seats for seats, splits in t.tables.items() if seats in splits)
    return "yes" if len(sizes) == len(t.tables) else claim("some", sizes=sizes) if sizes else "no"


def _four_or_five(t: Trial) -> Found:
    if USUAL_SEATS not in t.tables:
        return claim("not_seated", sizes=tuple(t.tables))
    return claim("one" if decks(t) in (4, 5) else "neither", count=decks(t))


def _joker_or_two(t: Trial) -> Found:
    if JOKER not in dealt(t):
        return "no_jokers"
    if any(t.laying((*cards("K", n), JOKER)) != t.laying(cards("K", n, 1)) for n in range(t.book)):
        return None
    joker, two = t.worth(JOKER), t.worth("2S")
    return claim("no", points=two) if joker == two else claim("in_points", joker=joker, two=two)


def _values(ranks: tuple[str, ...], t: Trial) -> dict[str, int]:
    samples = {rank: rank if rank == JOKER else f"{rank}H" for rank in ranks}
    return {rank: t.worth(card) for rank, card in samples.items() if card in dealt(t)}


def _range_of_values(t: Trial) -> Found:
    values = _values(VALUED_RANKS, t).values()
    return claim("between", least=min(values), most=max(values))


def _values_of(ranks: tuple[str, ...], t: Trial) -> Found:
    values = _values(ranks, t)
    bands = groupby(values, key=values.__getitem__)
    return [claim("worth", points=points, kinds=tuple(band)) for points, band in bands] or "no_jokers"


settles("two-players", _two_play)
settles("odd-players", _odd_numbers_play)
settles("eight-players", lambda t: claim("yes" if max(t.tables) > SIX_SEATS else "no", sizes=tuple(t.tables)))
settles("without-partners", _play_alone)
settles("partners-sit", lambda t: list(t.position().seats_of(0)) == list(range(0, t.seats, t.teams)) and t.teams > 1)
settles("shared-melds", team_shares)
settles("four-decks-or-five", _four_or_five)
settles("special-cards", lambda t: not set(dealt(t)) <= set(DECK))
settles("joker-or-two", _joker_or_two)
settles("aces", lambda t: None if t.laying(("AH",), meld("A", t.least)) else claim("no", points=t.worth("AH")))
settles("card-values", _range_of_values)
for _id, (_, _ranks) in VALUES_ASKED.items():
    settles(_id, partial(_values_of, _ranks))
settles("cut-both", lambda t: claim("yes", points=t.bonus(exact_cuts=2) - t.bonus(exact_cuts=1)))
