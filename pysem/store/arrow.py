"""Hand columns to DuckDB as Arrow. `pyarrow.array` would import pandas, at a fifth of a second."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa


class Coded(NamedTuple):
    """A text column given as indexes into its distinct values."""

    codes: Any
    values: Any


class Loan:
    """A table that can be taken back. A transaction keeps all that it was given until it ends."""

    def __init__(self, table: pa.Table) -> None:
        self.table = table

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
        return self.table.__arrow_c_stream__(requested_schema)


def table(columns: Mapping[str, Any]) -> pa.Table:
    """Columns are NumPy arrays, `Coded`, or lists of one type without None."""
    return pa.Table.from_arrays([array(values) for values in columns.values()], list(columns))


def columns_of(rows: Sequence[Sequence[Any]], *names: str) -> dict[str, list[Any]]:
    return {name: [row[at] for row in rows] for at, name in enumerate(names)}


def array(values: Any) -> pa.Array:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values
    if isinstance(values, Coded):
        return pa.DictionaryArray.from_arrays(array(values.codes), array(values.values), safe=False)
    if not isinstance(values, np.ndarray) and (not values or isinstance(values[0], str)):
        encoded = [value.encode("utf-8", "replace") for value in values]
        offsets = np.zeros(len(encoded) + 1, np.int64)
        np.cumsum(np.fromiter(map(len, encoded), np.int64, len(encoded)), out=offsets[1:])
        buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
        return pa.Array.from_buffers(pa.large_string(), len(encoded), buffers)
    numbers = np.ascontiguousarray(values)
    data = np.packbits(numbers, bitorder="little") if numbers.dtype == bool else numbers
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(data)])
