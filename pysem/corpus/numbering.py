"""Give forms, words and labels their numbers in the file, a whole set at a time.

New forms and words wait in the tables of sql/schema/drafts.sql, until `counting` stores them.
"""

import numpy as np
import pyarrow as pa

from pysem.parsing.batch import Array
from pysem.store import arrow
from pysem.store.session import Relation, Session


def number_words(db: Session, named: Relation) -> Relation:
    """The `word_id` of each `word` and `pos`. New ones are numbered in the order of `place`."""
    numbered = db.step("corpus/numbered_words", named=named)
    db.insert("_new_words", db.query("corpus/new_words", numbered=numbered))
    return numbered


def number_forms(db: Session, entries: pa.Table) -> tuple[Array, Array]:
    """The `form_id` and the `word_id` of each entry."""
    placed = entries.append_column("place", arrow.array(np.arange(len(entries), dtype=np.int32)))
    forms = db.step("corpus/numbered_forms", entries=db.given(placed))
    words = number_words(db, db.query("corpus/words_of_new_forms", forms=forms))
    db.insert("_new_forms", db.query("corpus/new_forms", forms=forms, words=words))
    found = db.arrays(db.query("corpus/entry_numbers", forms=forms, words=words))
    numbers = np.empty((2, len(entries)), np.int32)
    numbers[:, found["place"]] = found["form_id"], found["word_id"]
    return numbers[0], numbers[1]


def number_labels(db: Session, labels: list[str]) -> dict[str, int]:
    known: dict[str, int] = dict(db.select("select deprel, label_id from _labels").rows)
    if new := list(dict.fromkeys(label for label in labels if label not in known)):
        numbers = list(range(len(known), len(known) + len(new)))
        db.insert("_labels", {"label_id": numbers, "deprel": new})
        known.update(zip(new, numbers, strict=True))
    return known
