"""Each word's nearest neighbours by weighted Jaccard: the index of the `similarity` view."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pysem import workers
from pysem.compute import Compute
from pysem.interrupts import deferring_ctrl_c
from pysem.models.thesaurus import kernel
from pysem.models.thesaurus.kernel import LANES, Array, Compounds, Sparse
from pysem.simd import aligned_zeros

CELLS_AT_ONCE = 5_000_000
NO_COMPOUNDS = Compounds(np.zeros((0, 0), np.int32))
_COMMON_SHARE = 1 / 150  # an attribute of more than this share of the words goes in the tile
_MAX_COMMON = 1 << 15
_TILES_AT_ONCE = 16  # between looks for Ctrl-C


class Lists(NamedTuple):
    """For each word, its best scores and whose they are; 0 and -1 past its last neighbour."""

    scores: Array
    others: Array


class _Job(NamedTuple):
    common: Sparse
    rare: Sparse
    postings: Sparse
    masses: Array
    numbers: Array
    common_count: int


class _Part(NamedTuple):
    firsts: Array
    length: int
    scales: Array
    compounds: Compounds


class RowWriter:
    """Fills a sparse matrix of known size from the top down."""

    def __init__(self, rows: int, cells: int) -> None:
        self.parts = (
            np.zeros(rows + 1, np.int64),
            np.empty(cells, np.int32),
            np.empty(cells, np.float32),
        )
        self._rows = 0

    def add(self, block: Any) -> None:
        starts, columns, weights = self.parts
        first, end = starts[self._rows], self._rows + block.shape[0]
        starts[self._rows : end + 1] = first + block.indptr
        columns[first : starts[end]], weights[first : starts[end]] = block.indices, block.data
        self._rows = end

    def matrix(self, width: int) -> Any:
        starts, columns, weights = self.parts
        if len(columns) < 2**31:  # or else scipy would widen the columns too
            starts = starts.astype(np.int32)
        return csr_array((weights, columns, starts), (len(starts) - 1, width))


class Search:
    """A matrix of positive weights, words by attributes, laid out for the kernel."""

    def __init__(self, matrix: Any, masses: Array, compute: Compute) -> None:
        self.size, self._compute = matrix.shape[0], compute
        # With the longest rows first, the rows that are read again and again are the short ones.
        self._order = np.argsort(-np.diff(matrix.indptr), kind="stable").astype(np.int32)
        counts = np.zeros(matrix.shape[1], np.int64)
        for start in range(0, matrix.nnz, CELLS_AT_ONCE):
            counts += np.bincount(
                matrix.indices[start : start + CELLS_AT_ONCE], minlength=len(counts)
            )
        by_count = np.argsort(-counts, kind="stable")
        width = min(_MAX_COMMON, int(np.count_nonzero(counts > self.size * _COMMON_SHARE)))
        places = np.empty(len(counts), np.int32)
        places[by_count] = np.arange(len(counts))

        # Rows are copied a few at a time, so that the matrix is never held more than twice.
        in_common = int(counts[by_count[:width]].sum())
        common, rare = (
            RowWriter(self.size, cells) for cells in (in_common, matrix.nnz - in_common)
        )
        for rows in np.array_split(self._order, matrix.nnz // CELLS_AT_ONCE + 1):
            block = matrix[rows]
            block.indices = places[block.indices]
            common.add(block[:, :width])
            rare.add(block[:, width:])
        postings = parts(rare.matrix(len(counts) - width).tocsc())
        self._job = _Job(
            common.parts, rare.parts, postings, masses[self._order], self._order, width
        )

    def best(
        self, count: int, scales: Array | None = None, compounds: Compounds = NO_COMPOUNDS
    ) -> Lists:
        """The best of Jaccard score × the other word's scale; ties go to the earlier word."""
        scales = np.ones(self.size) if scales is None else scales[self._order]
        count = max(1, min(count, self.size - 1))
        firsts = np.arange(0, self.size, LANES)
        with workers.pool(_search, self._job, self._compute) as pool:
            shares = min(pool.size, max(1, len(firsts)))
            found = pool.map(
                _Part(firsts[at::shares].copy(), count, scales, compounds) for at in range(shares)
            )
            scores, others = (np.require(array, requirements="W") for array in next(found))
            for more in found:
                with deferring_ctrl_c():  # numba may be loading it
                    kernel.merge(scores, others, *more)
        rows = np.argsort(self._order)
        return Lists(scores[rows], others[rows])


def parts(matrix: Any) -> Sparse:
    return matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32, copy=False), matrix.data


def _search(part: _Part, job: _Job) -> Lists:
    size = len(job.masses)
    shape = (size, part.length)
    lists = Lists(np.zeros(shape, np.float32), np.full(shape, -1, np.int32))
    tile = aligned_zeros((job.common_count, LANES), np.float32)
    scratch = (tile, aligned_zeros((size, LANES), np.float64))
    words = (job.masses, part.scales, job.numbers, part.compounds)
    bars, floors = np.zeros((3, LANES)), np.zeros(size)
    for firsts in np.array_split(part.firsts, len(part.firsts) // _TILES_AT_ONCE + 1):
        if workers.is_abandoned():
            break
        kernel.search_tiles(firsts, *job[:3], *words, *scratch, bars, floors, *lists)
    return lists
