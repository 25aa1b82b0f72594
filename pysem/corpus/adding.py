"""`pysem add`: read, parse and store, in one transaction."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pysem import progress, workers
from pysem.corpus import scope, sources
from pysem.corpus.extraction import extract
from pysem.corpus.writer import Writer
from pysem.errors import BadRecord, PysemError
from pysem.parsing import spacy_parser
from pysem.parsing.task import ParseSettings, Passage
from pysem.readers import side_tables
from pysem.readers.finder import Finder
from pysem.readers.formats import read
from pysem.readers.inputs import Input
from pysem.readers.records import Document, Triple
from pysem.store.database import Database
from pysem.wordnet.concepts import find_concept

BATCH_CHARACTERS = 2_000_000
SPACY_BATCH_CHARACTERS = 100_000


@dataclass(frozen=True)
class AddOptions:
    input_format: str | None = None
    text_column: str | None = None
    encoding: str | None = None
    metadata: Path | None = None
    lemmas: Path | None = None
    parser: str | None = None
    mentioning: str | None = None
    dedupe: bool = False
    skip_bad: bool = False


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

    def summary(self) -> str:
        notes = {
            "unchanged_files": "already in the corpus",
            "replaced_files": "replaced",
            "hidden_files": "hidden and passed over",
            "other_files": "of other kinds passed over",
            "skipped_records": "bad records skipped (see the view skipped_records)",
        }
        return ", ".join(
            f"{count:,} " + notes.get(name, name.replace("_", " ").removesuffix("s" * (count == 1)))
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


def add(db: Database, wanted: Wanted, options: AddOptions) -> Added:
    settings = _parse_settings(db, options)
    with progress.stage("add") as outcome, ExitStack() as stack:
        aside = [db.path, *filter(None, [options.metadata, options.lemmas])]
        finder = Finder(stack, options.input_format, aside)
        found = [*finder.find(wanted.paths), *wanted.inputs, *_named_corpora(wanted)]
        if not found:
            passed = f" ({finder.hidden} hidden, {finder.other} of other kinds)"
            raise PysemError(f"no file to read{passed}; --input-format reads any extension")
        for item in found:
            if item.fault and not options.skip_bad:
                raise item.fault
        plan = sources.Plan(db)
        plan.add(_with_options(found, options, settings))
        added = Added(
            files=len(plan.to_read),
            unchanged_files=plan.unchanged,
            replaced_files=len(plan.outdated),
            hidden_files=finder.hidden,
            other_files=finder.other,
        )
        with db.transaction():
            plan.store(db)
            if plan.outdated:
                db.run("corpus/forget")
            if plan.to_read:
                _read_and_store(db, plan, settings, options, added)
            if plan.to_read or plan.outdated:
                progress.status("add: counting...")
                scope.recount(db)
        outcome.append(added.summary())
    return added


def _read_and_store(
    db: Database, plan: sources.Plan, settings: ParseSettings, options: AddOptions, added: Added
) -> None:
    writer = Writer(db)
    size = SPACY_BATCH_CHARACTERS if settings.spacy_model else BATCH_CHARACTERS
    owners: deque[list[int]] = deque()
    batches = _batches(_passages(plan, writer, options.skip_bad), size, owners)
    with workers.pool(extract, settings, db.compute, bool(settings.spacy_model)) as pool:
        for extracted in pool.map(batches):
            writer.add_batch(extracted, owners.popleft())
            progress.status(f"add: {writer.documents:,} documents, {writer.tokens:,} tokens")
    writer.flush()
    has_kept = writer.skipped and db.value("select count(*) from _documents") > writer.documents
    if not (writer.tokens or writer.imported or plan.unchanged or plan.outdated or has_kept):
        what = f"sentence that mentions {options.mentioning}" if options.mentioning else "text"
        skipped = db.value("select min(source || ': ' || cause) from _skipped")
        cause = f" ({skipped})" if writer.skipped else ""
        raise PysemError(f"the input is empty: it has no {what}{cause}")
    added.documents, added.sentences = writer.documents, writer.sentences
    added.tokens, added.imported_triples = writer.tokens, writer.imported
    added.skipped_records = writer.skipped


def _passages(plan: sources.Plan, writer: Writer, skip_bad: bool) -> Iterator[tuple[int, Passage]]:
    """Each passage with its document's number. The other records go straight to the writer."""
    document_id = 0
    for source_id, item, options in plan.to_read:
        for record in read(item, options):
            if isinstance(record, Document):
                metadata = {**record.metadata, **options.get("metadata", {})}
                document_id = writer.add_document(Document(record.source, metadata), source_id)
            elif isinstance(record, Triple):
                writer.add_triple(record, document_id)
            elif not isinstance(record, BadRecord):
                yield document_id, record
            elif skip_bad:
                writer.add_skipped(record, source_id)
            else:
                raise record


def _batches(
    passages: Iterable[tuple[int, Passage]], size: int, owners: deque[list[int]]
) -> Iterator[list[Passage]]:
    """Group passages of one kind, noting each batch's documents in `owners`."""
    batch: list[Passage] = []
    filled = 0
    for document_id, passage in passages:
        if batch and (filled >= size or type(passage) is not type(batch[0])):
            yield batch
            batch, filled = [], 0
        if not batch:
            owners.append([])
        batch.append(passage)
        owners[-1].append(document_id)
        # A token that comes with its analysis takes the memory of some twenty characters.
        is_text = isinstance(passage, str)
        filled += len(passage) if is_text else sum(20 * len(s[0]) for s in passage)
    if batch:
        yield batch


def _named_corpora(wanted: Wanted) -> Iterator[Input]:
    from pysem.readers import corpora

    if wanted.sample:
        yield from corpora.sample()
    for name in wanted.nltk:
        yield from corpora.from_nltk(name)


def _with_options(
    inputs: list[Input], options: AddOptions, settings: ParseSettings
) -> Iterator[tuple[Input, dict[str, Any]]]:
    """Each input with the options that bear on what is stored from it."""
    described = side_tables.metadata(options.metadata, inputs) if options.metadata else {}
    corrections = repr(sorted(settings.corrections.items())).encode()
    common = {
        "input_format": options.input_format,
        "text_column": options.text_column,
        "encoding": options.encoding,
        "parser": options.parser and (settings.spacy_model or "builtin"),
        "lemmas": options.lemmas and hashlib.sha256(corrections).hexdigest(),
        "mentioning": options.mentioning,
        "dedupe": options.dedupe,
    }
    for item in inputs:
        given = common | {"metadata": item.metadata | described.get(item.source, {})}
        yield item, {key: value for key, value in given.items() if value}


def _parse_settings(db: Database, options: AddOptions) -> ParseSettings:
    name, _, model = (options.parser or "builtin").partition(":")
    if name not in ("builtin", "spacy"):
        raise PysemError(f"--parser is builtin, spacy or spacy:MODEL, not {options.parser!r}")
    spacy_model = (model or spacy_parser.DEFAULT_MODEL) if name == "spacy" else None
    nouns = None
    if options.mentioning:
        concept_id = find_concept(db, options.mentioning)
        nouns = frozenset(noun for (noun,) in db.rows("corpus/hyponyms", id=concept_id).rows)
    corrections = side_tables.lemma_corrections(options.lemmas) if options.lemmas else {}
    return ParseSettings(spacy_model, corrections, nouns)
