"""Store documents, imported triples and the workers' batches, many at a time."""

from typing import Any

import numpy as np
import pyarrow as pa

from pysem.corpus import numbering
from pysem.corpus.counting import DRAFTS
from pysem.corpus.extraction import Extracted
from pysem.parsing.batch import Array
from pysem.readers.records import Triple
from pysem.store import arrow
from pysem.store.arrow import ROW_GROUP
from pysem.store.database import Database

_BUFFERED_ROWS = 100_000
_TOKENS_FOR_A_WORKER = 600_000  # in what is stored at once, so that each core has rows to compress
_FOR_A_TOKEN = 600  # bytes of room, a sixth of which it takes while it is being stored
_COLUMNS = {
    "_documents": ("document_id", "input_id", "source", "number", "key", "version"),
    "_metadata": ("document_id", "key", "value"),
    "_imported": ("document_id", *Triple._fields),
}


class Writer:
    def __init__(self, db: Database, last_document: int) -> None:
        self.db, self._last_document = db, last_document
        self._last_sentence = db.value("select coalesce(max(sentence_id), 0) from _sentences")
        self._rows: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _COLUMNS}
        self._batches: list[tuple[Extracted, list[int]]] = []
        self._waiting: dict[str, pa.Table] = {}
        self._tokens, self._due = 0, self._tokens_at_once()

    def add_document(self, columns: tuple[Any, ...], metadata: dict[str, str]) -> int:
        """`columns` are those of `_documents` after the first."""
        self._last_document += 1
        self._put("_documents", (self._last_document, *columns))
        for key, value in metadata.items():
            self._put("_metadata", (self._last_document, key, value))
        return self._last_document

    def add_triple(self, triple: Triple, document_id: int) -> None:
        self._put("_imported", (document_id, *triple))

    def add_batch(self, batch: Extracted, document_ids: list[int]) -> None:
        self._batches.append((batch, document_ids))
        self._tokens += len(batch.tables["_tokens"]["position"])
        if self._tokens >= self._due:
            self._store_batches()

    def flush(self) -> None:
        self._store_batches()
        for table in list(self._waiting):
            self._store(table, self._waiting.pop(table))
        for table in _COLUMNS:
            self._store_rows(table)

    def _tokens_at_once(self) -> int:
        """Numbering reads all the forms, so the more there are, the less often it is done."""
        forms = self.db.value("select coalesce(max(form_id), 0) from _every_form")
        wanted = max(_TOKENS_FOR_A_WORKER * self.db.compute.workers, 3 * int(forms))
        return min(wanted, self.db.memory.room // _FOR_A_TOKEN)

    def _store_batches(self) -> None:
        batches, self._batches, self._tokens = self._batches, [], 0
        if not batches:
            return
        entries = [batch.entries for batch, _ in batches]
        ends = np.cumsum([*map(len, entries)])[:-1]
        numbered = numbering.number_forms(self.db, pa.concat_tables(entries))
        forms, words = (np.split(own, ends) for own in numbered)
        labels = numbering.number_labels(self.db, [own for b, _ in batches for own in b.labels])
        numbers: list[dict[str, Array]] = []
        for at, (batch, document_ids) in enumerate(batches):
            first = self._last_sentence + 1
            self._last_sentence += batch.sentence_count
            numbers.append(
                {
                    "passages": np.array(document_ids, np.int32),
                    "sentences": np.arange(first, self._last_sentence + 1, dtype=np.int32),
                    "labels": np.array([labels[label] for label in batch.labels], np.int32),
                    "forms": forms[at],
                    "words": words[at],
                }
            )
        for table in batches[0][0].tables:
            parts = zip(batches, numbers, strict=True)
            rows = [arrow.table(batch.renumbered(table, own)) for (batch, _), own in parts]
            due = pa.concat_tables([self._waiting.get(table, rows[0][:0]), *rows])
            # Only whole groups of rows are stored yet, or DuckDB would merge and rewrite them.
            whole = len(due) - len(due) % ROW_GROUP
            self._store(table, due[:whole])
            self._waiting[table] = due[whole:]
        self._due = self._tokens_at_once()

    def _store(self, table: str, rows: pa.Table) -> None:
        if len(rows):
            self.db.insert(DRAFTS.get(table, table), self.db.given(rows))

    def _put(self, table: str, row: tuple[Any, ...]) -> None:
        rows = self._rows[table]
        rows.append(row)
        if len(rows) >= _BUFFERED_ROWS:
            self._store_rows(table)

    def _store_rows(self, table: str) -> None:
        db, rows = self.db, self._rows[table]
        if not rows:
            return
        given = db.given(arrow.columns_of(rows, *_COLUMNS[table]))
        if table == "_imported":
            named = db.keep([given])
            words = numbering.number_words(db, db.query("corpus/words_of_triples", triples=named))
            given = db.query("corpus/numbered_triples", triples=named, words=words)
        db.insert(table, given)
        rows.clear()
