"""A classifier with one hidden layer over hashed features, as one vector instruction sequence.

Each feature picks a row of 8-bit weights. The rows are summed, clipped at zero and multiplied
by the output weights. Every value is a whole number, so all processors give the same answer.

Most of the time would go on waiting for the rows. So `AT_ONCE` sentences take turns: each asks
for its rows with `locate`, and has them by the time that it comes to `classify`.
"""

from functools import reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pysem.parsing.batch import Array
from pysem.simd import I8, I16, I32, I64, aligned, broadcast, call, data_pointers, load_vector

HIDDEN = 64
BIAS = 2  # of each hidden unit
CLASSES = 48
ROW_BITS = 17
MULTIPLIER = 0x1E3779B97F4A7C15  # row = the top bits of (64 * value + slot) * MULTIPLIER
FORBIDDEN = -(1 << 30)
AT_ONCE = 8

_MOST_FEATURES = 32
_LANES = 16  # LLVM makes poor code for a vector whose length is no power of two
_BLOCKS = CLASSES // _LANES


def paired(output: Array) -> Array:
    """The output weights of each two units side by side, since one instruction takes both."""
    return aligned(output.astype(np.int16).reshape(-1, 2, CLASSES).transpose(0, 2, 1))


def new_places() -> Array:
    """Where `locate` notes the rows of each turn."""
    return np.zeros((AT_ONCE, _MOST_FEATURES), np.int32)


@intrinsic
def locate(_: Any, rows: Any, places: Any, turn: Any, features: Any) -> Any:
    """Note the row of each of a tuple of features, and have the processor fetch it."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row_data, place_data = data_pointers(context, builder, signature.args[:2], values)
        own = builder.gep(place_data, [builder.mul(values[2], I64(_MOST_FEATURES))])
        for slot, kind in enumerate(features):
            value = context.cast(builder, builder.extract_value(values[3], slot), kind, types.int64)
            key = builder.add(builder.shl(value, I64(6)), I64(slot))
            row = builder.lshr(builder.mul(key, I64(MULTIPLIER)), I64(64 - ROW_BITS))
            place = builder.mul(row, I64(HIDDEN))
            builder.store(builder.trunc(place, I32), builder.gep(own, [I64(slot)]))
            address = builder.gep(row_data, [place])
            call(builder, "llvm.prefetch.p0", ir.VoidType(), address, I32(0), I32(3), I32(1))
        return I64(len(features))

    return types.int64(rows, places, types.int64, features), generate


@intrinsic
def classify(
    _: Any, rows: Any, output: Any, masks: Any, places: Any, mask: Any, turn: Any, count: Any
) -> Any:
    """The best class for a turn's features, among those that row `mask` of `masks` allows."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row_data, output_data, mask_data, place_data = data_pointers(
            context, builder, signature.args[:4], values
        )
        own = builder.gep(place_data, [builder.mul(values[5], I64(_MOST_FEATURES))])
        zero = ir.Constant(ir.VectorType(I16, HIDDEN), None)
        hidden = cgutils.alloca_once_value(builder, broadcast(builder, I16(BIAS), HIDDEN))
        with cgutils.for_range(builder, values[6]) as loop:
            row = builder.gep(row_data, [builder.load(builder.gep(own, [loop.index]))])
            weights = builder.sext(load_vector(builder, row, I64(0), I8, HIDDEN), zero.type)
            builder.store(builder.add(builder.load(hidden), weights), hidden)
        summed, active = builder.load(hidden), cgutils.alloca_once(builder, zero.type)
        builder.store(builder.select(builder.icmp_signed(">", summed, zero), summed, zero), active)
        pairs = builder.bitcast(active, I32.as_pointer())

        def blocks(data: Any, row: Any, item: Any, lanes: int) -> list[Any]:
            first = builder.mul(row, I64(_BLOCKS))
            numbers = (builder.add(first, I64(block)) for block in range(_BLOCKS))
            return [load_vector(builder, data, number, item, lanes) for number in numbers]

        allowed = blocks(mask_data, values[4], I32, _LANES)
        # Several running sums, so that no addition waits for the one before it.
        starts = [allowed, *[[ir.Constant(block.type, None) for block in allowed]] * 3]
        sums = [[cgutils.alloca_once_value(builder, block) for block in own] for own in starts]
        with cgutils.for_range(builder, I64(HIDDEN // 2 // len(sums))) as loop:
            for offset, totals in enumerate(sums):
                pair = builder.add(builder.mul(loop.index, I64(len(sums))), I64(offset))
                both = broadcast(builder, builder.load(builder.gep(pairs, [pair])), _LANES)
                levels = builder.bitcast(both, ir.VectorType(I16, 2 * _LANES))
                weighed = blocks(output_data, pair, I16, 2 * _LANES)
                for total, weights in zip(totals, weighed, strict=True):
                    products = _paired_products(builder, levels, weights)
                    builder.store(builder.add(builder.load(total), products), total)
        scores = [reduce(builder.add, map(builder.load, own)) for own in zip(*sums, strict=True)]
        return _first_best(builder, scores)

    return types.int64(rows, output, masks, places, *[types.int64] * 3), generate


def _paired_products(builder: Any, one: Any, other: Any) -> Any:
    wide = ir.VectorType(I32, 2 * _LANES)
    products = builder.mul(builder.sext(one, wide), builder.sext(other, wide))
    even, odd = (
        builder.shuffle_vector(
            products, products, ir.VectorType(I32, _LANES)(list(range(first, 2 * _LANES, 2)))
        )
        for first in (0, 1)
    )
    return builder.add(even, odd)


def _first_best(builder: Any, scores: list[Any]) -> Any:
    highest = scores[0]
    for block in scores[1:]:
        highest = builder.select(builder.icmp_signed(">", block, highest), block, highest)
    most = call(builder, f"llvm.vector.reduce.smax.v{_LANES}i32", I32, highest)
    best, bits = broadcast(builder, most, _LANES), I64(0)
    for number, block in enumerate(scores):
        is_best = builder.bitcast(builder.icmp_signed("==", block, best), I16)
        bits = builder.or_(bits, builder.shl(builder.zext(is_best, I64), I64(number * _LANES)))
    return builder.cttz(bits, ir.IntType(1)(0))
