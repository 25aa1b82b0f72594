"""A search that does not try every pair of words, and so may miss a neighbour.

A word's candidates are those that share its most telling attributes: the ones with the most weight
for each word that has them. The candidates are then scored exactly.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from pysem import workers
from pysem.compute import Compute
from pysem.models.thesaurus.lists import (
    NO_COMPOUNDS,
    Compounds,
    Lists,
    Sparse,
    as_neighbour,
    empty_lists,
    jaccard,
    offer,
    spread,
)
from pysem.parsing.batch import Array
from pysem.simd import compiled

MIN_RECALL = 0.97  # at 10; leaves room for the errors of the sample and of the scales
RECALL_SAMPLE = 1000  # words
FIRST_BUDGET = 100  # visits to other words, for each word; it grows until the recall is reached
_BUDGET_PER_ATTRIBUTE = 1 / 500  # of the budget, added for each attribute that a word has
_SPARE_CANDIDATES = 50
_WORDS_AT_ONCE = 2000


class _Job(NamedTuple):
    rows: Sparse
    postings: Sparse
    masses: Array
    scales: Array
    compounds: Compounds


class _Part(NamedTuple):
    words: Array
    length: int
    budget: float


class PrunedSearch:
    """Has the interface of `Search`. The scores in its lists are exact."""

    def __init__(self, rows: Sparse, masses: Array, compute: Compute) -> None:
        from scipy.sparse import csr_array

        starts, columns, weights = rows
        if len(columns) < 2**31:  # or else scipy would widen the columns too
            starts = starts.astype(np.int32)
        shape = (len(masses), columns.max(initial=0) + 1)
        turned = csr_array((weights, columns, starts), shape).tocsc()
        postings = turned.indptr.astype(np.int64), turned.indices.astype(np.int32, copy=False)
        self._matrices = rows, (*postings, turned.data)
        self._masses, self._compute = masses, compute
        self.recall = 1.0  # of the last search

    def best(
        self, count: int, scales: Array | None = None, compounds: Compounds = NO_COMPOUNDS
    ) -> Lists:
        size = len(self._masses)
        scales = np.ones(size) if scales is None else scales
        job = _Job(*self._matrices, self._masses, scales, compounds)
        with workers.pool(_search, job, self._compute) as pool:

            def search(words: Array, budget: float) -> Lists:
                pieces = np.array_split(words, len(words) // _WORDS_AT_ONCE + pool.size)
                found = pool.map(_Part(piece, count, budget) for piece in pieces)
                return Lists(*map(np.concatenate, zip(*found, strict=True)))

            sample = np.random.default_rng(0).permutation(size)[:RECALL_SAMPLE]
            exact, budget = search(sample, np.inf), float(FIRST_BUDGET)
            while (recall := _recall(exact, search(sample, budget))) < MIN_RECALL:
                budget *= 1.2 if recall > 0.9 else 2
            self.recall = recall
            return search(np.arange(size), budget)


def _recall(exact: Lists, found: Lists) -> float:
    wanted = exact.others[:, :10]
    is_found = (wanted[:, :, None] == found.others[:, None, :10]).any(axis=2)[wanted >= 0]
    return float(is_found.mean()) if len(is_found) else 1.0


def _search(part: _Part, job: _Job) -> Lists:
    size, width = len(job.masses), len(job.postings[0]) - 1
    rough = empty_lists(1, part.length + _SPARE_CANDIDATES)
    exact = empty_lists(len(part.words), part.length)
    scratch = np.zeros(size, np.float32), np.zeros(size + 1, np.int32), np.zeros(width, np.float32)
    _search_words(part.words, part.budget, *job, *scratch, *rough, *exact)
    return exact


@njit(nogil=True, _nrt=False, error_model="numpy")
def _bar(columns: Array, weights: Array, starts: Array, budget: float) -> float:
    """The most words for each unit of weight that an attribute may have, within the budget."""
    low, high = 1e-6, 1e18
    for _ in range(12):
        middle, visits = np.sqrt(low * high), 0
        for at, column in enumerate(columns):
            words = starts[column + 1] - starts[column]
            visits += words * (words <= middle * weights[at])
        low, high = (middle, high) if visits <= budget else (low, middle)
    return low


@compiled
def _search_words(
    words: Array,
    budget: float,
    rows: Sparse,
    postings: Sparse,
    masses: Array,
    scales: Array,
    compounds: Compounds,
    sums: Array,
    visited: Array,
    dense: Array,
    rough_scores: Array,
    candidates: Array,
    scores: Array,
    names: Array,
) -> None:
    """Fill a list for each of `words`. `sums` and `dense` are scratch, and must be zero."""
    for index, word in enumerate(words):
        columns = rows[1][rows[0][word] : rows[0][word + 1]]
        weights = rows[2][rows[0][word] : rows[0][word + 1]]
        own_budget = budget * (1 + len(columns) * _BUDGET_PER_ATTRIBUTE)
        bar, count = _bar(columns, weights, postings[0], own_budget), 0
        for at, column in enumerate(columns):
            weight = weights[at]
            start, end = postings[0][column], postings[0][column + 1]
            if end - start <= bar * weight:
                for place in range(np.uint64(start), np.uint64(end)):
                    visited[count] = other = np.uint32(postings[1][place])
                    count += sums[other] == 0
                    sums[other] += min(weight, postings[2][place])

        floor = 0.0
        for other in visited[:count]:
            shared, sums[other] = sums[other], 0
            union = masses[word] + masses[other] - shared
            if shared * scales[other] > floor * union and other != word:
                scale = scales[other] * as_neighbour(compounds, other, word)
                floor = offer(rough_scores, candidates, 0, shared / union * scale, other)

        spread(rows, word, dense, 1)
        for place, other in enumerate(candidates[0]):
            rough_scores[0, place], candidates[0, place] = 0, -1
            if other >= 0:
                score = jaccard(rows, masses, dense, word, other) * scales[other]
                offer(scores, names, index, score * as_neighbour(compounds, other, word), other)
        spread(rows, word, dense, 0)
