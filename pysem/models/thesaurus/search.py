"""Each word's nearest neighbours by weighted Jaccard: the index of the `similarity` view.

The kernel finds a few more candidates than are wanted, by scores that are never too low. They are
then scored exactly. The few words whose lists that leaves in doubt are searched again.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from pysem import workers
from pysem.compute import Compute
from pysem.interrupts import deferring_ctrl_c
from pysem.models.thesaurus import kernel
from pysem.models.thesaurus.kernel import LANES, MOST, Index
from pysem.models.thesaurus.lists import NO_COMPOUNDS, Compounds, Lists, Sparse, empty_lists
from pysem.parsing.batch import Array
from pysem.simd import aligned_zeros

_COMMON_SHARE = 1 / 400  # an attribute of more than this share of the words goes in the tile
_TYPICAL_UNITS = 400  # in the median weight
_SPARE_CANDIDATES = 10
_CELLS_AT_ONCE = 2_000_000
_TILES_AT_ONCE = 8  # between looks for Ctrl-C
_WORDS_AT_ONCE = 2000


class Search:
    """A matrix of positive weights, words by attributes, laid out for the kernel."""

    def __init__(self, rows: Sparse, masses: Array, compute: Compute) -> None:
        self._compute = compute
        with deferring_ctrl_c():  # numba may be loading the kernels
            self._index = _index(rows, masses)

    def best(
        self, count: int, scales: Array | None = None, compounds: Compounds = NO_COMPOUNDS
    ) -> Lists:
        """The best of Jaccard score × the other word's scale; ties go to the earlier word."""
        words = self._index.words
        scales = np.ones(len(words)) if scales is None else scales
        count = max(1, min(count, len(words) - 1))
        lists, length = empty_lists(len(words), count), count + _SPARE_CANDIDATES
        places, most_keys = np.arange(len(words)), len(words) * length
        with workers.pool(_apply, self._index, self._compute) as pool:
            while len(places):
                # Where many scores are tied the heaps grow long, and so fewer are made at once.
                at_once, doubtful = max(LANES, most_keys // length), []
                for some in np.split(places, range(at_once, len(places), at_once)):
                    keys = _candidates(pool, some, len(words), length, scales, compounds)
                    is_sure = _fill(pool, lists, words[some], keys, scales, compounds)
                    doubtful.append(some[~is_sure])
                places, length = np.concatenate(doubtful), min(2 * length, len(words))
        return lists


def memory_needed(words: int, cells: int, count: int, prunes: bool) -> tuple[int, int]:
    """For the matrix, the index and the lists; and for each worker's sums and heaps."""
    for_a_worker = words * (4 * LANES + 8 * (count + _SPARE_CANDIDATES)) + 2 * LANES * MOST
    return cells * (16 if prunes else 14) + 8 * words * count, for_a_worker


def _index(rows: Sparse, masses: Array) -> Index:
    starts, columns, weights = rows
    # With the longest rows first, the rows that are read again and again are the short ones.
    words = np.argsort(-np.diff(starts), kind="stable").astype(np.int32)
    counts = np.zeros(columns.max(initial=0) + 1, np.int64)
    for start in range(0, len(columns), _CELLS_AT_ONCE):
        counts += np.bincount(columns[start : start + _CELLS_AT_ONCE], minlength=len(counts))
    by_count = np.argsort(-counts, kind="stable")
    width = min(MOST, int(np.count_nonzero(counts > len(words) * _COMMON_SHARE)))
    slots = np.empty(len(counts), np.int32)
    slots[by_count] = np.arange(len(counts))

    units = 1.0
    if len(weights):
        typical = np.median(weights[:: len(weights) // 10_000 + 1])
        # No weight, and no word's sum of them, may outgrow its type.
        units = float(
            min(_TYPICAL_UNITS / typical, (MOST - 1) / weights.max(), 2**31 / masses.max())
        )
    sizes = np.zeros(len(words), np.int64)
    kernel.count_common(rows, words, slots, width, sizes)
    common, postings = _room(sizes, np.uint16), _room(counts[by_count[width:]], np.int32)
    runs = np.empty(len(words), np.int32)
    index = Index(rows, masses, words, slots, width, units, common, runs, postings)
    kernel.fill(index, postings[0].copy())
    return index


def _room(sizes: Array, kind: Any) -> Sparse:
    starts = np.append(0, np.cumsum(sizes))
    return starts, np.empty(starts[-1], kind), np.empty(starts[-1], np.uint16)


def _candidates(
    pool: workers.Pool, places: Array, size: int, length: int, scales: Array, compounds: Compounds
) -> Array:
    """The best keys of each place."""
    # From the last tile up, a word meets those of its own length first, which fill its list best.
    firsts = np.arange(0, len(places), LANES)[::-1]
    shares, floors = min(pool.size, len(firsts)), np.zeros(len(places), np.float32)
    wanted = (places, len(places) == size, floors, length, scales, compounds)
    found = pool.map(partial(_search, firsts[at::shares].copy(), *wanted) for at in range(shares))
    keys = np.require(next(found), requirements="W")
    for more in found:
        for start in range(0, len(keys), _WORDS_AT_ONCE):
            span = slice(start, start + _WORDS_AT_ONCE)
            keys[span] = np.sort(np.hstack([keys[span], more[span]]))[:, length:]
    return keys


def _fill(
    pool: workers.Pool, lists: Lists, words: Array, keys: Array, scales: Array, compounds: Compounds
) -> Array:
    """Score the words' candidates into their lists. Returns whether each list is sure."""
    parts = np.array_split(np.arange(len(words)), len(words) // _WORDS_AT_ONCE + pool.size)
    wanted, is_sure = (lists.scores.shape[1], scales, compounds), np.empty(len(words), bool)
    scored = pool.map(partial(_score, words[part], keys[part], *wanted) for part in parts)
    for part, (found, are_sure) in zip(parts, scored, strict=True):
        lists.scores[words[part]], lists.others[words[part]] = found
        is_sure[part] = are_sure
    return is_sure


def _apply(task: Callable[[Index], Any], index: Index) -> Any:
    return task(index)


def _search(
    firsts: Array,
    places: Array,
    is_mutual: bool,
    floors: Array,
    length: int,
    scales: Array,
    compounds: Compounds,
    index: Index,
) -> Array:
    by_place = (own[index.words].astype(np.float32) for own in (index.masses * index.units, scales))
    words = (places, is_mutual, index, *by_place, compounds)
    scratch = (
        aligned_zeros((index.width, LANES), np.uint16),
        aligned_zeros((len(index.words), LANES), np.uint32),
        aligned_zeros((4, LANES), np.float32),
        np.require(floors, requirements="W"),  # on a cluster it is a copy
    )
    heaps = np.zeros((len(places), length), np.int64)
    for some in np.array_split(firsts, len(firsts) // _TILES_AT_ONCE + 1):
        if workers.is_abandoned():
            break
        kernel.search_tiles(some, *words, *scratch, heaps)
    return heaps


def _score(
    words: Array, keys: Array, count: int, scales: Array, compounds: Compounds, index: Index
) -> tuple[Lists, Array]:
    lists, is_sure = empty_lists(len(words), count), np.zeros(len(words), bool)
    dense = np.zeros(len(index.slots), np.float32)
    matrix = (index.rows, index.masses, scales, compounds)
    kernel.score_candidates(words, np.sort(keys), *matrix, dense, *lists, is_sure)
    return lists, is_sure
