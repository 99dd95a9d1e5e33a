"""Playing a move: the one verifier behind both "may I?" and "do it"."""

from collections.abc import Sequence

from handfoot.engine import going_out, pile
from handfoot.engine.cards import RANK, RED_THREES, Card, Cards
from handfoot.engine.errors import Refusal, UnreadableError
from handfoot.engine.laying import check_opening, lay_groups
from handfoot.engine.moves import Discard, Draw, Group, Lay, Move, Take
from handfoot.engine.state import GoingOut, Player, Round
from handfoot.engine.stock import draw_cards, lay_red_threes
from handfoot.engine.words import RANK_NAMES, card_name, counted, rank_plural, spelled


def play(state: Round, move: Move) -> Round:
    """The round after the move. Raises Refusal if the rules forbid it."""
    _check_phase(state, move)
    match move:
        case Draw():
            return lay_red_threes(draw_cards(state._replace(phase="play", idle_turns=0), state.rules.draw))
        case Take(groups):
            return _take(state, groups)
        case Lay(groups):
            return _settle(_lay(state, groups))
        case Discard(card):
            return _discard(state, card)


def refusal_of(state: Round, move: Move) -> Refusal | None:
    try:
        play(state, move)
    except Refusal as refusal:
        return refusal
    return None


def _check_phase(state: Round, move: Move) -> None:
    if state.phase == "over":
        raise Refusal("round-end", "The round is over. Add up the scores and deal again.")
    starts_turn = isinstance(move, Draw | Take)
    if state.phase == "play" and starts_turn:
        raise Refusal("turn", "You have already picked up this turn. Meld if you wish, then discard.")
    if state.phase == "draw" and not starts_turn:
        or_take = "" if state.rules.pile_pickup == "never" else ", or take the pile"
        raise Refusal(
            "turn", f"Start your turn first: draw {counted(state.rules.draw, 'card')} from the stock{or_take}."
        )


def _without(state: Round, cards: Cards) -> Cards:
    hand = list(state.player.hand)
    for card in cards:
        if card not in hand:
            raise _not_held(state, card, cards)
        hand.remove(card)
    return tuple(hand)


def _not_held(state: Round, card: Card, wanted: Cards) -> Exception:
    if card not in RANK:
        return UnreadableError(f"{card!r} is not a card. Write rank then suit, such as 10H or QS, or JK for a joker.")
    if card in RED_THREES and state.rules.red_threes_laid:
        return Refusal("red-threes", "Red threes go straight to the table and are replaced. Play another card.")
    rank, hand = RANK[card], state.player.hand
    held = sum(RANK[each] == rank for each in hand)
    if held < sum(RANK.get(each) == rank for each in wanted):
        lack = f"You hold only {spelled(held, RANK_NAMES[rank])}" if held else f"You hold no {rank_plural(rank)}"
    else:
        lack = f"You do not hold {'another' if card in hand else 'the'} {card_name(card)}"
    return Refusal("turn", f"{lack}. Play only the cards in your hand, each one once.")


def _lay(state: Round, groups: Sequence[Group], top: Cards = ()) -> Round:
    """Lay groups from the hand. `top` is the pile's top card, when it joins the first group."""
    if not groups:
        raise Refusal("melds", "Choose the cards that you want to lay.")
    rules, team = state.rules, state.team
    from_hand = tuple(card for group in groups for card in group.cards)
    hand = _without(state, from_hand)
    melds = lay_groups(team.melds, (Group(groups[0].cards + top, groups[0].target), *groups[1:]), rules)
    if not team.melds:
        uncounted = bool(top) and rules.take_to_open == "top-does-not-count"
        worth = rules.worth(from_hand if uncounted else from_hand + top)
        check_opening(worth, state.number, team.score, rules, " without the pile's top card" if uncounted else "")
    return state.with_hand(hand).with_team(team._replace(melds=melds))._replace(idle_turns=0)


def _take(state: Round, groups: Sequence[Group]) -> Round:
    pile.check_available(state)
    if state.rules.pile_needs_pair:
        pile.check_pair(state.pile[0], groups, state.player.hand)
    count = pile.cards_taken(state.pile, state.rules)
    taken = state.pile[:count]
    state = state._replace(pile=state.pile[count:], phase="play", idle_turns=state.idle_turns + 1)
    if groups:
        state = _lay(state, groups, taken[:1])
    state = state.with_hand(state.player.hand + (taken[1:] if groups else taken))
    if count > len(taken):
        state = draw_cards(state._replace(idle_turns=0), count - len(taken))
    return state if state.is_over else _settle(state)


def _settle(state: Round) -> Round:
    """What follows a meld or a take: the foot, red threes, or going out."""
    player = state.player
    if player.foot and not player.hand:
        state = state.with_player(Player(player.foot, ()))
    elif not player.foot and len(player.hand) < 2:
        going_out.check_cards_kept(state)
        if not player.hand:
            return state._replace(phase="over", out=GoingOut(state.to_move, "meld"))
    return lay_red_threes(state)


def _discard(state: Round, card: Card) -> Round:
    hand, foot, out = _without(state, (card,)), state.player.foot, state.out
    if not hand and not foot:
        going_out.check_last_discard(state)
        out = out or GoingOut(state.to_move, "discard")
    player = Player(hand, foot, has_played_foot=not foot) if hand or not foot else Player(foot, ())
    following = (state.to_move + 1) % len(state.players)
    is_over = out is not None and (state.rules.last_turns == "none" or following == out.seat)
    return state.with_player(player)._replace(
        pile=(card, *state.pile), out=out, to_move=following, phase="over" if is_over else "draw"
    )
