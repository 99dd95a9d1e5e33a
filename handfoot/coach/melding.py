"""Which cards a good player lays down."""

from handfoot.coach.ending import is_in_danger
from handfoot.coach.plan import Draft, Plan
from handfoot.coach.style import Style
from handfoot.engine.going_out import books_missing, partner_obstacle
from handfoot.engine.laying import opening_bonus
from handfoot.engine.melds import WILD, may_meld_wilds_alone
from handfoot.engine.view import View

_WILDS_KEPT = 1
# A player who waits for a cheap opening gives up once the hand has grown by this many cards.
_PATIENCE = 5


def naturals_laid(view: View, budget: int, style: Style | None = None, keeps_pairs: bool = False) -> Plan | None:
    """Return the plan that every other starts from, or None if the team has yet to open and cannot."""
    plan = Plan(view, budget, style)
    lay_naturals(plan, keeps_pairs)
    if view.has_opened:
        return plan
    if waits_to_open(view, plan.style):
        return plan if plan.opening_worth() >= view.rules.opening_minimum(view.number, view.team.score) else None
    return plan if reach_minimum(plan) else None


def waits_to_open(view: View, style: Style) -> bool:
    """Return whether a player whose team has yet to open would do so only without wilds."""
    rules = view.rules
    has_time = rules.draws(view.number) > 1 and len(view.hand) <= rules.stacks_in(view.number)["hand"] + _PATIENCE
    return has_time and not style.opens_at_once and not is_in_danger(view)


def lay_naturals(plan: Plan, keeps_pairs: bool = False) -> None:
    """Plan every card that goes on an unfinished meld, or starts a new one, without a wild."""
    least = plan.rules.smallest_meld
    for rank, cards in plan.naturals.items():
        if cards and rank in plan.open:
            if not (keeps_pairs and len(cards) == 2 and is_pair_for_pile(plan, rank)):
                plan.add_naturals(plan.open[rank])
        elif len(cards) >= least and _is_worth_starting(plan, rank) and plan.wilds_to_start(rank) == 0:
            plan.start(rank, 0)


def is_pair_for_pile(plan: Plan, rank: str) -> bool:
    """Return whether the hand has just a pair for an unfinished meld, and melding it would close no book."""
    draft = plan.open.get(rank)
    if draft is None or len(plan.naturals[rank]) != 2 or rank == "3":
        return False
    return draft.size + 2 + (plan.wild_room(draft) if draft.wilds else 0) < plan.full


def settle_pairs(plan: Plan) -> None:
    """Meld the pairs that were kept for the pile, if the plan has outgrown them or leaves nothing else to discard."""
    held = [rank for rank, cards in plan.naturals.items() if cards]
    kept = [rank for rank in plan.open if rank in held]
    for rank in kept:
        if len(kept) == len(held) or not is_pair_for_pile(plan, rank):
            plan.add_naturals(plan.open[rank])


def _is_worth_starting(plan: Plan, rank: str) -> bool:
    is_risky = rank == "3" and plan.rules.unfinished_cost["red"]
    return not is_risky or len(plan.naturals[rank]) >= plan.full - 2


def add_to_books(plan: Plan, most: int = 99) -> None:
    """Plan naturals onto books. With `most`, larger sets are held back in the hope of a second book."""
    naturals = plan.naturals
    for draft in plan.drafts:
        if draft.was_book and (cards := naturals.get(draft.rank)) and len(cards) <= most:
            plan.add_naturals(draft)


def reach_minimum(plan: Plan, head_start: int = 0) -> bool:
    """Add wilds until the plan is enough to open with. Pairs take them first, to keep longer melds clean.

    Where a book's bonus counts toward opening, closing one comes before that.
    """
    view = plan.view
    needed = plan.rules.opening_minimum(view.number, view.team.score) - head_start
    short = needed - plan.opening_worth()
    for draft in plan.drafts if plan.wilds else ():
        lacks = plan.full - draft.size
        if short > 0 and 0 < lacks <= plan.wild_room(draft) and opening_bonus([(draft.rank, lacks)], plan.rules):
            plan.add_wilds(draft, lacks)
            short = needed - plan.opening_worth()
    for rank in _pairs(plan):
        if short > 0 and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)
            short = needed - plan.opening_worth()
    for draft in sorted(plan.drafts, key=lambda draft: (not draft.wilds, draft.size)):
        while short > 0 and plan.wild_room(draft) > 0:
            plan.add_wilds(draft, 1)
            short = needed - plan.opening_worth()
    return short <= 0


