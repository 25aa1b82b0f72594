"""Helpers for compiled kernels, and for vector instructions that numba would not find itself."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit
from numba.core import cgutils

I8, I16, I32, I64 = map(ir.IntType, (8, 16, 32, 64))
FLOAT, DOUBLE = ir.FloatType(), ir.DoubleType()


def compiled(function: Any, **more: Any) -> Any:
    """A kernel that allocates nothing and releases the GIL, cached wherever numba can write."""
    options = {"nogil": True, "_nrt": False, "error_model": "numpy", **more}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # neither the installation nor the home folder is writable
        return njit(**options)(function)


def vectorised(function: Any) -> Any:
    """A kernel whose sums may be taken in any order, so that numba can use vector instructions."""
    return compiled(function, fastmath={"reassoc", "contract", "nsz", "arcp"})


def aligned_zeros(shape: tuple[int, ...], kind: Any) -> Any:
    """An array that begins on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape))
    space = np.zeros(size + 64, kind)
    skip = -space.ctypes.data % 64 // space.itemsize
    return space[skip : skip + size].reshape(shape)


def aligned(array: Any) -> Any:
    copy = aligned_zeros(array.shape, array.dtype)
    copy[:] = array
    return copy


def data_pointers(context: Any, builder: Any, kinds: Any, arrays: Any) -> list[Any]:
    """Where the elements of each C-contiguous array begin."""
    pairs = zip(kinds, arrays, strict=False)
    return [context.make_array(kind)(context, builder, array).data for kind, array in pairs]


def row_pointer(builder: Any, base: Any, index: Any, lanes: int, item: Any) -> Any:
    """Row `index` of the matrix with `lanes` columns that begins at `base`."""
    pointer = builder.gep(base, [builder.mul(index, I64(lanes))])
    return builder.bitcast(pointer, ir.VectorType(item, lanes).as_pointer())


def load_vector(builder: Any, base: Any, index: Any, item: Any, lanes: int) -> Any:
    return builder.load(row_pointer(builder, base, index, lanes, item), align=1)


def broadcast(builder: Any, value: Any, lanes: int) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, lanes), None)
    first = builder.insert_element(empty, value, I32(0))
    return builder.shuffle_vector(first, empty, ir.Constant(ir.VectorType(I32, lanes), None))


def call(builder: Any, name: str, result: Any, *values: Any, **flags: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values, **flags)
