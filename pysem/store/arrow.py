"""Hand columns to DuckDB as Arrow. `pyarrow.array` would import pandas, at a fifth of a second."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

import numpy as np
import pyarrow as pa


class Releasable:
    """A table whose memory can be freed at once. A transaction keeps all that it was given."""

    def __init__(self, columns: Any) -> None:
        self._table = table(columns) if isinstance(columns, Mapping) else columns

    def release(self) -> None:
        del self._table

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
        return self._table.__arrow_c_stream__(requested_schema)


def table(columns: Mapping[str, Any]) -> pa.Table:
    """Columns are NumPy or Arrow arrays, or lists of one type."""
    return pa.Table.from_arrays([array(values) for values in columns.values()], list(columns))


def columns_of(rows: Sequence[Sequence[Any]], *names: str) -> dict[str, list[Any]]:
    return {name: list(map(itemgetter(at), rows)) for at, name in enumerate(names)}


def array(values: Any) -> pa.Array:
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return values
    if not isinstance(values, np.ndarray) and (not values or isinstance(values[0], str | None)):
        texts = pa.lib.StringBuilder()
        texts.append_values(text and text.encode(errors="replace") for text in values)
        return texts.finish()
    numbers = np.ascontiguousarray(values)
    data = np.packbits(numbers, bitorder="little") if numbers.dtype == bool else numbers
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(data)])


def rows(matrix: Any) -> pa.Array:
    """Each row of a NumPy matrix as a list."""
    return pa.FixedSizeListArray.from_arrays(array(matrix.ravel()), matrix.shape[1])
