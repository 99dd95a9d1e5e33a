"""More examples than anyone wrote: phrasings cut and spliced at random, and labeled by the pretrained encoder."""

import random

from sklearn.linear_model import LogisticRegression

from scripts.search.meanings import Encoder, Matrix
from scripts.search.sources import Phrasing

SPLICES_EACH = 4


def spliced(phrasings: list[Phrasing]) -> list[str]:
    """Returns phrasings with words left out, or with the end of another, which is often about the same rule."""
    chance = random.Random(0)
    by_group: dict[str, list[Phrasing]] = {}
    for each in phrasings:
        by_group.setdefault(each.group, []).append(each)

    def splice(phrasing: Phrasing) -> list[str]:
        words = phrasing.text.split()
        if chance.random() < 0.3:
            return [word for word in words if chance.random() > 0.35] or words
        other = chance.choice(chance.choice((by_group[phrasing.group], phrasings))).text.split()
        return words[: chance.randint(1, len(words))] + other[chance.randrange(len(other)) :]

    return [" ".join(splice(each)) for each in phrasings * SPLICES_EACH]


def chances_by_meaning(texts: list[str], phrasings: list[Phrasing], targets: list[str], encoder: Encoder) -> Matrix:
    """Returns each text's chance of meaning each target, going by what the whole sentences mean."""
    known = encoder.vectors([each.text for each in phrasings])
    classifier = LogisticRegression(C=30, max_iter=300).fit(known, [targets.index(each.target) for each in phrasings])
    return classifier.predict_proba(encoder.vectors(texts))
