"""Drawing from the stock: ordinary draws, replacements for red threes, and running out."""

import random

from handfoot.engine.state import Round


def shuffler(seed: int, round_number: int, reshuffle: int = 0) -> random.Random:
    # An integer seed shuffles alike in CPython and Pyodide; a float or a hash does not.
    return random.Random((seed * 1009 + round_number) * 1009 + reshuffle)


def draw_cards(state: Round, count: int) -> Round:
    """Move cards to the player's hand, or end the round if even a reshuffle leaves too few."""
    if len(state.stock) < count:
        state = _reshuffled(state)
        if len(state.stock) < count:
            return state._replace(phase="over")
    return state.after_play(state.player.hand + state.stock[:count], state.teams, state.stock[count:])


def lay_threes(state: Round) -> Round:
    """Lay and replace threes, in a house that does so, until the player holds none."""
    laid = state.rules.laid_aside
    while laid and not laid.isdisjoint(state.player.hand) and not state.is_over:
        hand, team = state.player.hand, state.team
        threes = tuple(card for card in hand if card in laid)
        teams = state.teams_with(team._replace(laid_threes=team.laid_threes + threes))
        state = draw_cards(state.with_hand(tuple(card for card in hand if card not in laid), teams=teams), len(threes))
    return state


def _reshuffled(state: Round) -> Round:
    limit = state.rules.reshuffles
    if limit is not None and state.reshuffles >= limit:
        return state
    cards = [*state.stock, *state.pile[1:]]
    shuffler(state.seed, state.number, state.reshuffles + 1).shuffle(cards)
    return state._replace(stock=tuple(cards), pile=state.pile[:1], reshuffles=state.reshuffles + 1)
