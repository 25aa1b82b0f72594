"""The compiled all-pairs search for the words that may have the best weighted Jaccard scores.

Weights are rounded up to whole 16-bit numbers, so every score here is a little too high. Words are
taken LANES at a time. Their weights for the common attributes form a dense tile, and each other
word's sparse row is compared with all of them at once. Rare attributes have an inverted index.

A word's candidates are a heap of keys, each with a score in its upper half and a word in its lower.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from pysem.models.thesaurus.lists import Compounds, Sparse, as_neighbour, jaccard, offer, spread
from pysem.parsing.batch import Array
from pysem.simd import (
    FLOAT,
    I16,
    I32,
    I64,
    broadcast,
    compiled,
    data_pointers,
    load_vector,
    row_pointer,
)

LANES = 64
MOST = 2**16 - 1  # of a weight, and of a sum of weights until it is widened
_ABOVE, _BELOW = 1 + 2e-6, 1 - 1e-5  # for what rounding might have taken or added


class Index(NamedTuple):
    """The matrix, and its rounded copy. In the copy, words go by place, the longest rows first."""

    rows: Sparse
    masses: Array
    words: Array  # at each place
    slots: Array  # of each attribute, the commonest first
    width: int  # the slots below this are common
    units: float  # in a weight of 1
    common: Sparse
    runs: Array  # for each place, how many of its common weights a 16-bit sum surely holds
    postings: Sparse  # of the rare attributes


@njit(nogil=True, _nrt=False)
def _rounded(weight: float, units: float) -> int:
    return min(int(weight * units) + 1, MOST)


@compiled
def count_common(rows: Sparse, words: Array, slots: Array, width: int, sizes: Array) -> None:
    for place, word in enumerate(words):
        for at in range(rows[0][word], rows[0][word + 1]):
            sizes[place] += slots[rows[1][at]] < width


@compiled
def fill(index: Index, ends: Array) -> None:
    """`ends` has the start of each rare attribute's postings, and is left with their ends."""
    rows, common, postings = index.rows, index.common, index.postings
    for place, word in enumerate(index.words):
        written, heaviest = common[0][place], 1
        for at in range(rows[0][word], rows[0][word + 1]):
            slot, weight = index.slots[rows[1][at]], _rounded(rows[2][at], index.units)
            if slot < index.width:
                common[1][written], common[2][written] = slot, weight
                written, heaviest = written + 1, max(heaviest, weight)
            else:
                rare = slot - index.width
                postings[1][ends[rare]], postings[2][ends[rare]] = place, weight
                ends[rare] += 1
        index.runs[place] = MOST // heaviest


@intrinsic
def _overlaps(
    _: Any,
    shared: Any,
    sums: Any,
    tile: Any,
    columns: Any,
    weights: Any,
    other: Any,
    start: Any,
    end: Any,
    run: Any,
) -> Any:
    """shared = sums[other] + Σ min(tile[columns[i]], weights[i]), lane by lane. Wipes the sums."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        shared, sums, tile, columns, weights = data_pointers(
            context, builder, signature.args[:5], values
        )
        other, start, end, run = values[5:]
        narrow, wide = ir.VectorType(I16, LANES), ir.VectorType(I32, LANES)
        rare = row_pointer(builder, sums, other, LANES, I32)
        total = cgutils.alloca_once_value(builder, builder.load(rare, align=1))
        builder.store(ir.Constant(wide, None), rare, align=1)
        part = cgutils.alloca_once(builder, narrow)
        with cgutils.for_range_slice(builder, start, end, run) as (first, _):
            builder.store(ir.Constant(narrow, None), part)
            stop = builder.add(first, run)
            stop = builder.select(builder.icmp_signed("<", stop, end), stop, end)
            with cgutils.for_range_slice(builder, first, stop, I64(1)) as (at, _):
                column = builder.zext(builder.load(builder.gep(columns, [at])), I64)
                theirs = load_vector(builder, tile, column, I16, LANES)
                own = broadcast(builder, builder.load(builder.gep(weights, [at])), LANES)
                least = builder.select(builder.icmp_unsigned("<", own, theirs), own, theirs)
                builder.store(builder.add(builder.load(part), least), part)
            widened = builder.zext(builder.load(part), wide)
            builder.store(builder.add(builder.load(total), widened), total)
        as_floats = builder.uitofp(builder.load(total), ir.VectorType(FLOAT, LANES))
        builder.store(as_floats, row_pointer(builder, shared, I64(0), LANES, FLOAT), align=1)
        return context.get_dummy_value()

    return types.void(shared, sums, tile, columns, weights, *[types.int64] * 4), generate


@intrinsic
def _promising(_: Any, lanes: Any, mass: Any, scale: Any, floor: Any) -> Any:
    """A bit for each lane whose pair with another word may enter either's list.

    The rows of `lanes` are what each shares with that word, and their masses, scales and floors.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        [lanes] = data_pointers(context, builder, signature.args[:1], values)
        shared, masses, scales, floors = (
            load_vector(builder, lanes, I64(n), FLOAT, LANES) for n in range(4)
        )
        mass, scale, floor = (broadcast(builder, value, LANES) for value in values[1:])
        union = builder.fsub(builder.fadd(masses, mass), shared)
        one, other = (
            builder.fcmp_ordered(">", builder.fmul(shared, factor), builder.fmul(bar, union))
            for factor, bar in ((scale, floors), (scales, floor))
        )
        return builder.bitcast(builder.or_(one, other), I64)

    return types.int64(lanes, *[types.float32] * 3), generate


