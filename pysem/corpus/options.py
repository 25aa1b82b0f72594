"""How a file is read. Each file keeps its options until it is given others."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pysem import disk
from pysem.corpus import provenance
from pysem.errors import PysemError
from pysem.parsing import spacy_parser
from pysem.parsing.task import ParseSettings
from pysem.readers import side_tables
from pysem.store.arrow import columns_of
from pysem.store.database import Database
from pysem.wordnet.concepts import find_concept

Options = dict[str, Any]  # as `_inputs` stores them: only those that are not the default
PARSING = ("parser", "lemmas", "mentioning")


@dataclass(frozen=True)
class AddOptions:
    input_format: str | None = None
    text_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None
    metadata: Path | None = None
    lemmas: Path | None = None
    parser: str | None = None
    mentioning: str | None = None
    dedupe: bool = False
    skip_bad: bool = False
    restore: bool = False
    any_language: bool = False


def given_options(db: Database, options: AddOptions) -> Options:
    """Those that the user gave, checked. A table of lemmas is stored, and named by its digest."""
    if options.mentioning:
        find_concept(db, options.mentioning)
    given = {
        "input_format": options.input_format,
        "text_column": options.text_column,
        "id_column": options.id_column,
        "encoding": options.encoding,
        "parser": options.parser and _parser_name(options.parser),
        "lemmas": options.lemmas and _store_corrections(db, options.lemmas),
        "mentioning": options.mentioning,
        "dedupe": options.dedupe,
        "any_language": options.any_language,
    }
    tables = filter(None, [options.metadata, options.lemmas])
    provenance.note_read(db, map(disk.real, tables), are_side_tables=True)
    return {key: value for key, value in given.items() if value}


def merged(earlier: Options, given: Options) -> Options:
    return {key: value for key, value in (earlier | given).items() if (key, value) != _BUILT_IN}


def parse_settings(db: Database, options: Options, source: str) -> ParseSettings:
    nouns, corrections = None, []
    if "mentioning" in options:
        below = db.rows("corpus/hyponyms", id=find_concept(db, options["mentioning"])).rows
        nouns = frozenset(noun for (noun,) in below)
    if "lemmas" in options:
        query = "select form, pos, lemma from _corrections where digest = ?"
        if not (corrections := db.select(query, options["lemmas"]).rows):
            raise PysemError(
                f"{source} was added with --lemmas by version 1.0, which did not keep the table:"
                " give --lemmas once more"
            )
    model = merged(options, {}).get("parser")
    return ParseSettings(model, {(form, pos): lemma for form, pos, lemma in corrections}, nouns)


_BUILT_IN = ("parser", "builtin")


def _parser_name(parser: str) -> str:
    """`builtin`, or the name of a spaCy model."""
    name, _, model = parser.partition(":")
    if name not in ("builtin", "spacy"):
        raise PysemError(f"--parser is builtin, spacy or spacy:MODEL, not {parser!r}")
    return (model or spacy_parser.DEFAULT_MODEL) if name == "spacy" else name


def _store_corrections(db: Database, path: Path) -> str:
    corrections = side_tables.lemma_corrections(path)
    digest = provenance.lemmas_digest(corrections)
    if not db.value("select 1 from _corrections where digest = ?", digest):
        rows = [(digest, *key, lemma) for key, lemma in sorted(corrections.items())]
        db.insert("_corrections", columns_of(rows, "digest", "form", "pos", "lemma"))
    return digest
