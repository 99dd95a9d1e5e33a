"""The computer's own rounds, and the same positions with the unseen cards moved about."""

import random
from itertools import islice

from handfoot.coach.gentle import choose_gently
from handfoot.coach.player import choose_move
from handfoot.engine.discards import discardable
from handfoot.engine.game import new_game
from handfoot.engine.moves import Discard
from handfoot.engine.turn import play
from handfoot.engine.view import view_from


def best(state):
    return choose_move(view_from(state, state.to_move))


def positions(rules, seed=0):
    state = new_game(rules, players=min(rules.table_sizes, key=lambda size: abs(size - 4)), seed=seed).round
    while not state.is_over:
        yield state
        state = play(state, best(state))


def careless_round(rules, seed):
    """Return the states and moves of a round in which the first seat plays as the coach, gently, or at random."""
    chance = random.Random(seed)
    states, moves = [new_game(rules, players=rules.usual_seats, seed=seed).round], []
    while not (state := states[-1]).is_over:
        if state.phase == "draw":
            mood = chance.choice(["coach", "gentle", "gentle", "random"]) if state.to_move == 0 else "coach"
        move = best(state)
        if mood == "gentle":
            move = choose_gently(view_from(state, 0))[0]
        elif mood == "random" and state.phase == "play" and len(state.player.hand) > 2:
            move = Discard(chance.choice(discardable(state.player.hand, state)))
        moves.append(move)
        states.append(play(state, move))
    return states, moves


def with_hidden_cards_shuffled(state, chance):
    others = [player for seat, player in enumerate(state.players) if seat != state.to_move]
    # Where a buried wild freezes the pile, everyone knows whether there is one.
    seen = len(state.pile) if state.rules.freeze else 1
    hidden = [*state.stock, *state.pile[seen:], *(card for player in others for card in player.hand)]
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
    pile = state.pile[:seen] + like(state.pile[seen:])
    return state._replace(players=players, stock=like(state.stock), pile=pile, seed=state.seed + 1)
