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
        return _texts(values)
    numbers = np.ascontiguousarray(values)
    data = np.packbits(numbers, bitorder="little") if numbers.dtype == bool else numbers
    kind = pa.from_numpy_dtype(numbers.dtype)
    return pa.Array.from_buffers(kind, len(numbers), [None, pa.py_buffer(data)])


def _texts(values: Sequence[Any]) -> pa.Array:
    """They are encoded as one string, which is several times quicker than one by one."""
    valid = None
    if None in values:
        valid = pa.py_buffer(np.packbits([v is not None for v in values], bitorder="little"))
        values = [text or "" for text in values]
    data = "".join(values).encode(errors="replace")
    offsets = np.zeros(len(values) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, values), np.int64, len(values)), out=offsets[1:])
    if len(data) != offsets[-1]:
        begins_character = np.frombuffer(data + b" ", np.uint8) & 0xC0 != 0x80
        offsets = np.flatnonzero(begins_character)[offsets]
    buffers = [valid, pa.py_buffer(offsets), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.large_string(), len(values), buffers)
