"""Hand columns to DuckDB as Arrow. `pyarrow.array` would import pandas, at a fifth of a second."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

import numpy as np
import pyarrow as pa

ROW_GROUP = 122_880  # the rows that DuckDB stores together, and that one thread reads


class Releasable:
    """A table whose memory can be freed at once. A transaction keeps all that it was given."""

    def __init__(self, columns: Any) -> None:
        whole = table(columns) if isinstance(columns, Mapping) else columns
        parts = [whole[at : at + ROW_GROUP] for at in range(0, len(whole), ROW_GROUP)] or [whole]
        self._table = pa.concat_tables([part.combine_chunks() for part in parts])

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


def texts(values: list[str]) -> pa.Array:
    """Texts that hold no NUL, several times as fast as `array` takes them."""
    import pyarrow.compute as pc

    parts = pc.split_pattern(array(["\0".join(values)]), "\0").flatten()
    assert len(parts) == max(1, len(values))
    return parts[: len(values)]


def truths(values: pa.Array) -> Any:
    """Booleans as a NumPy array."""
    return np.from_dlpack(values.cast(pa.uint8())).view(bool)


def ranges(firsts: Any, sizes: Any) -> Any:
    """For each first, so many numbers from it up; all in one array."""
    return np.arange(sizes.sum()) + np.repeat(firsts - (np.cumsum(sizes) - sizes), sizes)


def rows(matrix: Any) -> pa.Array:
    """Each row of a NumPy matrix as a list."""
    return pa.FixedSizeListArray.from_arrays(array(matrix.ravel()), matrix.shape[1])