@intrinsic
def _lowest_bit(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, b, __, values: b.cttz(values[0], ir.IntType(1)(0))


@njit(nogil=True, _nrt=False)
def _score_of(key: int) -> float:
    return np.int32(key >> 32).view(np.float32)  # type: ignore[return-value]


@njit(nogil=True, _nrt=False)
def _push(heaps: Array, row: int, score: float, word: int) -> float:
    """Put a candidate in place of the worst, if it is better. Returns the score to beat."""
    key = np.int64(np.float32(score * _ABOVE).view(np.int32)) << 32 | word
    at, size = 0, heaps.shape[1]
    if key > heaps[row, 0]:
        while 2 * at + 1 < size:
            child = 2 * at + 1
            child += heaps[row, min(child + 1, size - 1)] < heaps[row, child]
            if heaps[row, child] >= key:
                break
            heaps[row, at], at = heaps[row, child], child
        heaps[row, at] = key
    return _score_of(heaps[row, 0]) * _BELOW


@compiled
def search_tiles(
    firsts: Array,
    places: Array,
    is_mutual: bool,
    index: Index,
    masses: Array,
    scales: Array,
    compounds: Compounds,
    tile: Array,
    sums: Array,
    lanes: Array,
    floors: Array,
    heaps: Array,
) -> None:
    """Fill a heap for each of `places`, in the tiles that begin at `firsts` among them.

    If `is_mutual`, all places are given, and each pair is scored once and offered to both its
    words. `masses`, in units, and `scales` go by place. The other arrays are zero at first.
    Threads may share `floors`, the scores to beat: a lost update leaves one that is merely too low.
    """
    rows, common, postings = index.rows, index.common, index.postings
    for first in firsts:
        own = places[first : first + LANES]
        lanes[3, len(own) :] = np.inf
        for lane, place in enumerate(own):
            lanes[1, lane], lanes[2, lane] = masses[place], scales[place]
            lanes[3, lane], word = floors[first + lane], index.words[place]
            for at in range(rows[0][word], rows[0][word + 1]):
                slot, weight = index.slots[rows[1][at]], _rounded(rows[2][at], index.units)
                if slot < index.width:
                    tile[slot, lane] = weight
                    continue
                start, end = postings[0][slot - index.width], postings[0][slot - index.width + 1]
                for posting in range(end - 1, start - 1, -1):
                    owner = np.uint32(postings[1][np.uint64(posting)])
                    if is_mutual and owner == place:
                        break
                    sums[owner, lane] += min(weight, postings[2][np.uint64(posting)])

        for other in range(first + 1 if is_mutual else 0, len(masses)):
            start, end = common[0][other], common[0][other + 1]
            _overlaps(lanes, sums, tile, common[1], common[2], other, start, end, index.runs[other])
            floor = floors[other] if is_mutual else np.float32(np.inf)
            bits = _promising(lanes, masses[other], scales[other], floor)
            while bits:
                lane = _lowest_bit(bits)
                bits &= bits - 1
                if lane >= len(own) or own[lane] == other or is_mutual and own[lane] > other:
                    continue
                one, two = np.float64(lanes[1, lane]), np.float64(masses[other])
                shared = min(np.float64(lanes[0, lane]), one, two)
                score, row = shared / (one + two - shared), first + lane
                word, theirs = index.words[own[lane]], index.words[other]
                if score * scales[other] > floors[row]:
                    forth = score * scales[other] * as_neighbour(compounds, theirs, word)
                    floors[row] = max(floors[row], _push(heaps, row, forth, theirs))
                    lanes[3, lane] = floors[row]
                if is_mutual and score * lanes[2, lane] > floors[other]:
                    back = score * lanes[2, lane] * as_neighbour(compounds, word, theirs)
                    floors[other] = max(floors[other], _push(heaps, other, back, word))

        for lane, place in enumerate(own):
            for at in range(common[0][place], common[0][place + 1]):
                tile[common[1][at], lane] = 0


@compiled
def score_candidates(
    words: Array,
    keys: Array,
    rows: Sparse,
    masses: Array,
    scales: Array,
    compounds: Compounds,
    dense: Array,
    scores: Array,
    names: Array,
    is_sure: Array,
) -> None:
    """Fill the exact list of each word from its keys, which rise.

    A list is sure if it ends above the lowest key, since no word that was left out can beat that.
    """
    for row, word in enumerate(words):
        spread(rows, word, dense, 1)
        floor = 0.0
        for key in keys[row, ::-1]:
            if _score_of(key) <= floor:
                is_sure[row] = True
                break
            other = key & 0xFFFFFFFF
            score = jaccard(rows, masses, dense, word, other) * scales[other]
            floor = offer(scores, names, row, score * as_neighbour(compounds, other, word), other)
        spread(rows, word, dense, 0)
