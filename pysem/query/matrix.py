"""A thesaurus's weights, for other libraries."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pysem.errors import PysemError
from pysem.models import registry
from pysem.store.database import Database


class Matrix(NamedTuple):
    """`weights` is a SciPy sparse array, of words by attributes."""

    weights: Any
    words: list[str]
    attributes: list[str]


def matrix(db: Database, name: str | None, pos: str) -> Matrix:
    """For a blended or an imported model, the columns are the dimensions of its vectors."""
    model = registry.use(db, "thesaurus", name)
    words = db.step("query/matrix_words", model_id=model.id, pos=pos)
    step = "query/matrix_vectors" if model.is_blended or model.is_imported else "query/matrix"
    cells = db.arrays(db.query(step, words=words))
    if not len(cells["weight"]):
        raise PysemError(f"{model.name} has no weights for any {pos}")
    rows, columns = (cells[key].astype(np.int32) for key in ("row_number", "column_number"))
    attributes = np.empty(columns.max() + 1, object)
    attributes[columns] = cells["attribute"]
    labels = db.arrays(words)["word"].tolist()
    weights = csr_array((cells["weight"], (rows, columns)), (len(labels), len(attributes)))
    return Matrix(weights, labels, attributes.tolist())
