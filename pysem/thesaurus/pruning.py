"""A faster search that may miss a neighbour: candidates from pruned rows, then exact scores."""

from typing import Any, NamedTuple

import numpy as np

from pysem import workers
from pysem.compute import Compute
from pysem.thesaurus import kernel
from pysem.thesaurus.kernel import Array, Sparse
from pysem.thesaurus.search import Lists, Search, parts

KEPT_AT_LEAST = 100  # of each row's attributes, the heaviest
KEPT_SHARES = (0.35, 0.7, 1)  # each is tried until the recall is high enough
MIN_RECALL = 0.96  # leaves room for the error of the sample
KEPT_FOR_SCALES = 0.15  # enough for the first search of `combined`, which only sets the scales
CANDIDATES = 2  # for each neighbour wanted
RECALL_SAMPLE = 300  # words
_PAIRS_AT_ONCE = 1_000_000


class _Job(NamedTuple):
    rows: Sparse
    width: int
    masses: Array
    scales: Array
    length: int


class PrunedSearch:
    """Has the interface of `Search`. The scores in its lists are exact."""

    def __init__(self, matrix: Any, masses: Array, compute: Compute) -> None:
        self._matrix, self._masses, self._compute = matrix, masses, compute
        self.recall = 1.0  # at 10, of the last search with scales

    def best(self, count: int, scales: Array | None = None) -> Lists:
        if scales is None:
            return self._search(KEPT_FOR_SCALES, count, None)
        size, top = len(self._masses), min(10, count)
        sample = np.random.default_rng(0).permutation(size)[:RECALL_SAMPLE]
        everyone = np.broadcast_to(np.arange(size, dtype=np.int32), (len(sample), size))
        exact = self._rescored(sample, everyone, top, scales).others
        for share in KEPT_SHARES:
            lists = self._search(share, count, scales)
            is_found = (exact[:, :, None] == lists.others[sample, None, :top]).any(axis=2)
            self.recall = float(is_found[exact >= 0].mean()) if (exact >= 0).any() else 1.0
            if self.recall >= MIN_RECALL:
                break
        return lists

    def _search(self, share: float, count: int, scales: Array | None) -> Lists:
        candidates = self._rough(share).best(CANDIDATES * max(count, 25), scales).others
        return self._rescored(np.arange(len(self._masses)), candidates, count, scales)

    def _rough(self, share: float) -> Search:
        pruned = self._matrix.copy()
        for start, end in zip(pruned.indptr[:-1], pruned.indptr[1:], strict=True):
            row = pruned.data[start:end]
            if (dropped := len(row) - max(KEPT_AT_LEAST, int(share * len(row)))) > 0:
                row[row < np.partition(row, dropped)[dropped]] = 0
        pruned.eliminate_zeros()
        return Search(pruned, pruned.sum(axis=1).astype(np.float64), self._compute)

    def _rescored(self, words: Array, others: Array, count: int, scales: Array | None) -> Lists:
        scales = np.ones(len(self._masses)) if scales is None else scales
        job = _Job(parts(self._matrix), self._matrix.shape[1], self._masses, scales, count)
        with workers.pool(_rescore, job, self._compute) as pool:
            pieces = others.size // _PAIRS_AT_ONCE + 4 * pool.size
            split = (np.array_split(array, pieces) for array in (words, others))
            found = list(pool.map(zip(*split, strict=True)))
        return Lists(*map(np.concatenate, zip(*found, strict=True)))


def _rescore(pairs: tuple[Array, Array], job: _Job) -> Lists:
    words, others = pairs[0], np.array(pairs[1], order="C")
    exact = np.zeros(others.shape)
    kernel.score_pairs(words, others, job.rows, job.masses, np.zeros(job.width, np.float32), exact)
    scores = np.nan_to_num(exact * job.scales[others]).astype(np.float32)
    order = np.lexsort((others, -scores))[:, : job.length]
    scores, others = (np.take_along_axis(array, order, 1) for array in (scores, others))
    return Lists(scores, np.where(scores > 0, others, -1))
