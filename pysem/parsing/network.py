"""A classifier with one hidden layer over hashed features, as one vector instruction sequence.

Each feature picks a row of 8-bit weights. The rows are summed, clipped at zero and multiplied
by the output weights. Every value is a whole number, so all processors give the same answer.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pysem.simd import FLOAT, I8, I16, I64, broadcast, call, data_pointers, load_vector

HIDDEN = 64
BIAS = 2  # of each hidden unit
CLASSES = 48
ROW_BITS = 17
MULTIPLIER = 0x1E3779B97F4A7C15  # row = the top bits of (64 * value + slot) * MULTIPLIER
FORBIDDEN = -1e12

_LANES = 16  # LLVM makes poor code for a vector whose length is no power of two
_BLOCKS = CLASSES // _LANES
_FMA, _MAX = f"llvm.fmuladd.v{_LANES}f32", f"llvm.vector.reduce.fmax.v{_LANES}f32"


@intrinsic
def classify(_: Any, rows: Any, output: Any, masks: Any, mask: Any, features: Any) -> Any:
    """The best class for a tuple of features, among those that row `mask` of `masks` allows."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row_data, output_data, mask_data = data_pointers(
            context, builder, signature.args[:3], values
        )
        zero = ir.Constant(ir.VectorType(I16, HIDDEN), None)
        hidden = broadcast(builder, I16(BIAS), HIDDEN)
        for slot, kind in enumerate(features):
            value = context.cast(builder, builder.extract_value(values[4], slot), kind, types.int64)
            key = builder.add(builder.shl(value, I64(6)), I64(slot))
            row = builder.lshr(builder.mul(key, I64(MULTIPLIER)), I64(64 - ROW_BITS))
            weights = load_vector(builder, row_data, row, I8, HIDDEN)
            hidden = builder.add(hidden, builder.sext(weights, zero.type))
        hidden = builder.select(builder.icmp_signed(">", hidden, zero), hidden, zero)
        active = cgutils.alloca_once(builder, ir.VectorType(FLOAT, HIDDEN))
        builder.store(builder.sitofp(hidden, ir.VectorType(FLOAT, HIDDEN)), active)
        units = builder.bitcast(active, FLOAT.as_pointer())

        def blocks(data: Any, row: Any) -> list[Any]:
            first = builder.mul(row, I64(_BLOCKS))
            places = (builder.add(first, I64(block)) for block in range(_BLOCKS))
            return [load_vector(builder, data, place, FLOAT, _LANES) for place in places]

        # Several running sums, so that no addition waits for the one before it.
        allowed = blocks(mask_data, values[3])
        sums = [[cgutils.alloca_once_value(builder, v) for v in allowed] for _ in range(4)]
        with cgutils.for_range(builder, I64(HIDDEN // len(sums))) as loop:
            for offset, totals in enumerate(sums):
                unit = builder.add(builder.mul(loop.index, I64(len(sums))), I64(offset))
                level = broadcast(builder, builder.load(builder.gep(units, [unit])), _LANES)
                for total, weights in zip(totals, blocks(output_data, unit), strict=True):
                    operands = (level, weights, builder.load(total))
                    builder.store(call(builder, _FMA, level.type, *operands), total)
        scores = [
            builder.fadd(builder.fadd(a, b), builder.fadd(c, d))
            for a, b, c, d in (map(builder.load, totals) for totals in zip(*sums, strict=True))
        ]

        highest = scores[0]
        for block in scores[1:]:
            highest = builder.select(builder.fcmp_ordered(">", block, highest), block, highest)
        best = broadcast(builder, call(builder, _MAX, FLOAT, highest, fastmath=("nnan",)), _LANES)
        bits = I64(0)
        for number, block in enumerate(scores):
            is_best = builder.bitcast(builder.fcmp_ordered("==", block, best), I16)
            bits = builder.or_(bits, builder.shl(builder.zext(is_best, I64), I64(number * _LANES)))
        return builder.cttz(bits, ir.IntType(1)(0))

    return types.int64(rows, output, masks, types.int64, features), generate
