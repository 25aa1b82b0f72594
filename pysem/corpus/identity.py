"""What a document is known by, and the rows whose ids the corpus already has."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pysem.corpus.options import PARSING
from pysem.corpus.planning import Reading
from pysem.progress import log
from pysem.readers.records import Document
from pysem.readers.tables import key as column_key
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation

_ROWS_AT_ONCE = 100_000
_COLUMNS = ("place", "input_id", "number", "source", "key", "version")


def key(reading: Reading, document: Document, number: int) -> str:
    """A row is known by its id or else its cells; any other document by its place in its file."""
    if document.id is not None:
        return _digest(column_key(reading.row.options["id_column"]), document.id)
    if document.cells or not document.metadata:
        return document.cells or str(number)
    return _digest(document.metadata.get("id", str(number)), json.dumps(document.metadata))


def version(reading: Reading, document: Document) -> str | None:
    """For a row with an id: what changes whenever the row must be stored anew."""
    if document.id is None:
        return None
    options = [reading.row.options.get(name) for name in (*PARSING, "dedupe")]
    return _digest(document.cells, repr(options), repr(sorted(reading.row.metadata.items())))


class RowsById:
    """The rows of the tables that have ids, set against the stored ones. A later row wins."""

    def __init__(
        self, db: Database, rows: Iterable[tuple[Reading, Document, int]], restore: bool
    ) -> None:
        self._db = db
        self._incoming = db.keep(map(db.given, _batches(rows)))
        self._restore = restore

    def decide(self, failed: Iterable[int]) -> dict[int, set[int]]:
        """The numbers of the rows that must be stored, by input. Those of `failed` are left out."""
        db, incoming = self._db, self._incoming
        db.delete([incoming.sql], "input_id", db.given({"input_id": [0, *failed]}))
        if self._restore:
            db.delete(["_removed"], "key", incoming)
        self._decided = db.step("corpus/rows_by_id", incoming=incoming)
        if repeated := db.count(incoming) - db.count(self._decided):
            log.info(
                f"{repeated:,} row(s) have an id that comes again; the last row of each counts"
            )
        db.update("_documents", "document_id", _COLUMNS[1:4], self.with_outcome("moved"))
        numbers = defaultdict(set)
        for _, input_id, number, *_ in db.fetch(self.with_outcome("new", "changed")).rows:
            numbers[input_id].add(number)
        return numbers

    def with_outcome(self, *outcomes: str) -> Relation:
        """The outcomes are new, changed, same, moved and removed."""
        return self._db.query(
            "corpus/rows_with_outcome", decided=self._decided, outcomes=list(outcomes)
        )


def _batches(rows: Iterable[tuple[Reading, Document, int]]) -> Iterator[dict[str, list[object]]]:
    batch: list[tuple[object, ...]] = [(0, 0, 0, "", "", "")]  # so that the columns have types
    for place, (reading, document, number) in enumerate(rows, 1):
        names = key(reading, document, number), version(reading, document)
        if len(batch) == _ROWS_AT_ONCE:
            yield columns_of(batch, *_COLUMNS)
            batch = []
        batch.append((place, reading.row.input_id, number, document.source, *names))
    yield columns_of(batch, *_COLUMNS)


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=12).hexdigest()
