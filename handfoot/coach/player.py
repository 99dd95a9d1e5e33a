"""The computer player. It sees one seat's view, and reads the house's options."""

from handfoot.coach import melding
from handfoot.coach.plan import Plan
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.view import View

_DRAW = Draw()
# A hand this small is close to its next stack, or to going out, and buried cards would set it back.
_NEARLY_THROUGH = 4


def choose_move(view: View) -> Move:
    if view.phase == "draw":
        return _take(view) or _DRAW
    return first_step(_best_plan(view)) or Discard(best_discard(view))


def first_step(plan: Plan) -> Move | None:
    """The plan's lay, after asking a partner where that must come first."""
    view = plan.view
    if plan.held < 2 and is_in_foot(view) and _must_ask(view):
        return Ask(is_granted=True)
    return Lay(plan.groups()) if plan.held < len(view.hand) else None


def is_in_foot(view: View) -> bool:
    return not view.seats[view.seat].foot


def must_keep_two(view: View) -> bool:
    """Because the next stack has yet to be earned."""
    own, rules = view.seats[view.seat], view.rules
    return rules.earned_by != "nothing" and bool(own.knee if rules.knee_size else own.foot)


def _must_ask(view: View) -> bool:
    return view.rules.permission_needed and view.permission is None and len(view.seats) > len(view.teams)


def _buried_cards(view: View) -> int | None:
    """How many cards a take would bring besides the top one, or None if this player would never take it."""
    rules, top = view.rules, view.top
    if top is None or rules.pile_pickup == "never" or top in WILDS or RANK[top] == "3" or is_blocked_by(top, rules):
        return None
    if (rules.take_to_open == "no" and not view.team.melds) or view.idle_turns >= len(view.seats):
        return None
    if rules.pile_pickup == "all" or (view.pile_size < rules.pile_cards and rules.short_pile == "take"):
        return view.pile_size - 1
    return None if view.pile_size < rules.pile_cards and rules.short_pile == "refuse" else rules.pile_cards - 1


def _take(view: View) -> Take | None:
    if (buried := _buried_cards(view)) is None:
        return None
    assert view.top
    rules, rank, held = view.rules, RANK[view.top], len(view.hand)
    # Even where no pair is needed, the buried cards cost more time than a single card saves.
    if [RANK[card] for card in view.hand].count(rank) < 2 or (held <= _NEARLY_THROUGH and buried > 2):
        return None
    plan = Plan(view, held + (buried - 2 if is_in_foot(view) or must_keep_two(view) else 0))
    if draft := plan.open.get(rank):
        draft.size += 1
        plan.add_naturals(draft)
    elif (wilds := plan.wilds_to_start(rank, top=1)) is not None:
        draft = plan.start(rank, wilds, top=1)
    if draft is None or sum(RANK[card] == rank for card in draft.added) < 2:
        return None
    if not view.team.melds:
        melding.lay_naturals(plan)
        if not melding.reach_minimum(plan, rules.value[view.top] * (rules.take_to_open == "top-counts")):
            return None
    return Take(plan.groups(first=draft))


def _best_plan(view: View) -> Plan:
    held, in_foot = len(view.hand), is_in_foot(view)
    if must_keep_two(view):
        return _steady_plan(view, held - 2)
    plan = _steady_plan(view, held)
    if plan.drafts and plan.is_within_reach():
        dash = _steady_plan(view, held - (in_foot and view.rules.last_card == "discard"))
        melding.shed_everything(dash, keep=0 if in_foot else 1)
        if (melding.is_way_out(dash) and wants_to_go_out(dash)) if in_foot else dash.held <= 1:
            return dash
    return _steady_plan(view, held - 2) if in_foot and plan.held < 2 else plan


def wants_to_go_out(plan: Plan) -> bool:
    """Not while a partner's untouched foot would cost more than the opponents are caught with."""
    view, teams = plan.view, len(plan.view.teams)
    if view.out or view.rules.leftovers_forgiven or view.permission:
        return True
    held = [seat.hand + seat.knee + seat.foot for seat in view.seats]
    ours = sum(held[view.seat % teams :: teams]) - held[view.seat]
    theirs = [cards for seat, cards in enumerate(held) if seat % teams != view.seat % teams]
    return min(theirs) <= _NEARLY_THROUGH or ours <= max(sum(theirs) / (teams - 1), view.rules.foot_size)


def _steady_plan(view: View, budget: int) -> Plan:
    plan = Plan(view, budget)
    melding.lay_naturals(plan)
    if not view.team.melds and not melding.reach_minimum(plan):
        return Plan(view, 0)
    melding.add_to_books(plan, most=1)
    if plan.wilds and plan.drafts:
        melding.start_wild_book(plan)
        melding.finish_books(plan)
    return plan


def best_discard(view: View) -> Card:
    """A three, the dearest first; then whatever is least likely to be melded."""
    cost, ranks = view.rules.cost, [RANK[card] for card in view.hand]
    if "3" in ranks:
        return max((card for card in view.hand if RANK[card] == "3"), key=cost.__getitem__)
    ours = {meld.rank for meld in view.team.melds}

    def usefulness(card: Card) -> tuple[int, int]:
        rank = RANK[card]
        return 99 if card in WILDS else 2 * ranks.count(rank) + (rank in ours), cost[card]

    return min(view.hand, key=usefulness)
