"""What a document is known by, and the rows whose ids the corpus already has."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from pysem.corpus.options import PARSING, Options
from pysem.corpus.planning import Reading
from pysem.errors import PysemError
from pysem.progress import listing, log
from pysem.readers.finder import Finder, exists, holder
from pysem.readers.formats import read
from pysem.readers.records import Document
from pysem.readers.tables import key as column_key
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.store.session import Relation

_ROWS_AT_ONCE = 100_000
_COLUMNS = ("place", "input_id", "number", "source", "key", "version", "was_seen")


def key(reading: Reading, document: Document, number: int) -> str:
    """A row is known by its id or else its cells; any other document by its place in its file."""
    if document.id is not None:
        return _digest(column_key(reading.row.options["id_column"]), document.id)
    return key_without_id(document, number)


def key_without_id(document: Document, number: int) -> str:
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
        noted = db.step("corpus/new_id_rows", incoming=incoming)
        db.delete(["_id_rows"], "rowid", db.query("corpus/replaced_id_rows", noted=noted))
        db.insert("_id_rows", noted)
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


def recover_keys(db: Database, documents: Relation) -> None:
    """Format 1 kept no keys. A document's is read from its file, if that is unchanged."""
    recovered, unknown = [], []
    inputs = db.rows("corpus/keyless_documents", chosen=documents).rows
    for path, digest, options, metadata, keyless in inputs:
        rows = {source: document_id for document_id, source, *_ in keyless if source != path}
        others = {number: (own_id, dict(facts or [])) for own_id, _, number, facts in keyless}
        found = []
        for number, document in enumerate(_documents(path, digest, json.loads(options)), 1):
            document_id, facts = others.get(number, (None, None))
            if rows or facts != document.metadata | json.loads(metadata):
                document_id = rows.get(document.source)
            if document_id:
                found.append((document_id, key_without_id(document, number)))
        recovered += found
        if len(found) < len(keyless) and os.path.isabs(path):
            unknown.append(path)
    if recovered:
        keys = db.given(columns_of(recovered, "document_id", "key"))
        db.update("_documents", "document_id", ["key"], keys)
    if unknown:
        log.warning(
            f"{listing(unknown)} changed or moved after version 1.0 read it, so what is removed"
            " comes back when it is next added: remove it again then"
        )


def _documents(path: str, digest: str, options: Options) -> Iterator[Document]:
    """Those of the file at a stored path, if it still has this digest."""
    if not exists(path):
        return
    with ExitStack() as stack, suppress(PysemError):
        for item in Finder(stack, options["format"]).find([Path(holder(path) or path)]):
            if item.source == path and item.digest == digest:
                records = read(item, options | {"any_language": True})
                yield from (record for record in records if isinstance(record, Document))


def _batches(rows: Iterable[tuple[Reading, Document, int]]) -> Iterator[dict[str, list[object]]]:
    batch: list[tuple[object, ...]] = [(0, 0, 0, "", "", "", False)]  # gives the columns types
    for place, (reading, document, number) in enumerate(rows, 1):
        names = key(reading, document, number), version(reading, document)
        if len(batch) == _ROWS_AT_ONCE:
            yield columns_of(batch, *_COLUMNS)
            batch = []
        batch.append(
            (place, reading.row.input_id, number, document.source, *names, reading.was_seen)
        )
    yield columns_of(batch, *_COLUMNS)


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=12).hexdigest()
