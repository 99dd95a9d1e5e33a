"""Seeded random houses with long names, headings and notes, and some with words of their own."""

import random

from handfoot.houses.file import MOST_LINE, MOST_NAME, MOST_NOTE
from handfoot.houses.house import OTHER_WORDS
from handfoot.subjects.rulebook import RULES
from tests.support.random_houses import random_house

_WORDS = (
    *(
        "we",
        "always",
        "play",
        "the",
        "clean",
        "book",
        "Grandma’s",
        "way",
        "on",
        "Tuesdays,",
        "unless",
        "Zoë",
        "objects.",
    ),
    *("#panic()", "<b>", "$x$", "@me", "*star*", "_under_", "\\", '"quoted"', "//", "1,500"),
)


def _words(chance, most):
    length = chance.choice((most, most // 4, most // 10))
    if chance.random() < 0.15:
        return chance.choice("Wm") * length
    return " ".join(chance.choices(_WORDS, k=length))[:length].strip()


def wordy_house(seed):
    """A third have no notes, a third a few, and a third any number up to one for each rule."""
    chance = random.Random(f"words {seed}")
    noted = chance.sample(list(RULES), (0, chance.randint(1, 4), chance.randint(5, len(RULES)))[seed % 3])
    return random_house(seed)._replace(
        name=_words(chance, MOST_NAME),
        heading=chance.choice(("", _words(chance, MOST_LINE))),
        words=chance.choice(({}, OTHER_WORDS)),
        notes={rule: _words(chance, MOST_NOTE) for rule in noted},
        replaced=frozenset(rule for rule in noted if chance.random() < 0.4),
    )
