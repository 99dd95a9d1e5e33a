"""Whether a player who can go out should."""

from handfoot.coach.plan import Plan
from handfoot.engine.scoring import pays_for_leftovers, score_tally, tally_of
from handfoot.engine.view import View

# A guess at what an unseen card costs its holder.
_TYPICAL_COST = 14
# With no more than this, an opponent may go out at any moment.
_FEW_CARDS = 4
_FEW_TURNS = 2


def cards_held(view: View, team: int) -> int:
    """Return how many cards the team holds, leaving out the viewer's."""
    seats = range(team, len(view.seats), len(view.teams))
    return sum(view.seats[n].hand + view.seats[n].knee + view.seats[n].foot for n in seats if n != view.seat)


def wants_to_go_out(plan: Plan) -> bool:
    """Return True if going out wins the game, False if it loses, and otherwise whether no partner is badly caught."""
    view, rules = plan.view, plan.rules
    is_ending_anyway = view.stock_size < _FEW_TURNS * len(view.seats) * rules.draws(view.number)
    if view.out or view.permission or is_ending_anyway:
        return True
    ours = view.seat % len(view.teams)
    totals = [_likely_total(plan, team, team == ours) for team in range(len(view.teams))]
    if rules.is_end_reached(totals, view.number):
        return totals[ours] == max(totals)
    is_race = any(
        not seat.foot and seat.hand <= _FEW_CARDS for n, seat in enumerate(view.seats) if n % len(view.teams) != ours
    )
    return is_race or not pays_for_leftovers(True, rules) or not is_partner_caught(view)


def is_partner_caught(view: View) -> bool:
    """Return whether the viewer's partners hold more than a foot, and more than any other team."""
    held = [cards_held(view, team) for team in range(len(view.teams))]
    ours = held.pop(view.seat % len(view.teams))
    return ours > max(*held, view.rules.stack_sizes["foot"])


def _likely_total(plan: Plan, team: int, is_ours: bool) -> int:
    view, rules = plan.view, plan.rules
    tally = tally_of(view.teams[team], (), None, rules)._replace(left_points=_TYPICAL_COST * cards_held(view, team))
    if is_ours:
        clean, dirty, wild, named = plan.books()
        tally = tally._replace(out="discard" if plan.held else "meld", melded_points=tally.melded_points + plan.worth())
        tally = tally._replace(clean_books=clean, dirty_books=dirty, wild_books=wild, named_books=named)
    return view.teams[team].score + score_tally(tally, rules, view.number).total
