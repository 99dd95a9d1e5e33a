"""The computer's own rounds, and the same positions with the unseen cards moved about."""

from itertools import islice

from handfoot.coach.player import choose_move
from handfoot.engine.game import new_game
from handfoot.engine.turn import play
from handfoot.engine.view import view_from


def best(state):
    return choose_move(view_from(state, state.to_move))


def positions(rules, seed=0):
    state = new_game(rules, players=min(rules.table_sizes, key=lambda size: abs(size - 4)), seed=seed).round
    while not state.is_over:
        yield state
        state = play(state, best(state))


def with_hidden_cards_shuffled(state, chance):
    others = [player for seat, player in enumerate(state.players) if seat != state.to_move]
    hidden = [*state.stock, *state.pile[1:], *(card for player in others for card in player.hand)]
    hidden += [card for player in state.players for card in player.foot + player.knee]
    chance.shuffle(hidden)
    cards = iter(hidden)

    def like(stack):
        return tuple(islice(cards, len(stack)))

    players = tuple(
        player._replace(
            hand=player.hand if seat == state.to_move else like(player.hand),
            foot=like(player.foot),
            knee=like(player.knee),
        )
        for seat, player in enumerate(state.players)
    )
    pile = state.pile[:1] + like(state.pile[1:])
    return state._replace(players=players, stock=like(state.stock), pile=pile, seed=state.seed + 1)
