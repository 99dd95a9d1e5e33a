"""The computer player. It sees one seat's view, and asks the engine what the house allows."""

from handfoot.coach import melding
from handfoot.coach.ending import books_lacking, is_in_danger, reason_to_stay_in, wants_to_go_out
from handfoot.coach.plan import Plan
from handfoot.coach.style import Style, style_for
from handfoot.engine.cards import BLACK_THREES, RANK, RED_THREES, WILDS, Card, Cards
from handfoot.engine.discards import discardable, held_at_first
from handfoot.engine.moves import Ask, Discard, Draw, Lay, Move, Take
from handfoot.engine.pile import is_blocked_by, pile_obstacle, take_size, top_counts_to_open
from handfoot.engine.stacks import must_earn
from handfoot.engine.view import View

_DRAW = Draw()
_THREES = RED_THREES | BLACK_THREES
# A hand this small is close to its next stack, or to going out, and buried cards would set it back.
_NEARLY_THROUGH = 4
_TEMPTING_PILE = 4


def choose_move(view: View) -> Move:
    return choose_moves(view)[0]


def choose_moves(view: View, style: Style | None = None) -> tuple[Move, ...]:
    """Return the moves that can be decided without seeing a new card. A lay and its discard go together."""
    style = style or style_for(view.rules)
    if view.phase == "draw":
        return (_take(view, style) or _DRAW,)
    if not (plan := (view.team.melds or _might_open(view, style)) and _best_plan(view, style)):
        return (Discard(best_discard(view, view.hand, style)),)
    lay = first_step(plan)
    # A lay can change what may be discarded, where some cards are held back.
    if lay and (plan.held < 2 or must_keep_two(view) or held_at_first(view.rules)):
        return (lay,)
    discard = Discard(best_discard(view, plan.cards_left() if lay else view.hand, style))
    return (lay, discard) if lay else (discard,)


def _might_open(view: View, style: Style) -> bool:
    """Return False if the hand plainly cannot open. This quick look spares a fifth of the planning."""
    hand, rules = view.hand, view.rules
    if len(hand) < 3 or not (WILDS.isdisjoint(hand) or melding.waits_to_open(view, style)):
        return True
    ranks = sorted([RANK[card] for card in hand])
    sets = {rank for rank, later in zip(ranks, ranks[rules.short_of_meld(1) :], strict=False) if rank == later}
    cards = [card for card in hand if RANK[card] in sets]
    minimum = rules.opening_minimum(view.number, view.team.score)
    return bool(cards) and (len(cards) >= rules.smallest_book or rules.worth(cards) >= minimum)


def first_step(plan: Plan) -> Move | None:
    """Return the plan's lay, after asking a partner where that must come first."""
    view = plan.view
    if plan.held < 2 and is_in_foot(view) and _must_ask(view):
        return Ask(is_granted=True)
    return Lay(plan.groups()) if plan.held < len(view.hand) else None


def is_in_foot(view: View) -> bool:
    return not view.seats[view.seat].foot


def must_keep_two(view: View) -> bool:
    """Return whether the player has yet to earn the next stack, and so may not run out of cards."""
    return must_earn(view.seats[view.seat], view.rules)


def must_keep_one(view: View) -> bool:
    """Return whether the player holds the last of their cards, and one of them must be discarded."""
    return is_in_foot(view) and "meld" not in view.rules.ways_out


def _must_ask(view: View) -> bool:
    return view.permission is None and view.rules.must_ask(len(view.seats), len(view.teams))


def is_worth_taking(top: Card) -> bool:
    return top not in WILDS and RANK[top] != "3"


def _would_set_back(held: int, buried: int) -> bool:
    return held <= _NEARLY_THROUGH and buried > 2


def _take(view: View, style: Style) -> Take | None:
    rules, top, held = view.rules, view.top, len(view.hand)
    if top is None or not (rules.has_pile and style.takes_pile and is_worth_taking(top)):
        return None
    rank = RANK[top]
    # Even where no pair is needed, the buried cards cost more time than a single card saves.
    if [RANK[card] for card in view.hand].count(rank) < 2 or pile_obstacle(view):
        return None
    buried = take_size(view.pile_size, rules) - 1
    if style.spares_small_hand and _would_set_back(held, buried):
        return None
    plan = Plan(view, held + (buried - 2 if is_in_foot(view) or must_keep_two(view) else 0), style)
    if draft := plan.open.get(rank):
        draft.size += 1
        plan.add_naturals(draft)
    elif (wilds := plan.wilds_to_start(rank, top=1)) is not None:
        draft = plan.start(rank, wilds, top=1)
    if draft is None or sum(RANK[card] == rank for card in draft.added) < 2:
        return None
    if not view.has_opened:
        melding.lay_naturals(plan)
        if not melding.reach_minimum(plan, rules.value[top] if top_counts_to_open(rules) else 0):
            return None
    return Take(plan.groups(first=draft))


