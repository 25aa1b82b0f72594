"""Any relation as CSV, Parquet or JSON Lines."""

import difflib
from pathlib import Path

import duckdb

from pysem.errors import PysemError
from pysem.spreadsheet import FORMULA, NUMBER, guarded
from pysem.store.database import Database, is_about_the_file, one_line
from pysem.store.sqlfiles import literal, quoted

_OPTIONS = {"csv": "format csv, header", "parquet": "format parquet", "jsonl": "format json"}
_SUFFIXES = {".csv": "csv", ".parquet": "parquet", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_TOO_LARGE = ("jaccard", "similarity", "class_counts", "shared_attributes", "plausibility")


def _format_for(path: Path, format: str | None) -> str:
    chosen = format or _SUFFIXES.get(path.suffix.lower())
    if chosen not in _OPTIONS:
        raise PysemError(
            "end --output in .csv, .parquet or .jsonl, or give one of them as --format"
        )
    return chosen


def write_relation(
    db: Database, name: str, where: str | None, format: str | None, path: Path, draft: Path
) -> int:
    """Returns the number of rows."""
    query = "select table_name from information_schema.tables where table_schema = 'main'"
    names = [row[0] for row in db.select(query).rows]
    if name not in names:
        near = difflib.get_close_matches(name, names, 3)
        hint = f"did you mean {' or '.join(near)}?" if near else "for synonyms, try solr"
        raise PysemError(f"there is no relation or export named {name!r}: {hint}")
    format = _format_for(path, format)
    if name in _TOO_LARGE and not where:
        raise PysemError(
            f"{name} is too large to export whole: add --where, on a word or predicate"
        )
    try:
        rows = db.connection.sql(f"select * from {quoted(name)}")
        rows = rows.filter(duckdb.SQLExpression(where)) if where else rows
        columns = "*"
        if format == "csv":
            columns = ", ".join(map(_guarded, rows.columns, map(str, rows.types)))
        db.connection.register("exported", rows)
        copy = (
            f"copy (select {columns} from exported) to {literal(str(draft))} ({_OPTIONS[format]})"
        )
        return int(db.value(copy))
    except duckdb.Error as error:
        if is_about_the_file(error):
            raise
        raise PysemError(one_line(error)) from None


def _guarded(column: str, kind: str) -> str:
    name = quoted(column)
    if not kind.startswith(("VARCHAR", "ENUM")) or kind.endswith("]"):
        return f"{name} as {quoted(guarded(column))}"
    text = f"{name}::varchar"
    is_formula = (
        f"regexp_matches({text}, '{FORMULA}') and not regexp_full_match({text}, '{NUMBER}')"
    )
    return f"if({is_formula}, '''' || {text}, {text}) as {quoted(guarded(column))}"
