"""Fits a low-rank softmax classifier, as fastText does, with two additions that no library's offers.

Answers to one rule share part of their vector, and a wrong rule costs more than a wrong answer. Words share part of
theirs with words of like meaning.
"""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from scripts.search.meanings import Matrix

WIDTH = 44
STEPS = 6000
BATCH = 256
RATE = 2.0
MOMENTUM = 0.9
DECAY = 1e-3
FEATURE_DROPOUT = 0.3
HIDDEN_DROPOUT = 0.15
# The share of another phrasing's features that is mixed in, as a story's asides are.
NOISE = 0.05
RULE_LOSS = 0.5


def fit(examples: sparse.csr_array, wanted: Matrix, groups: Matrix, meanings: Matrix) -> tuple[Matrix, Matrix]:
    """Returns a vector for each feature and one for each target.

    `examples` has a row of feature weights for each phrasing, and `wanted` its targets' chances. `groups` has a row
    for each target, with 1 in its rule's column. `meanings` has a row for each feature, which is 0 unless it is a word.
    """
    random = np.random.default_rng(0)
    sizes = (examples.shape[1], meanings.shape[1], *groups.shape)
    parts = [random.normal(0, 0.05, (size, WIDTH)).astype(np.float32) for size in sizes]
    speeds = [np.zeros_like(part) for part in parts]
    of_feature, of_meaning, of_target, of_group = parts
    same_group = groups @ groups.T

    def thinned(rows: sparse.csr_array, share: float) -> sparse.csr_array:
        rows.data *= random.random(len(rows.data)) < share
        return rows

    def gradients(batch: Matrix) -> list[Matrix]:
        others = random.integers(len(wanted), size=len(batch))
        rows = thinned(examples[batch], 1 - FEATURE_DROPOUT) + thinned(examples[others], NOISE)
        rows = normalize(rows)
        meant = rows @ meanings
        kept = (random.random((len(batch), WIDTH)) > HIDDEN_DROPOUT) / np.float32(1 - HIDDEN_DROPOUT)
        hidden = (rows @ of_feature + meant @ of_meaning) * kept
        outputs = of_target + groups @ of_group
        chances = shares(np.exp(hidden @ outputs.T, dtype=np.float64))
        in_right_rules = chances * (wanted[batch] @ same_group) / (chances @ same_group)
        error = chances - wanted[batch] + RULE_LOSS * (chances - in_right_rules)
        error = (error / len(batch)).astype(np.float32)
        at_hidden, at_outputs = error @ outputs * kept, error.T @ hidden
        return [rows.T @ at_hidden, meant.T @ at_hidden, at_outputs, groups.T @ at_outputs]

    for step in range(STEPS):
        rate = RATE * (1 - step / STEPS)
        batch = random.integers(len(wanted), size=BATCH)
        for part, speed, gradient in zip(parts, speeds, gradients(batch), strict=True):
            speed *= MOMENTUM
            speed += gradient
            part *= 1 - rate * DECAY
            part -= rate * speed
    return of_feature + meanings @ of_meaning, of_target + groups @ of_group


def shares(rows: Matrix) -> Matrix:
    return rows / rows.sum(axis=1, keepdims=True)
