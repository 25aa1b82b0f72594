"""The shipped general-English vectors. data/scripts/train_vectors.py makes them."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
from numpy.typing import NDArray
from scipy import sparse

from pysem.resources import DATA
from pysem.store.database import Database

Matrix = NDArray[np.float32]
FOLDER = DATA / "vectors"


class Table:
    """A Parquet file whose column `vector` has one byte for each dimension."""

    def __init__(self, path: Path) -> None:
        table = pq.ParquetFile(path).read()
        vectors = table["vector"].combine_chunks()
        self._codes = np.frombuffer(
            vectors.buffers()[1], np.int8, vectors.type.byte_width * len(table)
        )
        self._codes = self._codes.reshape(len(table), -1)
        self.columns = {name: table[name] for name in table.column_names if name != "vector"}

    def numbered(self) -> dict[str, Any]:
        """The other columns, and each row's number as `vector_row`, for SQL to read."""
        return {"vector_row": np.arange(len(self._codes), dtype=np.int32), **self.columns}

    def vectors(self, rows: NDArray[Any]) -> Matrix:
        """Row -1 is a vector of zeros."""
        found = self._codes[rows].astype(np.float32)
        found[rows < 0] = 0
        return found


class WordVectors:
    def __init__(self, db: Database, folder: Path = FOLDER) -> None:
        self._table = Table(folder / "words.parquet")
        self.words = db.given(self._table.numbered())  # with `rate`, the uses in a million

    def whole_numbers(self, rows: NDArray[Any]) -> Matrix:
        """As they are shipped, so that their products are exact."""
        return self._table.vectors(rows)

    def at(self, rows: NDArray[Any]) -> Matrix:
        return unit(self._table.vectors(rows))

    def sums(self, groups: NDArray[Any], rows: NDArray[Any], weights: Matrix, size: int) -> Matrix:
        """For each of `size` groups, the weighted sum of its rows' vectors. Group -1 is none."""
        each, places = np.unique(rows, return_inverse=True)
        kept = groups >= 0
        cells = (weights[kept], (groups[kept], places[kept]))
        return sparse.csr_array(cells, (size, len(each))) @ self.at(each)


def unit(vectors: Matrix) -> Matrix:
    """Each row at length 1, unless it is all zeros."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return vectors / np.maximum(lengths, 1e-9)[:, None]
