"""The gentle level: a plain player who always draws, melds everything that fits, and discards a spare card."""

from handfoot.coach import melding
from handfoot.coach.plan import Plan
from handfoot.coach.player import first_step, is_in_foot, must_keep_one, must_keep_two
from handfoot.coach.style import Style
from handfoot.engine.cards import RANK, WILDS, Card
from handfoot.engine.discards import discardable
from handfoot.engine.moves import Discard, Draw, Move
from handfoot.engine.view import View

_PLAIN = Style(opens_at_once=True)


def choose_gently(view: View) -> tuple[Move]:
    if view.phase == "draw":
        return (Draw(),)
    held = len(view.hand)
    kept = 2 if must_keep_two(view) else 1 if must_keep_one(view) else 0
    plan = _everything(view, held - kept)
    if is_in_foot(view) and plan.held < 2 and not melding.is_way_out(plan):
        plan = _everything(view, held - 2)
    return (first_step(plan) or Discard(_spare_card(view)),)


def _everything(view: View, budget: int) -> Plan:
    if not (plan := melding.naturals_laid(view, budget, _PLAIN)):
        return Plan(view, 0)
    melding.start_pairs(plan, keep=0)
    melding.add_to_books(plan)
    for draft in sorted(plan.open.values(), key=lambda draft: -draft.size):
        plan.add_wilds(draft, max(0, min(plan.wild_room(draft), plan.full - draft.size)))
    return plan


def _spare_card(view: View) -> Card:
    ranks = [RANK[card] for card in view.hand]
    return min(
        discardable(view.hand, view),
        key=lambda card: (card in WILDS, RANK[card] != "3", ranks.count(RANK[card]), -view.rules.cost[card]),
    )
