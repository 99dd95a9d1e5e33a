"""Proofs of the aim of the game, and of who plays with whom."""

from handfoot.engine.game import winners_of
from handfoot.engine.rules import MOST_SEATS, SIX_SEATS, USUAL_SEATS
from handfoot.engine.scoring import score_round
from handfoot.engine.turn import play
from handfoot.engine.view import view_from
from handfoot.proofs.proof import Found, finds
from handfoot.proofs.trial import Trial, meld
from handfoot.subjects.statement import claim


@finds
def aim(t: Trial) -> Found:
    more, less = (t.score([meld("K", size)]).total for size in (t.book, t.least))
    is_worth_it = more >= less >= 0 if t.card_signs == (1, 1) else more >= 0
    return is_worth_it and winners_of(t.rules, (10**6, 0), t.rounds[-1], True) == (0,)


@finds
def stacks(t: Trial) -> Found:
    end = play(*t.at_the_end(t.ways[0], theirs=()))
    if end.out is None or score_round(end)[1].total > 0:
        return None
    return "three" if t.has_knee else "two"


@finds
def player_count(t: Trial) -> Found:
    return claim("sizes", sizes=tuple(t.tables))


@finds
def no_partners(t: Trial) -> Found:
    return not t.has_partners


@finds
def four_in_pairs(t: Trial) -> Found:
    return t.tables.get(USUAL_SEATS, [0])[0] == 2


@finds
def six_players(t: Trial) -> Found:
    if SIX_SEATS not in t.tables:
        return claim("not_seated", sizes=tuple(t.tables))
    return {2: "two_teams", 3: "three_pairs", 6: "alone"}[t.tables[SIX_SEATS][0]]


@finds
def eight_players(t: Trial) -> Found:
    return {2: "two_teams", 4: "pairs"}.get(t.tables.get(MOST_SEATS, [0])[0])


@finds
def partners_optional(t: Trial) -> Found:
    return t.seats in t.tables[t.seats] if t.has_partners else None


@finds
def lone_tables(t: Trial) -> Found:
    sizes = tuple(seats for seats, splits in t.tables.items() if splits[0] == seats)
    return claim("sizes", sizes=sizes) if sizes and t.has_partners else None


@finds
def team_shares(t: Trial) -> Found:
    state = t.position(theirs=())
    return any(view_from(state, seat).team.melds for seat in range(1, t.seats))
