"""A classifier with one hidden layer over hashed features, as one vector instruction sequence.

Each feature picks a row of 8-bit weights. The rows are summed, clipped at zero and multiplied
by the output weights. Every value is a whole number, so all processors give the same answer.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pysem.vectors import FLOAT, I8, I16, I64, broadcast, call, data_pointers, load_vector

HIDDEN = 64
BIAS = 2  # of each hidden unit
CLASSES = 48
ROW_BITS = 17
MULTIPLIER = 0x1E3779B97F4A7C15  # row = the top bits of (64 * value + slot) * MULTIPLIER
FORBIDDEN = -1e12


@intrinsic
def classify(_: Any, rows: Any, output: Any, masks: Any, mask: Any, features: Any) -> Any:
    """The best class for a tuple of features, among those that row `mask` of `masks` allows."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row_data, output_data, mask_data = data_pointers(context, builder, signature.args[:3], values)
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

        scores = load_vector(builder, mask_data, values[3], FLOAT, CLASSES)
        # Several running sums, so that no addition waits for the one before it.
        sums = [cgutils.alloca_once_value(builder, scores) for _ in range(4)]
        with cgutils.for_range(builder, I64(HIDDEN // len(sums))) as loop:
            for offset, total in enumerate(sums):
                unit = builder.add(builder.mul(loop.index, I64(len(sums))), I64(offset))
                level = broadcast(builder, builder.load(builder.gep(units, [unit])), CLASSES)
                weights = load_vector(builder, output_data, unit, FLOAT, CLASSES)
                name = f"llvm.fmuladd.v{CLASSES}f32"
                added = call(builder, name, scores.type, level, weights, builder.load(total))
                builder.store(added, total)
        a, b, c, d = map(builder.load, sums)
        scores = builder.fadd(builder.fadd(a, b), builder.fadd(c, d))

        name = f"llvm.vector.reduce.fmax.v{CLASSES}f32"
        best = call(builder, name, FLOAT, scores, fastmath=("nnan",))
        is_best = builder.fcmp_ordered("==", scores, broadcast(builder, best, CLASSES))
        bits = builder.zext(builder.bitcast(is_best, ir.IntType(CLASSES)), I64)
        return builder.cttz(bits, ir.IntType(1)(0))

    return types.int64(rows, output, masks, types.int64, features), generate
