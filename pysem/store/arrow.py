"""Hand columns to DuckDB as Arrow. `pyarrow.array` would import pandas, at a fifth of a second."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

import numpy as np
import pyarrow as pa


class Loan:
    """A table that can be taken back. A transaction keeps all that it was given until it ends."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
        return self.table.__arrow_c_stream__(requested_schema)


def table(columns: Mapping[str, Any]) -> pa.Table:
    """Columns are NumPy or Arrow arrays, or lists of one type without None."""
    return pa.Table.from_arrays([array(values) for values in columns.values()], list(columns))


def columns_of(rows: Sequence[Sequence[Any]], *names: str) -> dict[str, list[Any]]:
    return {name: list(map(itemgetter(at), rows)) for at, name in enumerate(names)}


def array(values: Any) -> pa.Array:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values
    if not isinstance(values, np.ndarray) and (not values or isinstance(values[0], str)):
        return _texts(values)
    numbers = np.ascontiguousarray(values)
    data = np.packbits(numbers, bitorder="little") if numbers.dtype == bool else numbers
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(data)])


def _texts(values: Sequence[str]) -> pa.Array:
    encoded = "".join(values).encode("utf-8", "replace")
    offsets = np.zeros(len(values) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, values), np.int64, len(values)), out=offsets[1:])
    # From characters to bytes: add the bytes that only continue a character.
    further = np.flatnonzero(np.frombuffer(encoded, np.int8) < -64)
    offsets += np.searchsorted(further - np.arange(len(further)), offsets, "right")
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(encoded)]
    return pa.Array.from_buffers(pa.large_string(), len(values), buffers)
