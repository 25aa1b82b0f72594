"""Read the files that a plan names, and store their documents in the place of the earlier ones."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator

from pysem.corpus import identity
from pysem.corpus.options import PARSING, AddOptions, parse_settings
from pysem.corpus.pipeline import parse_and_store
from pysem.corpus.planning import Reading
from pysem.corpus.removing import delete_documents
from pysem.corpus.writer import Writer
from pysem.errors import BadRecord, NoCorpus, NotEnglish
from pysem.parsing.task import Passage
from pysem.progress import status
from pysem.readers.formats import read
from pysem.readers.records import Document, Record, Triple
from pysem.store.arrow import columns_of
from pysem.store.database import Database


class Loader:
    """Afterwards it says what was skipped, what failed, and what became of rows with ids."""

    def __init__(self, db: Database, options: AddOptions) -> None:
        self._db, self._options = db, options
        self.last_document = db.value("select coalesce(max(document_id), 0) from _documents")
        self.skipped: dict[int, list[BadRecord]] = {}
        # The inputs that could not be read to the end; with None, those that were no corpus.
        self.failed: dict[int, BadRecord | None] = {}
        self.other_files = 0
        self.rows = Counter[str]()  # by outcome
        self.left_out = Counter[int]()  # the documents that a mark kept out, by input
        self._wanted_rows: dict[int, set[int]] = {}
        self._marks: dict[int, Counter[str]] = defaultdict(Counter)
        self._done = self._total = 0.0

    def load(self, readings: list[Reading]) -> None:
        db = self._db
        for input_id, key in db.select("select input_id, key from _removed where not has_id").rows:
            self._marks[input_id][key] += 1
        if with_ids := [reading for reading in readings if reading.has_ids]:
            self._match_ids(with_ids)
        due = [r for r in readings if not r.has_ids or r.row.input_id in self._wanted_rows]
        self._total = sum(reading.item.size for reading in due) / 1e6
        writer = Writer(db, self.last_document) if due else None
        for _, group in itertools.groupby(due, lambda r: [*map(r.row.options.get, PARSING)]):
            assert writer
            alike = list(group)
            settings = parse_settings(db, alike[0].row.options, alike[0].row.path)
            passages = (passage for r in alike for passage in self._passages(r, writer))
            parse_and_store(db, writer, passages, settings, sum(r.item.size for r in alike))
        outcomes = [(r.row.input_id, r.row.input_id in self.failed) for r in readings]
        read_inputs = db.given(columns_of(outcomes, "input_id", "has_failed"))
        outdated = {"readings": read_inputs, "last_document": self.last_document}
        delete_documents(db, db.step("corpus/outdated_documents", **outdated))

    def _match_ids(self, readings: list[Reading]) -> None:
        status("add: comparing ids")
        rows = (
            (reading, record, number)
            for reading in readings
            for number, record in self._records(reading)
            if isinstance(record, Document)
        )
        matched = identity.RowsById(self._db, rows, self._options.restore)
        self._wanted_rows = matched.decide(self.failed)
        for outcome in ("changed", "same", "moved", "removed"):
            self.rows[outcome] += self._db.count(matched.with_outcome(outcome))
        delete_documents(self._db, matched.with_outcome("changed"))

    def _passages(self, reading: Reading, writer: Writer) -> Iterator[tuple[int, Passage]]:
        """Each passage with its document's number. The other records go straight to the writer."""
        input_id, document_id = reading.row.input_id, None
        end = self._done + reading.item.size / 1e6
        for number, record in self._records(reading):
            if isinstance(record, Document):
                document_id = None
                if not reading.has_ids or number in self._wanted_rows[input_id]:
                    names = identity.key(reading, record, number), identity.version(reading, record)
                    metadata = record.metadata | reading.row.metadata
                    document_id = writer.add_document(
                        (input_id, record.source, number, *names), metadata
                    )
            elif document_id is None:
                continue
            elif isinstance(record, Triple):
                writer.add_triple(record, document_id)
            elif not isinstance(record, BadRecord):
                self._advance(min(end, self._done + len(record) / 1e6))
                yield document_id, record
        self._advance(end)

    def _records(self, reading: Reading) -> Iterator[tuple[int, Record]]:
        """The good records of the documents that were not removed, with each document's number."""
        input_id, number, is_removed = reading.row.input_id, 0, False
        skipped = self.skipped[input_id] = []
        marks = self._marks.get(input_id, Counter()).copy()
        self.left_out[input_id] = 0
        try:
            for record in read(reading.item, reading.row.options):
                if isinstance(record, BadRecord):
                    if not (self._options.skip_bad or isinstance(record, NotEnglish)):
                        raise record
                    skipped.append(record)
                    continue
                if isinstance(record, Document):
                    number += 1
                    mark = marks and identity.key(reading, record._replace(id=None), number)
                    if is_removed := bool(mark and marks[mark]):
                        marks[str(mark)] -= 1
                        self.left_out[input_id] += 1
                if not is_removed:
                    yield number, record
            # If nothing in it is good, it should replace nothing.
            if not number and (bad := [r for r in skipped if not isinstance(r, NotEnglish)]):
                raise bad[0]
        except BadRecord as error:
            is_other = (
                isinstance(error, NoCorpus) and reading.item.is_optional and not reading.earlier
            )
            self.other_files += is_other
            if not (self._options.skip_bad or is_other):
                raise
            self.failed[input_id] = None if is_other else error
            del self.skipped[input_id]

    def _advance(self, megabytes: float) -> None:
        if int(megabytes) > int(self._done):
            status("add: parsing", megabytes, self._total, "MB")
        self._done = megabytes
