"""Why the coach leaves cards in the hand that could be played."""

from collections.abc import Iterator

from handfoot.coach import melding
from handfoot.coach.plan import Plan
from handfoot.coach.player import choose_moves, keeps_pairs, why_stay_in
from handfoot.coach.reason import Reason
from handfoot.coach.style import style_for
from handfoot.engine.cards import RANK, WILDS, Card, Cards
from handfoot.engine.melds import wild_can_finish_book
from handfoot.engine.moves import Group, Lay, Target
from handfoot.engine.stacks import next_stack_name
from handfoot.engine.state import Round
from handfoot.engine.turn import refusal_of
from handfoot.engine.view import View, view_from


def held_back(state: Round, discard: Card) -> Iterator[Reason]:
    """Yield why the player ends the turn with this discard, when more could be melded or seems as if it could."""
    view = view_from(state, state.to_move)
    if len(view.hand) == 1:
        return
    if not view.has_opened:
        yield from _before_opening(state, view, discard)
    elif reason := _staying_in(view) or _last_cards(state, view):
        yield reason
    else:
        yield from _naturals(state, view)
        yield from _wilds(state, discard)


def _may_lay(state: Round, cards: Cards, place: int | None = None) -> bool:
    return not refusal_of(state, Lay((Group(cards, None if place is None else Target(place=place)),)))


def _threes_would_open(state: Round) -> bool:
    hand = state.player.hand
    threes, wilds = (tuple(card for card in hand if card in kind) for kind in (state.rules.meldable_threes, WILDS))
    return bool(threes) and any(_may_lay(state, threes + wilds[:count]) for count in range(len(wilds) + 1))


def _before_opening(state: Round, view: View, discard: Card) -> Iterator[Reason]:
    if isinstance(choose_moves(view, style_for(view.rules)._replace(opens_at_once=True))[0], Lay):
        yield Reason("open-later")
        return
    if (cost := view.rules.unfinished_cost["red"]) and _threes_would_open(state):
        yield Reason("risky-threes", cost=cost)
        yield from _wilds(state, discard)
        return
    plan = Plan(view, len(view.hand))
    melding.lay_naturals(plan)
    is_enough = melding.reach_minimum(plan)
    if plan.held < len(view.hand) and not is_enough:
        yield Reason("short-of-opening", worth=plan.opening_worth(), minimum=state.needed_to_open(state.team))
    yield from _naturals(state, view)
    wilds = tuple(card for card in view.hand if card in WILDS)
    if wilds and _may_lay(state, wilds):
        yield Reason("no-wild-meld", size=plan.full)
    elif plan.held == len(view.hand):
        yield from _wilds(state, discard)


def _staying_in(view: View) -> Reason | None:
    why = why_stay_in(view)
    return Reason("stay-behind") if why == "behind" else Reason("stay-building") if why else None


def _small_lays(state: Round) -> Iterator[Lay]:
    """Yield each card on each meld that it suits, and the smallest new meld of each rank."""
    hand, least = state.player.hand, state.rules.smallest_meld
    wilds = tuple(card for card in hand if card in WILDS)
    for card in hand:
        for place, meld in enumerate(state.team.melds):
            if card in WILDS or RANK[card] == meld.rank:
                yield Lay((Group((card,), Target(place=place)),))
        alike = tuple(each for each in hand if RANK[each] == RANK[card] and each not in WILDS)
        yield Lay((Group((alike + wilds)[:least]),))


def _last_cards(state: Round, view: View) -> Reason | None:
    """Return why cards that would meld have to stay, in a hand that is too small to spare any."""
    if len(view.hand) > view.rules.smallest_meld + 1:
        return None
    refusals = [refusal_of(state, lay) for lay in _small_lays(state)]
    rules = {refusal.rule if refusal else None for refusal in refusals}
    if None in rules:
        return None
    if "foot" in rules:
        return Reason("keep-for-stack", stack=next_stack_name(state.player))
    codes = {refusal.code for refusal in refusals if refusal}
    return (
        Reason("keep-two") if codes & {"one-card-left", "no-cards-left", "last-card-kept", "barred-card-kept"} else None
    )


def _naturals(state: Round, view: View) -> Iterator[Reason]:
    plan, pairs, others = Plan(view, len(view.hand)), [], []
    for rank in dict.fromkeys(RANK[card] for card in view.hand if card not in WILDS):
        cards = tuple(card for card in view.hand if RANK[card] == rank)
        places = [place for place, meld in enumerate(view.team.melds) if meld.rank == rank]
        if not (any(_may_lay(state, cards[:1], place) for place in places) or _may_lay(state, cards)):
            continue
        if keeps_pairs(view, plan.style) and melding.is_pair_for_pile(plan, rank):
            pairs.append(rank)
        elif rank == "3" and view.rules.unfinished_cost["red"]:
            yield Reason("risky-threes", cost=view.rules.unfinished_cost["red"])
        else:
            others.append(rank)
    if pairs:
        yield Reason("keep-pairs", ranks=pairs)
    if others:
        yield Reason("can-wait", ranks=others)


def _wilds(state: Round, discard: Card) -> Iterator[Reason]:
    wilds = [card for card in state.player.hand if card in WILDS]
    if discard in wilds:
        wilds.remove(discard)
    if not wilds or not wild_can_finish_book(state.rules):
        return
    rules = state.rules
    homes = [meld for place, meld in enumerate(state.team.melds) if _may_lay(state, (wilds[0],), place)]
    clean = [meld for meld in homes if meld.kind == "clean" and not meld.is_book(rules)]
    nearest = max(clean, key=lambda meld: len(meld.cards), default=None)
    if nearest and (short := rules.short_of_book(len(nearest.cards))) <= max(2, len(wilds)):
        yield Reason("keep-clean", wilds=wilds, rank=nearest.rank, short=short)
    elif homes and all(meld.kind == "clean" and meld.is_book(rules) for meld in homes):
        yield Reason("keep-books-clean", wilds=wilds)
    else:
        yield Reason("keep-wild", wilds=wilds)