def _best_plan(view: View, style: Style) -> Plan | None:
    held, in_foot = len(view.hand), is_in_foot(view)
    if must_keep_two(view):
        return _steady_plan(view, style, held - 2)
    plan = _steady_plan(view, style, held)
    if not (plan and plan.drafts and (in_foot or style.races_to_foot) and plan.is_within_reach()):
        return plan
    if in_foot and plan.held >= 2 and not must_keep_one(view) and not _may_have_books(plan):
        return plan
    if must_keep_one(view) and not (plan := _steady_plan(view, style, held - 1)):
        return None
    kept = plan.held
    melding.shed_everything(plan, keep=0 if in_foot else 1)
    if (melding.is_way_out(plan) and wants_to_go_out(plan)) if in_foot else plan.held <= 1:
        return plan
    is_unchanged = plan.held == kept and (kept >= 2 or not in_foot)
    return plan if is_unchanged else _steady_plan(view, style, held - 2 if in_foot else held)


def _may_have_books(plan: Plan) -> bool:
    """Return False if the cards left in the hand are plainly too few to close all the books that the team needs."""
    lacking = plan.rules.books_needed(plan.view.number).total
    shorts = sorted([max(plan.full - draft.size, 0) for draft in plan.drafts]) + [plan.full] * lacking
    return sum(shorts[:lacking]) <= plan.held


def _steady_plan(view: View, style: Style, budget: int) -> Plan | None:
    """Return the plan that makes no push to empty the hand, or None if the team isn't to open yet."""
    matters = style.keeps_pair_for_pile or style.holds_for_second_book or not WILDS.isdisjoint(view.hand)
    unloads = matters and style.unloads_in_danger and is_in_danger(view)
    has_kept_pairs = not unloads and _wants_pile(view, style)
    if not (plan := melding.naturals_laid(view, budget, style, has_kept_pairs)):
        return None
    melding.add_to_books(plan, most=1 if style.holds_for_second_book and not unloads else 99)
    if plan.wilds and plan.drafts:
        melding.start_wild_book(plan)
        melding.finish_books(plan)
        if not style.saves_wilds:
            melding.spend_spare_wilds(plan)
        if unloads:
            melding.shed_everything(plan, keep=2)
    if has_kept_pairs:
        melding.settle_pairs(plan)
    return plan


def _wants_pile(view: View, style: Style) -> bool:
    """Return whether the player keeps pairs for the pile, and is not in the foot with every book made."""
    if not (style.keeps_pair_for_pile and view.rules.has_pile):
        return False
    return not is_in_foot(view) or books_lacking(view, view.team) > 0


def keeps_pairs(view: View, style: Style) -> bool:
    """Return whether the player now holds pairs back, to pick up the pile with."""
    return _wants_pile(view, style) and not (style.unloads_in_danger and is_in_danger(view))


def why_stay_in(view: View) -> str | None:
    """Return the coach's reason for not going out, if the player could and there is one."""
    if not is_in_foot(view):
        return None
    if not (plan := _steady_plan(view, style_for(view.rules), len(view.hand) - must_keep_one(view))):
        return None
    melding.shed_everything(plan, keep=0)
    return reason_to_stay_in(plan) if melding.is_way_out(plan) else None


def best_discard(view: View, hand: Cards, style: Style | None = None) -> Card:
    """Return the best allowed discard: the costliest 3, or else a card that matches least and is hardest to draw."""
    rules, ours, style = view.rules, view.team, style or style_for(view.rules)
    cost, allowed = rules.cost, discardable(hand, view)
    if not _THREES.isdisjoint(allowed):
        threes = [card for card in allowed if card in _THREES]
        three = max(threes, key=cost.__getitem__)
        if not (style.saves_black_three and len(threes) == 1 and _is_worth_saving(three, view, hand)):
            return three
        allowed = tuple(card for card in allowed if card != three and card not in WILDS) or allowed
    ranks = [RANK[card] for card in hand]
    fewest, spare = len(hand), []
    for card in [card for card in allowed if card not in WILDS] or allowed:
        if (count := ranks.count(RANK[card])) < fewest:
            fewest, spare = count, [card]
        elif count == fewest:
            spare.append(card)
    if len(spare) == 1:
        return spare[0]
    one_short = None if rules.pile_needs_pair else rules.short_of_book(1)
    theirs = -1 if style.avoids_their_ranks else 1
    gone = {RANK[card]: 0 for card in spare}
    for team in view.teams:
        is_ours = team is ours
        for meld in team.melds:
            if meld.rank in gone:
                size = len(meld.cards)
                # Our own ranks are worth keeping, and so is a card that would close their book from the pile.
                gone[meld.rank] += -99 if is_ours or size == one_short else theirs * size
    return min([(-gone[RANK[card]], cost[card], card) for card in spare])[-1]


def _is_worth_saving(three: Card, view: View, hand: Cards) -> bool:
    """Return whether this is a black 3 that could block a bigger pile later."""
    rules = view.rules
    blocks = three in BLACK_THREES and rules.has_pile and is_blocked_by(three, rules)
    return blocks and view.pile_size < _TEMPTING_PILE and len(hand) > _NEARLY_THROUGH
