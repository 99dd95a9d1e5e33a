"""The computer player. It sees one seat's view, and reads the house's options."""

from handfoot.coach import melding
from handfoot.coach.plan import Plan
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.view import View


def choose_move(view: View) -> Move:
    if view.phase == "draw":
        return _take(view) or Draw()
    plan = _best_plan(view)
    if plan.held < 2 and _is_in_foot(view) and _must_ask(view):
        return Ask(is_granted=True)
    groups = plan.groups()
    return Lay(groups) if groups else Discard(_discard(view))


def _is_in_foot(view: View) -> bool:
    return not view.seats[view.seat].foot


def _must_keep_two(view: View) -> bool:
    """Because the next stack has yet to be earned."""
    own, rules = view.seats[view.seat], view.rules
    return rules.earned_by != "nothing" and bool(own.knee if rules.knee_size else own.foot)


def _must_ask(view: View) -> bool:
    return view.rules.permission_needed and view.permission is None and len(view.seats) > len(view.teams)


def _take(view: View) -> Take | None:
    rules, top = view.rules, view.top
    if top is None or rules.pile_pickup == "never" or top in WILDS or RANK[top] == "3" or is_blocked_by(top, rules):
        return None
    is_short = rules.pile_pickup == "some" and view.pile_size < rules.pile_cards
    if (is_short and rules.short_pile == "refuse") or (rules.take_to_open == "no" and not view.team.melds):
        return None
    rank = RANK[top]
    if view.idle_turns >= len(view.seats) or [RANK[card] for card in view.hand].count(rank) < 2:
        return None
    whole = rules.pile_pickup == "all" or (is_short and rules.short_pile == "take")
    buried = (view.pile_size if whole else rules.pile_cards) - 1
    plan = Plan(view, len(view.hand) + (buried - 2 if _is_in_foot(view) or _must_keep_two(view) else 0))
    if len(view.hand) < 6 and buried > 2:
        return None
    if draft := plan.open.get(rank):
        draft.size += 1
        plan.add_naturals(draft)
    elif (wilds := plan.wilds_to_start(rank, top=1)) is not None:
        draft = plan.start(rank, wilds, top=1)
    if draft is None or sum(RANK[card] == rank for card in draft.added) < 2:
        return None
    if not view.team.melds:
        melding.lay_naturals(plan)
        if not melding.reach_minimum(plan, rules.value[top] * (rules.take_to_open == "top-counts")):
            return None
    return Take(plan.groups(first=draft))


def _best_plan(view: View) -> Plan:
    held, in_foot = len(view.hand), _is_in_foot(view)
    if _must_keep_two(view):
        return _steady_plan(view, held - 2)
    plan = _steady_plan(view, held)
    if plan.held <= 3 * len(plan.wilds) + 3 and plan.drafts:
        dash = _steady_plan(view, held - (in_foot and view.rules.last_card == "discard"))
        melding.shed_everything(dash, keep=0 if in_foot else 1)
        if melding.is_way_out(dash) if in_foot else dash.held <= 1:
            return dash
    return _steady_plan(view, held - 2) if in_foot and plan.held < 2 else plan


def _steady_plan(view: View, budget: int) -> Plan:
    plan = Plan(view, budget)
    melding.lay_naturals(plan)
    if not view.team.melds and not melding.reach_minimum(plan):
        return Plan(view, 0)
    if plan.drafts:
        melding.start_wild_book(plan)
        melding.finish_books(plan)
    return plan


def _discard(view: View) -> Card:
    cost, ranks = view.rules.cost, [RANK[card] for card in view.hand]
    ours = {meld.rank for meld in view.team.melds}

    def usefulness(card: Card) -> tuple[int, int]:
        rank = RANK[card]
        if rank == "3":
            return 0, -cost[card]
        return 99 if card in WILDS else 2 * ranks.count(rank) + (rank in ours), cost[card]

    return min(view.hand, key=usefulness)
