"""`pysem export`."""

from dataclasses import replace
from pathlib import Path

from pysem.errors import PysemError
from pysem.exports import relations, skos, synonyms
from pysem.exports.candidates import SynonymOptions
from pysem.exports.output import output_file
from pysem.exports.snapshot import write_snapshot
from pysem.models import registry
from pysem.query.file import note_models_behind
from pysem.query.words import with_lemmas
from pysem.store.database import Database

_SYNONYM_WRITERS = {
    "solr": (synonyms.write_solr, "rules"),
    "elasticsearch": (synonyms.write_elasticsearch, "rules"),
    "skos": (skos.write_skos, "concepts"),
    "candidates": (synonyms.write_candidates, "pairs to review"),
}


def export(
    db: Database,
    what: str,
    path: Path,
    format: str | None,
    where: str | None,
    options: SynonymOptions,
    inputs: list[Path],
) -> str:
    """Returns what was written, in words. `inputs` are the files that the options came from."""
    is_relation = what not in (*_SYNONYM_WRITERS, "snapshot", "wordnet_ic")
    if not is_relation and (where or format):
        raise PysemError(f"--where and --format are for relations, not for {what}")
    plain = SynonymOptions(model=options.model if what == "wordnet_ic" else None)
    if what not in _SYNONYM_WRITERS and options != plain:
        hint = ": filter it with --where" * is_relation
        raise PysemError(f"the options for synonyms do not apply to {what}{hint}")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise PysemError(f"pysem does not write {path.suffix}; spreadsheets open .csv")
    if options.words:
        options = replace(options, words=with_lemmas(db, options.words, options.pos))
    with output_file(db, path, what == "snapshot", inputs) as draft:
        if is_relation:
            note_models_behind(db, what)
            count = relations.write_relation(db, what, where, format, path, draft)
            return f"{count:,} rows"
        if what == "snapshot":
            registry.note_behind(db, registry.every(db))
            write_snapshot(db, draft)
            return "a snapshot"
        if what == "wordnet_ic":
            return f"{_write_information_content(db, options.model, draft):,} concepts"
        write, unit = _SYNONYM_WRITERS[what]
        return f"{write(db, options, draft):,} {unit}"


def _write_information_content(db: Database, name: str | None, draft: Path) -> int:
    """The format that NLTK's `wordnet_ic` reads; nouns only."""
    model = registry.use(db, "preferences", name)
    rows = db.rows("exports/information_content", model_id=model.id).rows
    lines = [f"{offset}n {count:.6f}{' ROOT' * is_root}\n" for offset, count, is_root in rows]
    draft.write_text("".join(["wnver::pysem\n", *lines]), encoding="ascii")
    return len(rows)
