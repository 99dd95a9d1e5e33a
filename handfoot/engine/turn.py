"""Playing a move: the one verifier behind both "may I?" and "do it"."""

from collections.abc import Sequence

from handfoot.engine import going_out, pile, stacks
from handfoot.engine.cards import RANK, Card, Cards
from handfoot.engine.discards import check_discard
from handfoot.engine.errors import Refusal, UnreadableError
from handfoot.engine.laying import check_opening, lay_groups, opening_worth
from handfoot.engine.moves import Ask, Discard, Draw, Group, Lay, Move, Take
from handfoot.engine.openings import after_opening
from handfoot.engine.state import GoingOut, Phase, Player, Round, Team, Way
from handfoot.engine.stock import draw_cards, lay_threes


def play(state: Round, move: Move) -> Round:
    """Return the round after the move, or raise Refusal if the rules forbid it."""
    if state.phase == "over":
        raise Refusal("round-end", code="round-over")
    if isinstance(move, Ask):
        going_out.check_may_ask(state)
        return state._replace(permission=move.is_granted)
    if state.phase == "play":
        if isinstance(move, Discard):
            return _discard(state, move.card)
        if isinstance(move, Lay):
            return _settle(_lay(state, move.groups), state)
        raise Refusal("turn", code="already-drawn")
    draws = state.rules.draws(state.number)
    if isinstance(move, Draw):
        return _settle(draw_cards(state, draws), state)
    if isinstance(move, Take):
        return _settle(_take(state, move.groups), state)
    raise Refusal("turn", code="draw-or-take-first" if state.rules.has_pile else "draw-first", draws=draws)


def refusal_of(state: Round, move: Move) -> Refusal | None:
    try:
        play(state, move)
    except Refusal as refusal:
        return refusal
    return None


def _without(state: Round, cards: Sequence[Card]) -> Cards:
    hand = list(state.player.hand)
    for card in cards:
        try:
            hand.remove(card)
        except ValueError:
            raise _not_held(state, card, cards) from None
    return tuple(hand)


def _not_held(state: Round, card: Card, wanted: Sequence[Card]) -> Exception:
    if card not in RANK:
        return UnreadableError.of("not-a-card", text=card)
    if card in state.rules.laid_aside:
        return Refusal("red-threes", code="three-is-laid-aside", card=card)
    rank, hand = RANK[card], state.player.hand
    held = sum(RANK[each] == rank for each in hand)
    if not held:
        return Refusal("turn", code="rank-not-held", rank=rank)
    if held < sum(RANK.get(each) == rank for each in wanted):
        return Refusal("turn", code="too-few-held", rank=rank, held=held)
    return Refusal("turn", code="copy-not-held" if card in hand else "card-not-held", card=card)


def _lay(state: Round, groups: Sequence[Group], top: Cards = ()) -> Round:
    """Lay groups from the hand. `top` is the pile's top card, when it joins the first group."""
    if not groups:
        raise Refusal("melds", code="nothing-chosen")
    rules, team = state.rules, state.team
    hand = _without(state, [card for group in groups for card in group.cards])
    if top:
        groups = (Group(groups[0].cards + top, groups[0].target), *groups[1:])
    melds = lay_groups(team.melds, groups, rules)
    if not team.melds or state.to_move in team.unopened:
        uncounted = bool(top) and not pile.top_counts_to_open(rules)
        worth = opening_worth(melds, rules, team.melds) - (rules.worth(top) if uncounted else 0)
        check_opening(worth, state.number, team.score, rules, uncounted)
        team = after_opening(state)
    return state.after_play(hand, state.teams_with(Team(melds, *team[1:])), state.stock)


def _take(state: Round, groups: Sequence[Group]) -> Round:
    pile.check_available(state)
    pile.check_use_of_top(state, groups)
    count = pile.cards_taken(state.pile, state.rules)
    taken = state.pile[:count]
    state = state._replace(pile=state.pile[count:], phase="play", idle_turns=state.idle_turns + 1)
    if groups:
        state = _lay(state, groups, taken[:1])
    state = state.with_hand(state.player.hand + (taken[1:] if groups else taken))
    if to_draw := count - len(taken) + pile.drawn_with_top(state.number, state.rules):
        state = draw_cards(state, to_draw)
    return state


def _settle(state: Round, before: Round) -> Round:
    """Apply what follows a draw, take or meld: the next stack, 3s laid aside, or going out."""
    rules = state.rules
    if state.phase == "over":
        return state
    if rules.threes_wait_for_going_out:
        going_out.check_threes_go_out(state, before)
    if rules.earned_by != "nothing":
        state = stacks.claim_earned(state, before)
        stacks.check_not_stranded(state)
    player = state.player
    if player.foot:
        if player.hand:
            return lay_threes(state)
        if rules.foot_ends_turn:
            return _end_turn(state, state.pile, stacks.with_next_stack(player))
        return lay_threes(state.with_player(stacks.with_next_stack(player)))
    if len(player.hand) < 2 and (state.team.melds, state.pile) != (before.team.melds, before.pile):
        going_out.check_cards_kept(state)
    return lay_threes(state) if player.hand else _end_turn(state, state.pile, player, "meld")


def _discard(state: Round, card: Card) -> Round:
    player = state.player
    hand = _without(state, (card,))
    check_discard(card, player.hand, state)
    after = (card, *state.pile)
    if hand:
        return _end_turn(state, after, Player(hand, player.foot, not player.foot, player.knee))
    if player.foot:
        stacks.check_not_stranded(state)
        return _end_turn(state, after, stacks.with_next_stack(player._replace(hand=())))
    going_out.check_last_discard(state)
    return _end_turn(state, after, player, "discard")


def _end_turn(state: Round, pile: Cards, player: Player, way_out: Way | None = None) -> Round:
    """Return the round with the turn over. `player` is the one who moved, as the turn leaves them."""
    rules, number, seed, players, teams, stock, _, seat, _, reshuffles, idle_turns, out, _ = state
    following, is_over = (seat + 1) % len(players), False
    if way_out:
        player = Player((), (), has_played_foot=True)
        is_over = rules.last_turns not in ("always", f"after-{way_out}")
        # The first player out keeps the bonus, unless a later one ends the round by melding out.
        if out is None or (is_over and way_out == "meld"):
            out = GoingOut(seat, way_out)
    if out and following == out.seat:
        is_over = True
    to_move = seat if is_over and way_out == "meld" else following
    phase: Phase = "over" if is_over else "draw"
    players = state.players_with(player)
    return Round(rules, number, seed, players, teams, stock, pile, to_move, phase, reshuffles, idle_turns, out)
