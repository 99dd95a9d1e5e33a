"""Which cards a good player lays down."""

from handfoot.coach.plan import Draft, Plan
from handfoot.engine.going_out import books_missing
from handfoot.engine.melds import WILD
from handfoot.engine.view import View

_WILDS_KEPT = 1


def naturals_laid(view: View, budget: int) -> Plan | None:
    """How every plan starts. None if the team has yet to open, and cannot."""
    plan = Plan(view, budget)
    lay_naturals(plan)
    return plan if view.team.melds or reach_minimum(plan) else None


def lay_naturals(plan: Plan) -> None:
    """Everything that goes down on an unfinished meld, or as a new one, without a wild."""
    for rank, cards in plan.naturals.items():
        if cards and rank in plan.open:
            plan.add_naturals(plan.open[rank])
        elif len(cards) >= plan.rules.meld_size and _is_worth_starting(plan, rank) and plan.wilds_to_start(rank) == 0:
            plan.start(rank, 0)


def _is_worth_starting(plan: Plan, rank: str) -> bool:
    is_risky = rank == "3" and plan.rules.open_red_three_penalty
    return not is_risky or len(plan.naturals[rank]) >= plan.rules.book_size - 2


def add_to_books(plan: Plan, most: int = 99) -> None:
    """With `most`, larger sets are held back in the hope of a second book."""
    for draft in plan.drafts:
        if draft.was_book and 0 < len(plan.naturals.get(draft.rank, ())) <= most:
            plan.add_naturals(draft)


def reach_minimum(plan: Plan, head_start: int = 0) -> bool:
    """Add wilds until the plan is enough to open with. Pairs take them first, to keep longer melds clean."""
    view = plan.view
    needed = plan.rules.opening_minimum(view.number, view.team.score) - head_start
    for rank in _pairs(plan):
        if plan.worth() < needed and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)
    for draft in sorted(plan.drafts, key=lambda draft: (not draft.wilds, draft.size)):
        while plan.worth() < needed and plan.wild_room(draft) > 0:
            plan.add_wilds(draft, 1)
    return plan.worth() >= needed


def _pairs(plan: Plan) -> list[str]:
    value, least = plan.rules.value, plan.rules.meld_naturals
    ranks = [rank for rank, cards in plan.naturals.items() if len(cards) >= least and _is_worth_starting(plan, rank)]
    return sorted(ranks, key=lambda rank: -value[plan.naturals[rank][0]])


def finish_books(plan: Plan) -> None:
    """Spend wilds where they close a book, sparing the melds that have the best hope of closing clean."""
    rules = plan.rules
    unfinished = [draft for draft in plan.open.values() if 0 < rules.book_size - draft.size <= len(plan.wilds)]
    if not unfinished:
        return
    guarded = [] if all(draft.wilds for draft in unfinished) else _guarded(plan)
    for draft in sorted(unfinished, key=lambda draft: (draft.rank != WILD, not draft.wilds, -draft.size)):
        short = rules.book_size - draft.size
        if draft not in guarded and short <= plan.wild_room(draft):
            plan.add_wilds(draft, short)


def _guarded(plan: Plan) -> list[Draft]:
    rules = plan.rules
    missing = books_missing(plan.books(), plan.view.number, rules)
    clean = [draft for draft in plan.open.values() if not draft.wilds and draft.size < rules.book_size]
    prized = [draft for draft in clean if draft.rank in rules.bonus_of]
    plain = sorted((draft for draft in clean if draft not in prized), key=lambda draft: -draft.size)
    is_clean_much_better = rules.clean_book_bonus >= 2 * rules.dirty_book_bonus and not missing.dirty
    return prized + plain[: missing.clean + 2 * is_clean_much_better]


def start_wild_book(plan: Plan) -> None:
    rules = plan.rules
    if not rules.wild_melds:
        return
    is_needed = plan.books().wild < rules.books_needed(plan.view.number).wild
    enough = 0 if is_needed else rules.book_size if rules.open_wild_penalty else rules.book_size - 3
    if plan.may_start(WILD) and min(len(plan.wilds), plan.budget) >= max(enough, rules.meld_size):
        plan.start(WILD, rules.meld_size)
    if draft := plan.open.get(WILD):
        plan.add_wilds(draft, max(0, min(plan.wild_room(draft), rules.book_size - draft.size)))


def start_pairs(plan: Plan, keep: int) -> None:
    for rank, cards in plan.naturals.items():
        if cards and plan.held > keep and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)


def spend_spare_wilds(plan: Plan) -> None:
    """On pairs, keeping enough back to close a book."""
    for rank, cards in plan.naturals.items():
        if len(plan.wilds) <= _WILDS_KEPT:
            return
        if len(cards) > 1 and _is_worth_starting(plan, rank) and (wilds := plan.wilds_to_start(rank)) is not None:
            plan.start(rank, wilds)


def shed_everything(plan: Plan, keep: int) -> None:
    """Get the hand down to `keep` cards if wilds can do it, without spoiling a clean book or a guarded meld."""
    start_pairs(plan, keep)
    add_to_books(plan)
    if not plan.wilds:
        return
    guarded, full = _guarded(plan), plan.rules.book_size
    for draft in sorted(plan.drafts, key=lambda draft: (draft.size >= full, not draft.wilds, -draft.size)):
        if draft not in guarded and (draft.wilds or draft.size < full):
            plan.add_wilds(draft, max(0, min(plan.wild_room(draft), plan.held - keep)))


def partners_allow_going_out(view: View) -> bool:
    rules, teams = view.rules, len(view.teams)
    partners = [view.seats[seat] for seat in range(view.seat % teams, len(view.seats), teams) if seat != view.seat]
    if rules.permission_needed and view.permission is False:
        return False
    if rules.foot_needed in ("nobody", "partners-picked-up"):
        return rules.foot_needed == "nobody" or not any(partner.foot for partner in partners)
    is_own_foot_played = rules.foot_needed == "partners" or view.seats[view.seat].has_played_foot
    return is_own_foot_played and all(partner.has_played_foot for partner in partners)


def is_way_out(plan: Plan) -> bool:
    """Whether the plan leaves the player out, or one discard from it."""
    view, last_card = plan.view, plan.rules.last_card
    return (
        plan.held in {"either": (0, 1), "discard": (1,), "meld": (0,)}[last_card]
        and not any(books_missing(plan.books(), view.number, plan.rules))
        and partners_allow_going_out(view)
    )
