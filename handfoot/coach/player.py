"""The computer player. It sees one seat's view, and reads the house's options."""

from collections.abc import Sequence

from handfoot.coach import melding
from handfoot.coach.ending import wants_to_go_out
from handfoot.coach.plan import Plan
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import is_blocked_by
from handfoot.engine.view import View

_DRAW = Draw()
# A hand this small is close to its next stack, or to going out, and buried cards would set it back.
_NEARLY_THROUGH = 4


def choose_move(view: View) -> Move:
    return choose_moves(view)[0]


def choose_moves(view: View) -> tuple[Move, ...]:
    """As far ahead as can be decided without seeing a new card: a lay and the discard after it go together."""
    if view.phase == "draw":
        return (_take(view) or _DRAW,)
    if not _has_a_use_for_cards(view):
        return (Discard(best_discard(view, view.hand)),)
    plan = _best_plan(view)
    lay = first_step(plan)
    if lay and (plan.held < 2 or must_keep_two(view)):
        return (lay,)
    discard = Discard(best_discard(view, plan.cards_left()))
    return (lay, discard) if lay else (discard,)


def _has_a_use_for_cards(view: View) -> bool:
    """A quick look that spares most of the planning, as many hands have nothing to lay."""
    hand, rules = view.hand, view.rules
    if len(hand) < 3 or not WILDS.isdisjoint(hand):
        return True
    ranks = sorted(map(RANK.__getitem__, hand))
    has_a_set = any(map(str.__eq__, ranks, ranks[rules.meld_size - 1 :]))
    return has_a_set or any(meld.rank in ranks for meld in view.team.melds)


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
    if not (plan.drafts and plan.is_within_reach()):
        return plan
    if in_foot and view.rules.last_card == "discard":
        plan = _steady_plan(view, held - 1)
    kept = plan.held
    melding.shed_everything(plan, keep=0 if in_foot else 1)
    if (melding.is_way_out(plan) and wants_to_go_out(plan)) if in_foot else plan.held <= 1:
        return plan
    is_unchanged = plan.held == kept and (kept >= 2 or not in_foot)
    return plan if is_unchanged else _steady_plan(view, held - 2 * in_foot)


def _steady_plan(view: View, budget: int) -> Plan:
    if not (plan := melding.naturals_laid(view, budget)):
        return Plan(view, 0)
    melding.add_to_books(plan, most=1)
    if plan.wilds and plan.drafts:
        melding.start_wild_book(plan)
        melding.finish_books(plan)
        melding.spend_spare_wilds(plan)
    return plan


def best_discard(view: View, hand: Sequence[Card]) -> Card:
    """A three, the dearest first; then a card that matches least, of the rank with the fewest left to draw."""
    cost, ours = view.rules.cost, view.team
    ranks = list(map(RANK.__getitem__, hand))
    if "3" in ranks:
        return max([card for card in hand if RANK[card] == "3"], key=cost.__getitem__)
    gone = dict.fromkeys(ranks, 0)
    for team in view.teams:
        is_ours = team is ours
        for rank, cards, _ in team.melds:
            if rank in gone:
                # Our own ranks are worth keeping, and so is a card that would close their book from the pile.
                feeds_them = len(cards) == view.rules.book_size - 1 and view.rules.pile_needs != "pair"
                gone[rank] += -99 if is_ours or feeds_them else len(cards)
    return min(
        [
            (card in WILDS, ranks.count(rank), -gone[rank], cost[card], card)
            for card, rank in zip(hand, ranks, strict=True)
        ]
    )[-1]
