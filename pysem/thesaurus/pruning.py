"""A faster search that may miss a neighbour: candidates from pruned rows, then exact scores."""

from functools import cached_property
from typing import Any

import numpy as np

from pysem import workers
from pysem.compute import Compute
from pysem.thesaurus import kernel
from pysem.thesaurus.kernel import Array, Sparse
from pysem.thesaurus.search import Lists, Search, parts

KEPT_SHARE = 0.5  # of each row's attributes, the heaviest
KEPT_AT_LEAST = 200
CANDIDATES = 100
RECALL_SAMPLE = 300  # words


class PrunedSearch:
    """Has the interface of `Search`. The scores in its lists are exact."""

    def __init__(self, matrix: Any, masses: Array, compute: Compute) -> None:
        self._matrix, self._masses, self._compute = matrix, masses, compute
        self._found = Lists(np.zeros((len(masses), 0)), np.zeros((len(masses), 0), np.int32))

    def best(self, count: int, scales: Array | None = None) -> Lists:
        wanted = min(max(CANDIDATES, 2 * count), len(self._masses) - 1)
        if self._found.others.shape[1] < wanted:
            candidates = self._rough.best(wanted).others
            self._found = self._scored(np.arange(len(self._masses)), candidates)
        return _top(self._found, count, scales)

    def recall(self, lists: Lists, scales: Array) -> float:
        """The share of the exact top 10 that the lists have, for a seeded sample of words."""
        size, count = len(self._masses), min(10, lists.others.shape[1])
        words = np.random.default_rng(0).permutation(size)[:RECALL_SAMPLE]
        everyone = np.tile(np.arange(size, dtype=np.int32), (len(words), 1))
        exact = _top(self._scored(words, everyone), count, scales).others
        is_found = (exact[:, :, None] == lists.others[words, None, :count]).any(axis=2)
        return float(is_found[exact >= 0].mean()) if (exact >= 0).any() else 1.0

    @cached_property
    def _rough(self) -> Search:
        pruned = self._matrix.copy()
        for start, end in zip(pruned.indptr[:-1], pruned.indptr[1:], strict=True):
            row = pruned.data[start:end]
            if (dropped := len(row) - max(KEPT_AT_LEAST, int(KEPT_SHARE * len(row)))) > 0:
                row[row < np.partition(row, dropped)[dropped]] = 0
        pruned.eliminate_zeros()
        return Search(pruned, pruned.sum(axis=1, dtype=np.float64), self._compute)

    def _scored(self, words: Array, others: Array) -> Lists:
        shared = (parts(self._matrix), self._masses, self._matrix.shape[1])
        with workers.pool(_score, shared, self._compute) as pool:
            split = (np.array_split(array, 8 * pool.size) for array in (words, others))
            return Lists(np.concatenate(list(pool.map(zip(*split, strict=True)))), others)


def _score(pairs: tuple[Array, Array], shared: tuple[Sparse, Array, int]) -> Array:
    rows, masses, width = shared
    scores = np.zeros(pairs[1].shape)
    kernel.score_pairs(*pairs, rows, masses, np.zeros(width, np.float32), scores)
    return scores


def _top(found: Lists, count: int, scales: Array | None) -> Lists:
    scores = np.nan_to_num(found.scores * (1 if scales is None else scales[found.others]))
    scores = scores.astype(np.float32)
    order = np.lexsort((found.others, -scores))[:, :count]
    scores, others = (np.take_along_axis(array, order, 1) for array in (scores, found.others))
    return Lists(scores, np.where(scores > 0, others, -1))
