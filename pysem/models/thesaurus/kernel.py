"""The compiled all-pairs search for the best weighted Jaccard scores.

Words are taken LANES at a time. Their weights for the common attributes form a dense tile, and
each other word's sparse row is compared with all of them at once; rare attributes go through an
inverted index. Every pair is scored once and offered to both of its words. Single-precision
weights are summed in double precision, and scores rounded to single, as in the `jaccard` view.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from pysem.simd import (
    DOUBLE,
    FLOAT,
    I64,
    broadcast,
    compiled,
    data_pointers,
    load_vector,
    row_pointer,
)

Array = NDArray[Any]
Sparse = tuple[Array, Array, Array]  # where each row starts; its columns; its weights
LANES = 32
_SLACK = 1 - 1e-6  # the quick test lets through what rounding might have failed


@intrinsic
def _add_overlaps(
    _: Any, sums: Any, tile: Any, columns: Any, weights: Any, word: Any, start: Any, end: Any
) -> Any:
    """sums[word] += Σ min(tile[columns[i]], weights[i]) for i from start to end, lane by lane."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, tile, columns, weights = data_pointers(context, builder, signature.args[:4], values)
        target = row_pointer(builder, sums, values[4], LANES, DOUBLE)
        total = cgutils.alloca_once_value(builder, builder.load(target, align=1))
        with cgutils.for_range_slice(builder, values[5], values[6], I64(1)) as (at, _):
            column = builder.sext(builder.load(builder.gep(columns, [at])), I64)
            theirs = load_vector(builder, tile, column, FLOAT, LANES)
            own = broadcast(builder, builder.load(builder.gep(weights, [at])), LANES)
            least = builder.select(builder.fcmp_ordered("<", own, theirs), own, theirs)
            wide = builder.fpext(least, ir.VectorType(DOUBLE, LANES))
            builder.store(builder.fadd(builder.load(total), wide), total)
        builder.store(builder.load(total), target, align=1)
        return context.get_dummy_value()

    return types.void(sums, tile, columns, weights, types.int64, types.int64, types.int64), generate


@intrinsic
def _promising(_: Any, sums: Any, bars: Any, word: Any, mass: Any, scale: Any, floor: Any) -> Any:
    """A bit for each lane whose pair with `word` may enter either's list.

    The rows of `bars` are the lanes' masses, scales and floors.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, bars = data_pointers(context, builder, signature.args[:2], values)
        shared = load_vector(builder, sums, values[2], DOUBLE, LANES)
        masses, scales, floors = (
            load_vector(builder, bars, I64(n), DOUBLE, LANES) for n in range(3)
        )
        mass, scale, floor = (broadcast(builder, value, LANES) for value in values[3:])
        union = builder.fsub(builder.fadd(masses, mass), shared)
        one, other = (
            builder.fcmp_ordered(">", builder.fmul(shared, factor), builder.fmul(bar, union))
            for factor, bar in ((scale, floors), (scales, floor))
        )
        return builder.zext(builder.bitcast(builder.or_(one, other), ir.IntType(LANES)), I64)

    return types.int64(sums, bars, types.int64, *[types.float64] * 3), generate


@intrinsic
def _lowest_bit(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, b, __, values: b.cttz(values[0], ir.IntType(1)(0))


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


class Compounds(NamedTuple):
    """A phrase counts for less in the list of one of its parts: `civil war` in that of `war`."""

    parts: Array  # a row for each word, filled up with -1
    factor: float = 1.0


@njit(nogil=True, _nrt=False)
def as_neighbour(compounds: Compounds, other: int, word: int) -> float:
    for at in range(compounds.parts.shape[1]):
        if compounds.parts[other, at] == word:
            return compounds.factor
    return 1.0


@compiled
def search_tiles(
    firsts: Array,
    common: Sparse,
    rare: Sparse,
    postings: Sparse,
    masses: Array,
    scales: Array,
    numbers: Array,
    compounds: Compounds,
    tile: Array,
    sums: Array,
    bars: Array,
    floors: Array,
    scores: Array,
    names: Array,
) -> None:
    """Score the words of the tiles that begin at `firsts` against every later word.

    `numbers` gives the name of each row in the lists, lowest first among equal scores. `tile`,
    `sums`, `bars` and `floors` (the score to beat in each list) are scratch, and zero at first.
    """
    size = len(masses)
    for first in firsts:
        lanes = min(LANES, size - first)
        for lane in range(lanes):
            word = first + lane
            bars[0, lane], bars[1, lane], bars[2, lane] = masses[word], scales[word], floors[word]
            for at in range(common[0][word], common[0][word + 1]):
                tile[common[1][at], lane] = common[2][at]
            for at in range(rare[0][word], rare[0][word + 1]):
                weight, end = rare[2][at], postings[0][rare[1][at] + 1] - 1
                while postings[1][end] > word:  # ends at the word's own posting
                    sums[postings[1][end], lane] += min(weight, postings[2][end])
                    end -= 1

        for other in range(first + 1, size):
            start, stop = common[0][other], common[0][other + 1]
            _add_overlaps(sums, tile, common[1], common[2], other, start, stop)
            bits = _promising(sums, bars, other, masses[other], scales[other], floors[other])
            bits &= (1 << min(lanes, other - first)) - 1
            while bits:
                lane = _lowest_bit(bits)
                bits &= bits - 1
                word, shared = first + lane, sums[other, lane]
                score = shared / (masses[word] + masses[other] - shared)
                own, theirs = numbers[word], numbers[other]
                forth = score * scales[other] * as_neighbour(compounds, theirs, own)
                back = score * scales[word] * as_neighbour(compounds, own, theirs)
                bars[2, lane] = floors[word] = offer(scores, names, word, forth, theirs)
                floors[other] = offer(scores, names, other, back, own)
            for lane in range(LANES):
                sums[other, lane] = 0

        for lane in range(lanes):
            for at in range(common[0][first + lane], common[0][first + lane + 1]):
                tile[common[1][at], lane] = 0


@compiled
def merge(scores: Array, names: Array, more_scores: Array, more_names: Array) -> None:
    for word in range(len(scores)):
        for at in range(scores.shape[1]):
            offer(scores, names, word, more_scores[word, at], more_names[word, at])
