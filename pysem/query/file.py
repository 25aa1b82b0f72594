"""Questions about the file: what it holds, and anything in SQL."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import duckdb

from pysem.errors import PysemError
from pysem.models import registry
from pysem.store.database import Database, is_damage, one_line
from pysem.store.session import Rows

# A pivot first makes a temporary type of the values that become its columns.
_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN, duckdb.StatementType.MULTI)


def info(db: Database) -> Rows:
    rows = [
        ("file", f"{db.path} ({db.path.stat().st_size / 1e6:.0f} MB)"),
        *db.rows("query/info").rows,
    ]
    for model in registry.every(db):
        state = "current" if model.is_current else "behind the corpus"
        facts = {**model.facts, "where": model.settings.get("where")}
        details = ", ".join(f"{k} {json.dumps(v)}" for k, v in facts.items() if v is not None)
        rows.append((f"model {model.name}", f"{model.kind}, {state}; {details}"))
    return Rows(["item", "value"], rows)


def query(db: Database, text: str, parameters: Sequence[Any] = ()) -> Rows:
    if isinstance(parameters, str | Mapping):
        raise PysemError("parameters are a list, with a value for each ? in the query")
    note_models_behind(db, text)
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
        if is_damage(error):
            raise
        raise PysemError(one_line(error)) from None


def note_models_behind(db: Database, sql: str) -> None:
    """If the SQL names a relation that answers from models, say which of them are behind."""
    if db.value("select bool_and(is_current) from _models") is False:
        names = {name.lstrip("_") for (name,) in db.rows("query/model_relations").rows}
        if not names.isdisjoint(re.findall(r"\w+", sql.lower())):
            registry.note_behind(db, registry.every(db))
