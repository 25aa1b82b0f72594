"""What a word's uses say of its *kind*: which of WordNet's 26 files of nouns it belongs in.

A word's profile is the mean of its uses, as the network describes them. The rows are those of
steps/placing/profiled.sql, and `known` has each row's share of each kind: none for a word to place.
"""

import numpy as np
from scipy.special import softmax

from pysem.models.vectors import Matrix, unit
from pysem.parsing.batch import Array

_RIDGE = 3
_LEAST_PROBABILITY = 0.05  # added, so that no estimate rules a kind out
_ALIKE = 5
_MOST_EXAMPLES, _LEAST_USES = 300, 20  # of each kind; a noun with fewer uses is near by chance
_ROWS_AT_ONCE = 4096


def standardised(profiles: Matrix, known: Matrix) -> Matrix:
    """What sets each profile apart from those of the known nouns, at length 1."""
    examples = profiles[known.any(1)]
    if not len(examples):
        return np.zeros_like(profiles)
    return unit((profiles - examples.mean(0)) / np.sqrt(examples.std(0).clip(1e-3)))


def corrected(logs: Matrix, features: Matrix, known: Matrix, uses: Array) -> Matrix:
    """The network's log-probabilities, with what a ridge regression learns of its errors here."""
    found, rows = softmax(logs, axis=1), known.any(1)
    examples = np.column_stack([features[rows], np.ones(rows.sum())])
    weighted = examples.T * (uses[rows] / (uses[rows] + 10) * known[rows].max(1) ** 2)
    normal = weighted @ examples + _RIDGE * np.eye(len(weighted))
    slopes = np.linalg.solve(normal, weighted @ (known - found)[rows]).astype(np.float32)
    return np.log((found + features @ slopes[:-1] + slopes[-1]).clip(0) + _LEAST_PROBABILITY)


def alike(
    numbers: Array, kinds: Array, features: Matrix, known: Matrix, uses: Array
) -> dict[str, Array]:
    """For each word and kind, the known nouns of that kind with the nearest profiles."""
    parts = [np.zeros((3, 0), int)]
    for kind in np.unique(kinds):
        words, examples = numbers[kinds == kind], np.flatnonzero(known[:, kind] > 0.5)
        enough = np.clip((uses[examples] >= _LEAST_USES).sum(), _ALIKE, _MOST_EXAMPLES)
        examples = examples[np.argsort(-uses[examples], kind="stable")[:enough]]
        count = min(_ALIKE, len(examples))
        for rows in np.array_split(words, len(words) // _ROWS_AT_ONCE + 1) if count else []:
            distances = -features[rows] @ features[examples].T
            others = examples[np.argpartition(distances, count - 1)[:, :count]].ravel()
            parts.append(np.stack([rows.repeat(count), np.full(len(others), kind), others]))
    return dict(zip(("number", "kind", "other"), np.hstack(parts), strict=True))
