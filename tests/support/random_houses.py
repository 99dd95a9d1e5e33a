"""Seeded houses that are valid, and far odder than any family's."""

import random

from handfoot import ImpossibleError
from handfoot.files import toml
from handfoot.houses import MAIN_IDS, house_from_text
from handfoot.subjects.kinds import NO_LIMIT, ByRank, Choice, NamedPoints, Series, SomeOf
from handfoot.subjects.rulebook import OPTIONS

_LINE_NAMES = ("A run", "Forgot the knee", "7s by round 2", "Zoë’s <b>fine</b> #1", "W" * 30, 'A "perfect" deal')


def random_house(seed):
    """A built-in house with many options changed, less each change that contradicts those before it."""
    chance = random.Random(seed)
    text = f'name = "Random {seed}"\nbase = "{chance.choice(MAIN_IDS)}"\n'
    for name in chance.sample(list(OPTIONS), chance.randint(10, len(OPTIONS))):
        changed = f"{text}{name} = {toml.written(_value(OPTIONS[name].kind, chance))}\n"
        try:
            house_from_text(changed)
        except ImpossibleError:
            continue
        text = changed
    return house_from_text(text)


def _value(kind, chance):
    if isinstance(kind, Choice):
        return chance.choice(kind.choices)
    if isinstance(kind, SomeOf):
        return chance.sample(kind.choices, chance.randint(kind.fewest, 3))
    if isinstance(kind, ByRank):
        return {
            rank: _value(kind.each, chance)
            for rank in chance.sample(kind.ranks, chance.randint(1, min(3, len(kind.ranks))))
        }
    if isinstance(kind, NamedPoints):
        names = chance.sample(_LINE_NAMES, chance.randint(1, len(_LINE_NAMES)))
        return {name: chance.choice((-1, 1)) * chance.randint(1, kind.each.most) for name in names}
    if isinstance(kind, Series):
        if kind.is_bare_when_alone and chance.random() < 0.6:
            return _value(kind.each, chance)
        return [_value(kind.each, chance) for _ in range(chance.randint(kind.shortest, 5))]
    if kind.may_be_unlimited and chance.random() < 0.2:
        return NO_LIMIT
    # Mostly small, so that rounds can be opened and finished, but the whole range comes up.
    most = (
        kind.most if chance.random() < 0.4 else kind.least + (kind.most - kind.least) // (2 if kind.most < 30 else 10)
    )
    return chance.choice((kind.least, *(chance.randint(kind.least, most) for _ in range(5))))
