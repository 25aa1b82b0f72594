"""`pysem add`: find the files, store what is new in them, and say what was done."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from pysem import disk
from pysem.corpus import provenance
from pysem.corpus.loading import Loader
from pysem.corpus.options import AddOptions, given_options
from pysem.corpus.planning import Plan, Reading
from pysem.corpus.removing import delete_inputs
from pysem.errors import BadRecord, NotEnglish, PysemError
from pysem.progress import listing, log
from pysem.readers import side_tables
from pysem.readers.finder import Finder
from pysem.readers.inputs import STDIN, Input
from pysem.readers.needs import memory_needed
from pysem.store.arrow import columns_of
from pysem.store.database import Database

_NOTES = {
    "unchanged_files": "already in the corpus",
    "replaced_files": "replaced",
    "hidden_files": "hidden and passed over",
    "other_files": "of other kinds passed over",
    "skipped_records": "bad records skipped (see the view skipped_records)",
    "not_english": "not in English and left out (see the view skipped_records)",
    "replaced_rows": "rows replaced by id",
    "unchanged_rows": "rows unchanged",
    "removed_documents": "removed earlier and left out (--restore brings them back)",
}


@dataclass
class Added:
    """What an `add` did."""

    files: int = 0
    documents: int = 0
    sentences: int = 0
    tokens: int = 0
    imported_triples: int = 0
    unchanged_files: int = 0
    replaced_files: int = 0
    hidden_files: int = 0
    other_files: int = 0
    skipped_records: int = 0
    not_english: int = 0
    replaced_rows: int = 0
    unchanged_rows: int = 0
    removed_documents: int = 0

    def summary(self) -> str:
        return ", ".join(
            f"{count:,} "
            + _NOTES.get(name, name.replace("_", " ").removesuffix("s" * (count == 1)))
            for name, count in vars(self).items()
            if count
        )


@dataclass(frozen=True)
class Wanted:
    """What to add: files and folders, the sample, NLTK corpora, and inputs made in memory."""

    paths: list[Path] = field(default_factory=list)
    sample: bool = False
    nltk: list[str] = field(default_factory=list)
    inputs: list[Input] = field(default_factory=list)


def add(db: Database, wanted: Wanted, options: AddOptions, for_models: bool) -> Added:
    """Within `changing`. If models are to follow, there must be memory for them too."""
    given = given_options(db, options)
    with ExitStack() as stack:
        finder = _finder(db, stack, options.input_format)
        found = [*finder.find(wanted.paths), *wanted.inputs, *_named_corpora(wanted)]
        if finder.outputs:
            log.info(
                f"Passed over pysem's own output; name it to add it: {listing(finder.outputs)}"
            )
        if not found:
            passed = f" ({finder.hidden} hidden, {finder.other} of other kinds)"
            raise PysemError(f"no file to read{passed}; --input-format reads any extension")
        faults = [item.fault for item in found if item.fault]
        if faults and not options.skip_bad:
            raise faults[0]
        described = side_tables.metadata(options.metadata, found) if options.metadata else {}
        plan = Plan(db, found, given, described, set(map(disk.absolute, wanted.paths)))
        if options.id_column and not any(reading.has_ids for reading in plan.readings):
            raise PysemError("--id-column is for tables, and none is being added")
        if for_models:
            db.memory.require_for_models(sum(r.item.size for r in plan.readings if not r.earlier))
        added = _carry_out(db, plan, options, faults)
    provenance.note_read(db, {item.real_file for item in found})
    added.hidden_files = finder.hidden
    added.other_files += finder.other + len(finder.outputs)
    return added


def _finder(db: Database, stack: ExitStack, format: str | None) -> Finder:
    aside = provenance.side_tables(db)
    stored = db.select("select path, options ->> 'format' from _inputs where path <> ?", STDIN)
    return Finder(stack, format, lambda real: provenance.digest(real) in aside, dict(stored.rows))


def _carry_out(db: Database, plan: Plan, options: AddOptions, faults: list[BadRecord]) -> Added:
    has_marks = _update_marks(db, plan.readings, options.restore)
    due = [
        r for r in plan.readings if r.has_ids or not r.is_unchanged or r.row.input_id in has_marks
    ]
    _store_moves(db, plan.readings)
    loader = Loader(db, options)
    if due:
        need, source = max((memory_needed(r.item), r.item.source) for r in due)
        with db.memory.reserving(f"reading {source}", need):
            loader.load(due)
    good = [reading for reading in plan.readings if reading.row.input_id not in loader.failed]
    _store_inputs(db, [reading for reading in good if reading.row != reading.earlier])
    delete_inputs(db, list(plan.dropped))
    faults = [*faults, *filter(None, loader.failed.values())]
    skipped = [record for records in loader.skipped.values() for record in records]
    not_english = sum(isinstance(record, NotEnglish) for record in skipped)
    _store_skipped(db, loader.skipped, faults, plan.readings)

    copies = {k: paths for k, paths in plan.duplicates().items() if k not in loader.failed}
    changed = [r for r in good if not r.is_unchanged and r.row.input_id not in copies]
    counts = {"last_document": loader.last_document, "left_out": list(copies)}
    marks = "select count(*) from _removed where not has_id and input_id in (select unnest(?))"
    unread = {reading.row.input_id for reading in good} - loader.left_out.keys()
    added = Added(
        files=len(changed),
        **db.rows("corpus/added_counts", **counts).dicts()[0],
        unchanged_files=len(good) - len(changed) + plan.known_stdin,
        replaced_files=sum(bool(r.earlier) and not r.has_ids for r in changed) + len(plan.dropped),
        other_files=loader.other_files,
        skipped_records=len(faults) + len(skipped) - not_english,
        not_english=not_english,
        replaced_rows=loader.rows["changed"],
        unchanged_rows=loader.rows["same"] + loader.rows["moved"],
        removed_documents=loader.rows["removed"]
        + sum(loader.left_out[reading.row.input_id] for reading in good)
        + db.value(marks, [0, *unread]),
    )
    _refuse_if_empty(db, added, plan, options, [*faults, *skipped])
    if copies:
        pairs = [f"{path} = {first}" for path, first in copies.values()]
        log.info(f"Duplicates, whose same content is counted once: {listing(pairs)}")
    for path in plan.namesakes()[:20]:
        log.info(f"{path} has gone; if a file just added replaces it, `pysem remove` it")
    return added


def _update_marks(db: Database, readings: list[Reading], restore: bool) -> set[int]:
    """Returns the inputs that must be read again, since their removed documents come back."""
    if restore:
        ids = [0, *(reading.row.input_id for reading in readings)]
        query = "delete from _removed where input_id in (select unnest(?)) returning input_id"
        return {input_id for (input_id,) in db.select(query, ids).rows}
    if twins := [
        (r.row.input_id, r.twin.input_id)
        for r in readings
        if r.twin and r.row.metadata in ({}, r.twin.metadata)
    ]:
        given = db.given(columns_of(twins, "input_id", "twin_id"))
        db.insert("_removed", db.query("corpus/inherited_marks", twins=given))
    return set()


def _store_moves(db: Database, readings: list[Reading]) -> None:
    if moves := [
        (r.row.input_id, r.earlier.path, r.row.path)
        for r in readings
        if r.earlier and r.earlier.path != r.row.path
    ]:
        moved = db.given(columns_of(moves, "input_id", "old_path", "path"))
        db.update("_inputs", "input_id", ["path"], moved)
        db.update("_skipped", "input_id", ["source"], db.query("corpus/new_sources", moves=moved))
        sources = db.query("corpus/moved_documents", moves=moved)
        db.update("_documents", "document_id", ["source"], sources)


def _store_inputs(db: Database, readings: list[Reading]) -> None:
    if rows := [
        (row.input_id, row.path, row.real_path, row.digest, _json(row.options), _json(row.metadata))
        for row in (reading.row for reading in readings)
    ]:
        names = ("input_id", "path", "real_path", "digest", "options", "metadata")
        inputs = db.given(columns_of(rows, *names))
        db.delete(["_inputs"], "input_id", inputs)
        db.insert("_inputs", inputs)


def _store_skipped(
    db: Database, records: dict[int, list[BadRecord]], files: list[BadRecord], met: list[Reading]
) -> None:
    """A file that was skipped whole is listed until it is read."""
    places = [*(r.item.archive or r.row.path for r in met), *(r.row.path for r in met)]
    places += [fault.source for fault in files]
    if db.value("select count(*) from _skipped"):
        db.execute("delete from _skipped where input_id in (select unnest(?))", [0, *records])
        query = "delete from _skipped where input_id is null and source in (select unnest(?))"
        db.execute(query, places)
    names = ("input_id", "source", "line", "cause")
    if rows := [(k, b.source, b.line or 0, b.cause) for k, bad in records.items() for b in bad]:
        db.insert("_skipped", columns_of(rows, *names))
    if files:
        db.insert(
            "_skipped", columns_of([(f.source, f.line or 0, f.cause) for f in files], *names[1:])
        )


def _refuse_if_empty(
    db: Database, added: Added, plan: Plan, options: AddOptions, faults: list[BadRecord]
) -> None:
    has_text = added.tokens or added.imported_triples
    is_known = added.unchanged_files or any(reading.earlier for reading in plan.readings)
    has_rows = added.unchanged_rows or added.replaced_rows or added.removed_documents
    may_be_empty = faults or any(reading.has_ids for reading in plan.readings)
    has_kept = may_be_empty and db.value("select count(*) from _documents") > added.documents
    if not (has_text or is_known or has_rows or has_kept):
        what = f"sentence that mentions {options.mentioning}" if options.mentioning else "text"
        raise PysemError(
            f"the input is empty: it has no {what}" + "".join(f" ({f})" for f in faults[:1])
        )


def _json(values: dict[str, object] | dict[str, str]) -> str:
    return json.dumps(values, sort_keys=True)


def _named_corpora(wanted: Wanted) -> Iterator[Input]:
    from pysem.readers import corpora

    if wanted.sample:
        yield from corpora.sample()
    for name in wanted.nltk:
        yield from corpora.from_nltk(name)
