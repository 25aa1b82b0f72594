"""Questions about the file: what it holds, and anything in SQL."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import duckdb

from pysem import models
from pysem.errors import PysemError
from pysem.store.database import Database
from pysem.store.session import Rows

_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)


def info(db: Database) -> Rows:
    rows = [
        ("file", f"{db.path} ({db.path.stat().st_size / 1e6:.0f} MB)"),
        *db.rows("lookup/info").rows,
    ]
    for model in models.every(db):
        state = "current" if model.is_current else "behind the corpus"
        facts = {**model.facts, "where": model.settings.get("where")}
        details = ", ".join(f"{k} {json.dumps(v)}" for k, v in facts.items() if v is not None)
        rows.append((f"model {model.name}", f"{model.kind}, {state}; {details}"))
    return Rows(["item", "value"], rows)


def query(db: Database, text: str, parameters: Sequence[Any] = ()) -> Rows:
    if isinstance(parameters, str | Mapping):
        raise PysemError("parameters are a list, with a value for each ? in the query")
    try:
        statements = db.connection.extract_statements(text)
        if len(statements) != 1 or statements[0].type not in _READING:
            raise PysemError(
                "`pysem sql` runs one read-only query; to save rows, see `pysem export`"
            )
        if statements[0].type != _READING[0]:  # `explain analyze copy ...` would write
            db.execute("set enable_external_access = false")
        return db.select(text, *parameters)
    except duckdb.Error as error:
        raise PysemError(one_line(error)) from None


def one_line(error: Exception) -> str:
    """DuckDB's message, without its picture of the query."""
    return " ".join(str(error).split("\n\nLINE")[0].split())
