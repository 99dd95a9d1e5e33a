"""Whether a player who can go out should."""

from typing import Literal

from handfoot.coach.plan import Plan
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import books_among
from handfoot.engine.scoring import pays_for_leftovers, score_tally, tally_of
from handfoot.engine.state import Team
from handfoot.engine.view import View

# A guess at what an unseen card costs its holder.
_TYPICAL_COST = 14
# With no more than this, an opponent may go out at any moment.
_FEW_CARDS = 4
_FEW_TURNS = 2
# If this total would not end the game, there is no need to work out the real ones.
_ANY_TARGET = 10**12


def cards_held(view: View, team: int) -> int:
    """Return how many cards the team holds, leaving out the viewer's."""
    seats = range(team, len(view.seats), len(view.teams))
    return sum(view.seats[n].hand + view.seats[n].knee + view.seats[n].foot for n in seats if n != view.seat)


def wants_to_go_out(plan: Plan) -> bool:
    return reason_to_stay_in(plan) is None


def reason_to_stay_in(plan: Plan) -> Literal["behind", "building", "partner"] | None:
    """Return why the player should not go out, if there is a reason. Winning or losing the game comes first."""
    view, rules, style = plan.view, plan.rules, plan.style
    is_ending_anyway = view.stock_size < _FEW_TURNS * len(view.seats) * rules.draws(view.number)
    if view.out or view.permission or is_ending_anyway:
        return None
    teams = len(view.teams)
    ours = view.seat % teams
    if rules.is_end_reached([_ANY_TARGET], view.number):
        totals = [_likely_total(plan, team, team == ours) for team in range(teams)]
        if rules.is_end_reached(totals, view.number):
            return None if totals[ours] == max(totals) else "behind"
    if not style.goes_out_at_once and not is_in_danger(view):
        return "building"
    if style.waits_for_partner and pays_for_leftovers(True, rules) and any(s.foot for s in view.seats[ours::teams]):
        is_race = any(not s.foot and s.hand <= _FEW_CARDS for n, s in enumerate(view.seats) if n % teams != ours)
        return None if is_race else "partner"
    return None


def books_lacking(view: View, team: Team) -> int:
    """Return how many more books the team needs to go out."""
    return books_missing(books_among(team.melds, view.rules), view.number, view.rules).total


def is_in_danger(view: View) -> bool:
    """Return whether another team has a player in the foot, and lacks one book at most, or someone is already out."""
    teams = len(view.teams)
    for team in {n % teams for n, seat in enumerate(view.seats) if not seat.foot}:
        if team != view.seat % teams and books_lacking(view, view.teams[team]) <= 1:
            return True
    return view.out is not None


def _likely_total(plan: Plan, team: int, is_ours: bool) -> int:
    view, rules = plan.view, plan.rules
    tally = tally_of(view.teams[team], (), None, rules)._replace(left_points=_TYPICAL_COST * cards_held(view, team))
    if is_ours:
        clean, dirty, wild, named, _ = plan.books()
        laid = plan.worth() if rules.unfinished_cards_count else 0
        tally = tally._replace(out="discard" if plan.held else "meld", melded_points=tally.melded_points + laid)
        tally = tally._replace(clean_books=clean, dirty_books=dirty, wild_books=wild, named_books=named)
    return view.teams[team].score + score_tally(tally, rules, view.number).total
