"""Small positions under many houses, and every move that could be tried in one."""

from collections import Counter
from itertools import product

from handfoot.engine.cards import RANK, WILDS
from handfoot.engine.errors import Refusal
from handfoot.engine.laying import surplus_melds
from handfoot.engine.melds import make_meld
from handfoot.engine.moves import Group, Lay, Target
from handfoot.engine.stacks import must_earn
from handfoot.engine.state import Player, Round, Team
from handfoot.houses import main_houses
from tests.support.random_houses import random_house
from tests.support.sheets import SHEETS

HOUSES = [*main_houses(), *SHEETS.values(), *map(random_house, range(12))]
FILLER = ("9C",) * 20


def small_position(rules, chance):
    """Up to five cards, crowded into few ranks so that they compete, and a team that may be close to going out."""
    melds = []
    for _ in range(chance.choice((0, 2, 3, 4))):
        size, wilds = (
            chance.choice((3, rules.book_size - 2, rules.book_size - 1, rules.book_size)),
            chance.choice((0, 0, 1, 2)),
        )
        try:
            meld = make_meld(
                (chance.choice(("KS", "KS", "7S", "AS", "3S", "2S")),) * (size - wilds) + ("2S",) * wilds, rules
            )
        except Refusal:
            continue
        if not any(surplus_melds([*melds, meld], rules)):
            melds.append(meld)
    cards = [
        card
        for card in ("KS", "KS", "KS", "AS", "AS", "7S", "3S", "3H", "2S", "2S", "JK")
        if card not in rules.laid_aside
    ]
    hand = tuple(chance.choices(cards, k=chance.choice((3, 4, 5) if melds else (5, 6))))
    you = Player(hand, FILLER)
    if must_earn(you, rules) or chance.random() < 0.5:
        you = Player(hand, (), has_played_foot=True)
    other = Player(FILLER, (), has_played_foot=True)
    return Round(rules, 1, 0, (you, other), (Team(tuple(melds)), Team()), FILLER, FILLER, phase="play")


def every_lay(state):
    """Each card stays, joins any meld, or goes toward a new meld of any rank."""
    hand, places = state.player.hand, range(len(state.team.melds))
    new = sorted({RANK[card] for card in hand if card not in WILDS})

    def homes(card):
        if card in WILDS:
            return [None, *places, *new, "wild"]
        return [None, RANK[card], *(place for place in places if state.team.melds[place].rank == RANK[card])]

    for way in {frozenset(Counter(zip(hand, way, strict=True)).items()) for way in product(*map(homes, hand))}:
        groups = {}
        for (card, home), count in sorted(way, key=str):
            groups[home] = groups.get(home, ()) + (card,) * count
        groups.pop(None, None)
        yield Lay(tuple(Group(cards, Target(place=to) if to in places else None) for to, cards in groups.items()))
