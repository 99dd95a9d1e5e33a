"""A puzzle's solution as taps."""

from handfoot.engine.cards import WILDS
from handfoot.engine.laying import find_meld
from handfoot.engine.moves import Discard, Take
from handfoot.lessons.example import read_move
from handfoot.puzzles.proof import line_of


def taps_for(move, state):
    """Tap each meld's naturals and then its wilds, with a meld of wilds first. Then tap its meld, or the button."""
    if isinstance(move, Discard):
        return {"action": "discard", "cards": [move.card]}
    groups = sorted(move.groups, key=lambda group: not WILDS.issuperset(group.cards))
    cards = [card for group in groups for card in sorted(group.cards, key=WILDS.__contains__)]
    taps = {"action": "take" if isinstance(move, Take) else "meld", "cards": cards}
    target = groups[0].target
    return taps | {"place": find_meld(state.team.melds, target, state.rules)} if target else taps


def written_taps(offer, key="solution"):
    moves = offer.puzzle.table[key]
    for n, text in enumerate(moves):
        state = line_of(offer.goal.start, moves[:n]).end
        yield taps_for(read_move(text, state), state)