def _pairs(plan: Plan) -> list[str]:
    value, least = plan.rules.value, plan.rules.fewest_naturals
    ranks = [rank for rank, cards in plan.naturals.items() if len(cards) >= least and _is_worth_starting(plan, rank)]
    return sorted(ranks, key=lambda rank: -value[plan.naturals[rank][0]])


def finish_books(plan: Plan) -> None:
    """Spend wilds where they close a book, sparing the melds that have the best hope of closing clean."""
    full, wilds = plan.full, len(plan.wilds)
    unfinished = [draft for draft in plan.open.values() if 0 < full - draft.size <= wilds]
    if not unfinished:
        return
    guarded = [] if all(draft.wilds for draft in unfinished) else _guarded(plan)
    for draft in sorted(unfinished, key=lambda draft: (draft.rank != WILD, not draft.wilds, -draft.size)):
        short = full - draft.size
        if draft not in guarded and short <= plan.wild_room(draft):
            plan.add_wilds(draft, short)


def _guarded(plan: Plan) -> list[Draft]:
    rules = plan.rules
    missing = books_missing(plan.books(), plan.view.number, rules)
    clean = [draft for draft in plan.open.values() if not draft.wilds and draft.size < plan.full]
    prized = [draft for draft in clean if draft.rank in rules.bonus_of and rules.bonus_books_are_clean]
    plain = sorted([draft for draft in clean if draft.rank not in rules.bonus_of], key=lambda draft: -draft.size)
    if not plan.style.keeps_clean and rules.books_needed(plan.view.number).clean:
        return prized
    return prized + plain[: missing.clean + (2 if plan.style.waits_for_clean and not missing.dirty else 0)]


def start_wild_book(plan: Plan) -> None:
    rules = plan.rules
    if not may_meld_wilds_alone(rules):
        return
    is_needed = plan.books().wild < rules.books_needed(plan.view.number).wild
    enough = 0 if is_needed else plan.full if rules.unfinished_cost[WILD] else plan.full - 3
    least = rules.smallest_meld
    if plan.may_start(WILD) and min(len(plan.wilds), plan.budget) >= max(enough, least):
        plan.start(WILD, least)
    if draft := plan.open.get(WILD):
        plan.add_wilds(draft, max(0, min(plan.wild_room(draft), plan.full - draft.size)))


def start_pairs(plan: Plan, keep: int) -> None:
    for rank, cards in plan.naturals.items():
        if cards and plan.held > keep and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)


def spend_spare_wilds(plan: Plan) -> None:
    """Put wilds on pairs, keeping enough back to close a book."""
    for rank, cards in plan.naturals.items():
        if len(plan.wilds) <= _WILDS_KEPT:
            return
        if len(cards) > 1 and _is_worth_starting(plan, rank) and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)


def shed_everything(plan: Plan, keep: int) -> None:
    """Get the hand down to `keep` cards if wilds can do it, without spoiling a clean book or a guarded meld."""
    if plan.held <= keep:
        return
    lay_naturals(plan)
    start_pairs(plan, keep)
    add_to_books(plan)
    if not plan.wilds or plan.held <= keep:
        return
    guarded, full = _guarded(plan), plan.full
    for draft in sorted(plan.drafts, key=lambda draft: (draft.size >= full, not draft.wilds, -draft.size)):
        if draft not in guarded and (draft.wilds or draft.size < full):
            plan.add_wilds(draft, max(0, min(plan.wild_room(draft), plan.held - keep)))


def is_way_out(plan: Plan) -> bool:
    """Return whether the plan leaves the player out, or one discard from it, once any partner has been asked."""
    view, way = plan.view, {0: "meld", 1: "discard"}.get(plan.held)
    if way not in plan.rules.ways_out or any(books_missing(plan.books(), view.number, plan.rules)):
        return False
    if plan.rules.never_last and not plan.rules.never_last.isdisjoint(plan.cards_left()):
        return False
    blocked = partner_obstacle(view)
    return not blocked or blocked.code == "partner-not-asked"
