"""Turning tapped cards into the move that the player most likely means."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product, takewhile

from handfoot.engine.cards import RANK, WILDS, Card, Cards
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import Melds, destination, find_meld, lay_groups, open_meld, opening_worth
from handfoot.engine.melds import WILD, may_meld_wilds_alone, rank_of
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move, Take, Target
from handfoot.engine.pile import pile_obstacle, top_counts_to_open
from handfoot.engine.scoring import score_round
from handfoot.engine.state import Round
from handfoot.engine.turn import play, refusal_of
from handfoot.wording.words import capital, cards_phrase, rank_plural

_MOST_ARRANGEMENTS = 200


class Unclear(Exception):
    """The taps are not a move yet. The message says what to tap."""


def move_from_taps(
    state: Round, action: str, cards: Cards, place: int | None = None, *, as_tapped: bool = False
) -> Move:
    """Return the move that the taps mean. `cards` are in the order tapped, and `place` is any meld that was tapped.

    A wild joins the natural that was tapped just before it. Unless `as_tapped`, it moves if another meld needs it.
    """
    move = _plain_move(state, action, cards, place, as_tapped)
    return _with_last_card(state, move) if isinstance(move, Lay) else move


def _plain_move(state: Round, action: str, cards: Cards, place: int | None, as_tapped: bool) -> Move:
    if action == "draw":
        return Draw()
    if action == "take":
        refusal = None if cards else refusal_of(state, Take())
        if refusal and refusal.code == "pair-needed" and refusal.facts["held"] > 1:
            raise Unclear(f"Tap two {rank_plural(refusal.facts['rank'])} in your hand first, then tap Take pile.")
        return Take(_groups(state, cards, state.pile[:1], as_tapped))
    if action == "discard":
        if len(cards) != 1:
            raise Unclear(
                "Choose just one card to discard." if cards else "Tap a card in your hand first, then tap Discard."
            )
        return Discard(cards[0])
    if not cards:
        raise Unclear("Tap the cards in your hand first.")
    if place is not None:
        group = Group(cards, Target(place=place))
        is_for_top = state.phase == "draw" and state.pile and RANK[state.pile[0]] == state.team.melds[place].rank
        return Take((group,)) if is_for_top else Lay((group,))
    joins_wilds = any(meld.rank == WILD for meld in state.team.melds)
    if state.team.melds and WILDS.issuperset(cards) and state.rules.short_of_meld(len(cards)) > 0 and not joins_wilds:
        raise Unclear("Now tap the meld you want to put it on.")
    return Lay(_groups(state, cards, (), as_tapped))


def _with_last_card(state: Round, lay: Lay) -> Lay:
    """Return the lay, with the foot's last card too if only the two together are allowed.

    Taps name one meld at a time, so 2 wilds that finish 2 books could not otherwise go out.
    """
    left = Counter(state.player.hand) - Counter(card for group in lay.groups for card in group.cards)
    refusal = refusal_of(state, lay) if left.total() == 1 and not state.player.foot else None
    if not refusal or refusal.code not in ("one-card-left", "last-card-kept", "barred-card-kept"):
        return lay
    # A card that belongs with those chosen is left for the player to choose.
    joined = {destination(state.team.melds, group, rank_of(group.cards), state.rules) for group in lay.groups}
    untouched = [place for place in range(len(state.team.melds)) if place not in joined]
    whole = (Lay((*lay.groups, Group(tuple(left), Target(place=place)))) for place in untouched)
    allowed = [each for each in whole if not refusal_of(state, each)]
    team = state.team_of(state.to_move)
    return max(allowed, key=lambda each: score_round(play(state, each))[team].total, default=lay)


def chosen_text(state: Round, cards: Cards, *, as_tapped: bool = False) -> str:
    """Return what has been chosen, with a running total while the team has yet to open."""
    rules, minimum = state.rules, state.needed_to_open(state.team)
    if not cards or not minimum:
        return f"{capital(cards_phrase(cards))} chosen." if cards else ""
    may_take = state.phase == "draw" and not pile_obstacle(state)
    top = state.pile[:1] if may_take and RANK[state.pile[0]] in map(RANK.get, cards) else ()
    # Cards that are not melds yet are worth their own values.
    melds = _melds_after(state, _groups(state, cards, top, as_tapped), top)
    worth = opening_worth(melds, rules, state.team.melds) if melds else rules.worth(cards + top)
    if not top_counts_to_open(rules):
        worth, top = worth - rules.worth(top), ()
    total = f"{worth} points with the top card" if top else f"{worth} points"
    if worth < minimum:
        return f"{total}: {minimum - worth} short of {minimum}."
    return f"{total}: enough to open." if melds else f"{total}: can’t meld yet."


def _groups(state: Round, cards: Cards, top: Cards, as_tapped: bool) -> tuple[Group, ...]:
    """Return the first way of sharing out the wilds that makes legal melds, or else the way that they were tapped."""
    if not cards:
        return ()
    naturals: dict[str, Cards] = {RANK[card]: () for card in top if card not in WILDS}
    for card in cards:
        if card not in WILDS:
            naturals[RANK[card]] = (*naturals.get(RANK[card], ()), card)
    ranks, wilds = list(naturals), [card for card in cards if card in WILDS]
    is_a_run = len(ranks) == len(cards) - len(wilds) > 1 and all(
        find_meld(state.team.melds, Target(rank), state.rules) is None for rank in ranks
    )
    if is_a_run or not ranks:
        return (_aimed(state, cards, ranks[0] if ranks else WILD, top),)
    if top and top[0] in WILDS and wilds:
        ranks.insert(0, WILD)
    homes = [*ranks, WILD] if may_meld_wilds_alone(state.rules) and WILD not in ranks else ranks

    def group(home: str, its_wilds: Iterable[Card]) -> Group | None:
        held, its_top = (*naturals.get(home, ()), *its_wilds), top if home == homes[0] else ()
        return _aimed(state, held, home, its_top) if held or home == homes[0] else None

    # Each meld is legal or not by itself, so the engine is asked once for each number of wilds.
    @cache
    def takes(home: str, count: int) -> bool:
        laid = group(home, wilds[:count])
        return not laid or bool(_melds_after(state, (laid,), top if home == homes[0] else ()))

    leading = len(list(takewhile(WILDS.__contains__, cards)))
    is_wild_meld = as_tapped and WILD in homes and state.rules.short_of_meld(leading) <= 0
    in_turn = _homes_in_turn(cards, homes, WILD if is_wild_meld else homes[0])
    ways = list(islice(product(*in_turn), 1 if as_tapped else _MOST_ARRANGEMENTS))
    shares = next((way for way in ways if all(takes(home, way.count(home)) for home in homes)), ways[0])
    groups = (group(home, (wild for wild, to in zip(wilds, shares, strict=True) if to == home)) for home in homes)
    return tuple(filter(None, groups))


def _homes_in_turn(cards: Cards, homes: list[str], latest: str) -> Iterator[list[str]]:
    """Yield the ranks that each wild could join, starting with the natural tapped just before it, or else `latest`."""
    for card in cards:
        if card in WILDS:
            yield sorted(homes, key=latest.__ne__)
        else:
            latest = RANK[card]


def _aimed(state: Round, cards: Cards, rank: str, top: Cards) -> Group:
    """Return the cards as a group. If they are too few for a new meld, it is aimed at any book of their rank."""
    melds, rules = state.team.melds, state.rules
    if rules.short_of_meld(len(cards + top)) > 0 and open_meld(melds, rank, rules) is None:
        return Group(cards, None if find_meld(melds, Target(rank), rules) is None else Target(rank))
    return Group(cards)


def _melds_after(state: Round, groups: Sequence[Group], top: Cards) -> Melds:
    """Return the team's melds with these groups laid, or none if the groups do not make melds."""
    try:
        return lay_groups(state.team.melds, (groups[0]._replace(cards=groups[0].cards + top), *groups[1:]), state.rules)
    except Refusal:
        return ()
