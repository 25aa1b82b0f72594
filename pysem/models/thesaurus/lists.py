"""Lists of neighbours with exact scores, which every search ends in.

Single-precision weights are summed in double precision, and scores are rounded to single, as in
the `jaccard` view.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from pysem.parsing.batch import Array

Sparse = tuple[Array, Array, Array]  # where each row starts; its columns; its weights
_SLACK = 1 - 1e-6  # a quick test lets through what rounding might have failed


class Lists(NamedTuple):
    """For each word, its best scores and whose they are; 0 and -1 past its last neighbour."""

    scores: Array
    others: Array


class Compounds(NamedTuple):
    """A phrase counts for less in the list of one of its parts: `civil war` in that of `war`."""

    parts: Array  # a row for each word, filled up with -1
    factor: float = 1.0


NO_COMPOUNDS = Compounds(np.zeros((0, 0), np.int32))


def empty_lists(words: int, length: int) -> Lists:
    return Lists(np.zeros((words, length), np.float32), np.full((words, length), -1, np.int32))


@njit(nogil=True, _nrt=False)
def offer(scores: Array, names: Array, word: int, score: float, name: int) -> float:
    """Put a neighbour in its place in the word's list, if it has one. Returns the new floor."""
    last = at = scores.shape[1] - 1
    score = np.float32(score)  # type: ignore[assignment]
    if score > scores[word, at] or (score == scores[word, at] and name < names[word, at]):
        while at > 0 and (
            score > scores[word, at - 1]
            or (score == scores[word, at - 1] and name < names[word, at - 1])
        ):
            scores[word, at], names[word, at] = scores[word, at - 1], names[word, at - 1]
            at -= 1
        scores[word, at], names[word, at] = score, name
    return scores[word, last] * _SLACK


@njit(nogil=True, _nrt=False)
def as_neighbour(compounds: Compounds, other: int, word: int) -> float:
    for at in range(compounds.parts.shape[1]):
        if compounds.parts[other, at] == word:
            return compounds.factor
    return 1.0


@njit(nogil=True, _nrt=False)
def spread(rows: Sparse, word: int, dense: Array, factor: int) -> None:
    """Write a word's weights into their columns of `dense`; with the factor 0, wipe them."""
    for at in range(rows[0][word], rows[0][word + 1]):
        dense[rows[1][at]] = rows[2][at] * factor


@njit(nogil=True, _nrt=False, fastmath={"reassoc", "nnan", "nsz"})
def _overlap(rows: Sparse, dense: Array, other: int) -> float:
    total = 0.0
    for at in range(np.uint64(rows[0][other]), np.uint64(rows[0][other + 1])):
        total += min(dense[np.uint32(rows[1][at])], rows[2][at])
    return total


@njit(nogil=True, _nrt=False, error_model="numpy")
def jaccard(rows: Sparse, masses: Array, dense: Array, word: int, other: int) -> float:
    """The word is spread in `dense`."""
    shared = _overlap(rows, dense, other)
    return shared / (masses[word] + masses[other] - shared)
