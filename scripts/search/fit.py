"""Fits a low-rank softmax classifier, as fastText does, with two additions that no library's offers.

Answers to one rule share part of their vector, and a wrong rule costs more than a wrong answer. Words share part of
theirs with words of like meaning.
"""

import numpy as np
from scipy import sparse

from scripts.search.meanings import Matrix

WIDTH = 44
EPOCHS = 80
BATCH = 256
RATE = 2.0
MOMENTUM = 0.9
DECAY = 1e-3
FEATURE_DROPOUT = 0.35
HIDDEN_DROPOUT = 0.15
# The share of another phrasing's features that is mixed in, as a story's asides are.
NOISE = 0.05
RULE_LOSS = 0.5


def fit(examples: sparse.csr_array, targets: list[int], groups: Matrix, meanings: Matrix) -> tuple[Matrix, Matrix]:
    """Returns a vector for each feature and one for each target.

    `examples` has a row of feature weights for each phrasing, and `targets` its target. `groups` has a row for each
    target, with 1 in its rule's column. `meanings` has a row for each feature, which is 0 unless it is a word.
    """
    random = np.random.default_rng(0)
    wanted = np.array(targets)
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
        rows = sparse.diags_array(1 / np.sqrt((rows * rows).sum(axis=1) + 1e-9)) @ rows
        meant = rows @ meanings
        kept = (random.random((len(batch), WIDTH)) > HIDDEN_DROPOUT) / np.float32(1 - HIDDEN_DROPOUT)
        hidden = (rows @ of_feature + meant @ of_meaning) * kept
        outputs = of_target + groups @ of_group
        chances = _shares(np.exp(hidden @ outputs.T, dtype=np.float64))
        error = chances + RULE_LOSS * (chances - _shares(chances * same_group[wanted[batch]]))
        error[np.arange(len(batch)), wanted[batch]] -= 1
        error = (error / len(batch)).astype(np.float32)
        at_hidden, at_outputs = error @ outputs * kept, error.T @ hidden
        return [rows.T @ at_hidden, meant.T @ at_hidden, at_outputs, groups.T @ at_outputs]

    for epoch in range(EPOCHS):
        rate = RATE * (1 - epoch / EPOCHS)
        for batch in np.array_split(random.permutation(len(wanted)), len(wanted) // BATCH):
            for part, speed, gradient in zip(parts, speeds, gradients(batch), strict=True):
                speed *= MOMENTUM
                speed += gradient
                part *= 1 - rate * DECAY
                part -= rate * speed
    return of_feature + meanings @ of_meaning, of_target + groups @ of_group


def _shares(rows: Matrix) -> Matrix:
    return rows / rows.sum(axis=1, keepdims=True)
