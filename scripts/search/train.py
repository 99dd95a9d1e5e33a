"""Writes the model's data, as docs/assets/js/search/model.js reads it: `make search`."""

import json
import math
import random
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from scripts.search import sources, teacher
from scripts.search.fit import fit, shares
from scripts.search.meanings import Encoder, Matrix, unit_rows
from scripts.search.sources import Reading, read

COMMON_WORDS = 8000
MEANING_WIDTH = 160
# A detail is kept if this many phrasings have it.
LEAST_USES = 3
# In standard deviations. Coarse steps compress well.
FEATURE_STEP = 1.25
_UNKNOWN = "?"
_ZERO, _MOST = ord("O"), 40


def _is_detail(feature: str) -> bool:
    """Returns whether it is a pair, or a word with its ending."""
    return any(sign in feature for sign in " &=")


def _is_stem(feature: str) -> bool:
    return feature.isalpha() and feature.islower()


def _weight(feature: str, rarity: float) -> int:
    """Returns more for a label than for a stem, and least for a detail."""
    kind = 0.45 if _is_detail(feature) else 1 if feature.isupper() else 0.7
    return max(1, round(2 * kind * math.log(1 + rarity) ** 0.75))


def _varied(phrasings: list[sources.Phrasing]) -> list[sources.Phrasing]:
    """Returns each phrasing bare and with an aside. Bare keywords come again, or longer phrasings would drown them."""
    asides, choose = sources.asides(), random.Random(0).choice
    padded = [each._replace(text=choose(asides).replace("*", each.text)) for each in phrasings]
    keywords = [each for each in phrasings if len(each.text.split()) <= 2]
    return phrasings + padded + keywords * 2


def _examples(readings: list[Reading], weights: dict[str, int], uses: Counter[str]) -> sparse.csr_array:
    """Returns a row for each phrasing. A word that no other phrasing has shows the model what an unknown one means."""
    columns = {feature: column for column, feature in enumerate(weights)}
    rows = sparse.lil_array((len(readings), len(columns)), dtype=np.float32)
    for row, reading in enumerate(readings):
        for feature in filter(columns.__contains__, reading["features"]):
            rows[row, columns[feature]] = weights[feature]
        unknown = sum(_is_stem(feature) and uses[feature] == 1 for feature in reading["features"])
        rows[row, columns[_UNKNOWN]] = weights[_UNKNOWN] * math.sqrt(unknown)
    return rows.tocsr()


def _meanings_of_features(features: list[str], word_of: dict[str, str], encoder: Encoder) -> Matrix:
    rows = [row for row, feature in enumerate(features) if feature in word_of]
    vectors = encoder.vectors([word_of[features[row]] for row in rows])
    vectors -= vectors.mean(axis=0)
    axes = np.linalg.svd(vectors, full_matrices=False)[2][:MEANING_WIDTH]
    meanings = np.zeros((len(features), MEANING_WIDTH), np.float32)
    meanings[rows] = unit_rows(vectors @ axes.T)
    return meanings


def _other_stems(word_of: dict[str, str], encoder: Encoder) -> str:
    """Returns the stems of common words that no phrasing has, so that they are not taken for misspellings."""
    stems = {reading["stems"][0] for reading in read(encoder.common_words(COMMON_WORDS))}
    return " ".join(sorted(stems - word_of.keys()))


def _characters(numbers: Iterable[float]) -> str:
    return "".join(chr(_ZERO + max(-_MOST, min(_MOST, round(number)))) for number in numbers)


def trained(phrasings: list[sources.Phrasing], encoder: Encoder) -> dict[str, Any]:
    lexicon = sources.lexicon()
    readings = read(phrasing.text for phrasing in phrasings)
    varied = _varied(phrasings)
    listed = read(phrase for phrases in lexicon["terms"].values() for phrase in phrases) + read(sources.asides())
    counts = Counter(pair for each in readings + listed for pair in zip(each["words"], each["stems"], strict=True))
    vocabulary = [(word, stem) for (word, stem), _ in counts.most_common() if word.isalpha()]
    word_of = {stem: word for word, stem in reversed(vocabulary)}

    uses = Counter(feature for reading in readings + read(sources.asides()) for feature in reading["features"])
    uses[_UNKNOWN] = len(readings) // 10
    features = sorted(feature for feature, count in uses.items() if count >= LEAST_USES or not _is_detail(feature))
    weights = {feature: _weight(feature, len(readings) / uses[feature]) for feature in features}

    group_of = {phrasing.target: phrasing.group for phrasing in phrasings}
    targets, groups = list(group_of), sorted(set(group_of.values()))
    rules = np.array([[group_of[target] == group for group in groups] for target in targets], np.float32)
    meanings = _meanings_of_features(features, word_of, encoder)
    examples = _examples(read(each.text for each in varied), weights, uses)
    wanted = np.eye(len(targets), dtype=np.float32)[[targets.index(each.target) for each in varied]]
    of_feature, of_target = fit(examples, wanted, rules, meanings)

    # This model and the encoder are right more often together than either is alone, so it learns again from both.
    texts = teacher.spliced(phrasings)
    splices = _examples(read(texts), weights, uses)
    by_words = shares(np.exp(normalize(splices) @ of_feature @ of_target.T, dtype=np.float64))
    taught = shares(by_words**0.5 * teacher.chances_by_meaning(texts, phrasings, targets, encoder) ** 0.8)
    of_feature, of_target = fit(sparse.vstack([examples, splices]), np.vstack([wanted, taught]), rules, meanings)

    feature_step, target_step = FEATURE_STEP * of_feature.std(), np.abs(of_target).max() / _MOST
    return {
        "trainedOn": sources.digest(),
        "lexicon": lexicon,
        "vocabulary": [word for word, _ in vocabulary],
        "otherStems": _other_stems(word_of, encoder),
        "features": features,
        "weights": _characters(weights.values()),
        "vectors": _characters(of_feature.ravel() / feature_step),
        "targets": {target: _characters(row / target_step) for target, row in zip(targets, of_target, strict=True)},
        "scale": float(feature_step * target_step),
    }


if __name__ == "__main__":
    model = trained(sources.phrasings(), Encoder())
    sources.MODEL.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")
