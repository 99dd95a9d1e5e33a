"""A player that tries likely moves and nonsense alike, to drive the engine through whole rounds."""

from handfoot import Refusal
from handfoot.engine.cards import DECK, RANK, WILDS
from handfoot.engine.moves import Discard, Draw, Group, Lay, Take, Target
from handfoot.engine.turn import play


def steps(state, chance):
    """Play to the end of the round. Yields (before, move, after), with `after` None for a refused move."""
    while not state.is_over:
        for move in _attempts(state, chance):
            try:
                following = play(state, move)
            except Refusal:
                yield state, move, None
            else:
                yield state, move, following
                state = following
                break
        else:
            raise AssertionError(f"Seat {state.to_move} has no legal move: {state.player}")


def _attempts(state, chance):
    hand = state.player.hand
    wilds = tuple(card for card in hand if card in WILDS)
    by_rank = {rank: tuple(card for card in hand if RANK[card] == rank) for rank in map(RANK.get, hand)}
    naturals = [cards for cards in by_rank.values() if cards[0] not in WILDS]
    sets = tuple(Group(cards) for cards in naturals if len(cards) > 2 and RANK[cards[0]] != "3")
    if chance.random() < 0.3:
        yield _nonsense(hand, chance)
    if state.phase == "draw":
        if state.pile and chance.random() < 0.5:
            pair = Group(by_rank.get(RANK[state.pile[0]], ()))
            yield chance.choice((Take(), Take((pair,)), Take((pair, *sets))))
        yield Draw()
        return
    if chance.random() < 0.9:
        yield Lay(sets)
        for cards in naturals:
            yield Lay((Group(cards, Target(RANK[cards[0]])),))
        if wilds and state.team.melds:
            longest = max(state.team.melds, key=lambda meld: len(meld.cards) % state.rules.book_size)
            yield Lay((Group(wilds[:1], Target(longest.rank)),))
            yield Lay((Group(chance.choice([(), *naturals]) + wilds),))
    yield from map(Discard, chance.sample(hand, len(hand)))


def _nonsense(hand, chance):
    def group():
        target = chance.choice((None, Target(RANK[chance.choice(DECK)]), Target(place=chance.randrange(6))))
        return Group(tuple(chance.choices(hand, k=chance.randrange(4))), target)

    groups = tuple(group() for _ in range(chance.randrange(3)))
    return chance.choice((Draw(), Take(groups), Lay(groups), Discard(chance.choice(DECK))))
